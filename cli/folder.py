"""`submit --dir`: a folder of files named after countries, with one receipt for each."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from letopis.replay import Campaign, Expected, LetopisError, Refused, SheetRefused, UsageError
from letopis.replay.front import Answer, Chapter, Document, Paragraph, Text, failing, typed_file

# What systems and editors leave in a folder.
LITTER = ("thumbs.db", "desktop.ini")

EMPTY = Text("{folder} holds no sheets", "в папке {folder} нет приказов")
TWO_FILES = Text(
    "more than one file is named after {country:name}; keep one",
    "для страны {country:name} здесь несколько файлов; оставьте один",
)
TITLE = Text("Sheets accepted: {accepted} of {files}", "Принято файлов с приказами: {accepted} из {files}")


def submit_folder(campaign: Campaign, folder: str, *, add: bool, turn: int | None, key: str | None) -> Answer:
    """They are handed in by the order of their names."""
    with failing(folder):
        files = sorted(path for path in Path(folder).iterdir() if path.is_file() and not _is_litter(path.name))
    if not files:
        raise UsageError(EMPTY(folder=folder))
    status = campaign.status("public")
    turn = turn or status["turn"]
    authors = {file: _author(campaign, file) for file in files}
    claims = Counter(authors.values())
    receipts = [_submit(campaign, file, author, claims[author], add, turn, key) for file, author in authors.items()]
    accepted = sum(receipt["accepted"] for receipt in receipts)
    marks = {"what_if": True} if "what_if" in status else {}
    title = campaign.heading(TITLE(accepted=accepted, files=len(files)))
    data = {
        **marks,
        "accepted": accepted == len(files),
        "sheets": [{"file": f.name, **v} for f, v in zip(files, receipts, strict=True)],
    }
    return Answer(
        data,
        lambda: Document(
            title, campaign.language, [c for f, v in zip(files, receipts, strict=True) for c in _chapters(f, v)]
        ),
    )


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in LITTER


def _author(campaign: Campaign, file: Path) -> str | LetopisError:
    """Windows hides extensions, so a file may well be called Mexico.txt.txt. It allows _con.txt, but no con.txt."""
    try:
        return campaign.author(file.stem.removesuffix(".txt").removeprefix("_"))
    except Refused as unknown:
        return unknown


def _submit(
    campaign: Campaign, file: Path, author: str | LetopisError, claims: int, add: bool, turn: int, key: str | None
) -> Answer:
    try:
        if isinstance(author, LetopisError):
            raise author
        if claims > 1:
            raise Refused(TWO_FILES(country=author))
        return campaign.submit(
            author, typed_file(file), add=add, turn=turn, expected=Expected(key=key and f"{key}/{author}")
        )
    except SheetRefused as refusal:
        return refusal.verdict
    except LetopisError as error:
        sentence = campaign.say(error.message)
        data = {"accepted": False, "orders": [], "problems": [{"line": None, "message": sentence}], "skipped": []}
        return Answer(data, lambda: Document(sentence, campaign.language, []))


def _chapters(file: Path, receipt: Answer) -> list[Chapter]:
    document = receipt.document()
    blocks = [block for chapter in document.chapters for block in _flattened(chapter).blocks]
    return [Chapter(file.name, [Paragraph(document.title), *blocks])]


def _flattened(chapter: Chapter) -> Chapter:
    return replace(chapter, blocks=[Paragraph(f"{chapter.title}:"), *chapter.blocks]) if chapter.title else chapter
