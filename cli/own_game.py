"""What `init custom` does: it starts a GM's own game from an example, or from their spreadsheet."""

from pathlib import Path

from letopis.replay import StoreError, UsageError
from letopis.replay.front import EXISTS, STANDARD_STREAM, Formatter, Language, Text, typed_file, write_whole
from letopis.replay.front.starters import MOST_BYTES, Direction, Started, example, from_table

from .output import show, warn, write

NOT_BOTH = Text(
    "give either `--like` or `--from`: a game starts from an example or from a spreadsheet",
    "укажите либо `--like`, либо `--from`: игра начинается с образца или с таблицы",
)
NO_TABLE = Text(
    "`--sheet` and `--countries` say how to read a spreadsheet; name it with `--from`",
    "`--sheet` и `--countries` говорят, как читать таблицу; укажите её в `--from`",
)


def start(
    like: str | None,
    table: str | None,
    sheet: str | None,
    countries: Direction | None,
    out: str | None,
    format: str,
    language: Language | None,
) -> None:
    if like and table:
        raise UsageError(NOT_BOTH())
    if not table and (sheet or countries):
        raise UsageError(NO_TABLE())
    if table:
        starter, read = from_table(typed_file(table, MOST_BYTES), language, sheet=sheet, countries=countries)
    else:
        starter, read = example(like or "barns", language), None
    formatter = Formatter(starter.language)
    if out is None or out == STANDARD_STREAM:
        write(starter.setup().encode())
        for remark in read.remarks() if read else ():
            warn(formatter(remark))
        return
    files = {str(Path(out).parent / name): text for name, text in starter.files(Path(out).name).items()}
    if there := [file for file in files if Path(file).exists()]:
        raise StoreError(EXISTS(name=there[0]))
    for file, text in files.items():
        write_whole(file, [text.encode()])
    show(Started(list(files), read).answer(formatter), format)
