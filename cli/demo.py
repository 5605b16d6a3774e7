"""A short campaign with a real dispute in it, played by the same commands that a GM would type."""

import shlex
from contextlib import ExitStack, chdir
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from typer import Option

from letopis.replay import Campaign, StoreError
from letopis.replay.front import GAMES, Language, Text, failing

from .app import run
from .options import Lang
from .output import Stop, speaking, write

NOT_EMPTY = Text("{folder} is not empty; name a new folder", "папка {folder} не пуста; укажите новую")

FILES = {
    "setup.toml": Text(
        'game = "nations"\ntitle = "Three Neighbours"\nlanguage = "en"\ncountries = [\n'
        '  { id = "mexico", name = "Mexico", perk = "economist" },\n'
        '  { id = "china", name = "China", perk = "militarist" },\n'
        '  { id = "peru", name = "Peru", perk = "spy" },\n]\n',
        'game = "nations"\ntitle = "Три соседа"\nlanguage = "ru"\ncountries = [\n'
        '  { id = "mexico", name = "Мексика", perk = "economist" },\n'
        '  { id = "china", name = "Китай", perk = "militarist" },\n'
        '  { id = "peru", name = "Перу", perk = "spy" },\n]\n',
    ),
    "mexico-draft.txt": Text(
        "Hello! A first draft:\nmedicine 5m\nindustry 2m\n",
        "Привет! Пока черновик:\nмедицина 5 млн\nпромышленность 2 млн\n",
    ),
    "mexico-final.txt": Text("medicine 5m\nindustry 10m\n", "медицина 5 млн\nпромышленность 10 млн\n"),
    "turn1/china.txt": Text(
        "medicine 5m; industry 5m; army 10m\n", "медицина 5 млн; промышленность 5 млн; армия 10 млн\n"
    ),
    "turn1/peru.txt": Text(
        "medicine 6m; industry 12m\nspy on China, army, 50 agents\n",
        "медицина 6 млн; промышленность 12 млн\nшпионаж в Китае, армия, 50 агентов\n",
    ),
    "turn2/mexico.txt": Text("medicine 5m; industry 15m\n", "медицина 5 млн; промышленность 15 млн\n"),
    "turn2/china.txt": Text(
        "industry 20m\nattack Peru with 400k soldiers\n", "промышленность 20 млн\nатаковать Перу, 400 тыс. солдат\n"
    ),
    "turn2/peru.txt": Text(
        "industry 30m; army 20m\nsay: Peru wants only peace.\n",
        "промышленность 30 млн; армия 20 млн\nзаявление: Перу хочет только мира.\n",
    ),
}
CREATE = Text("The GM creates a game of Nations.", "Мастер создаёт игру «Нации».")
PASTE = Text(
    "The GM pastes the players' messages in, but for Mexico takes an early draft by mistake.",
    "Мастер вносит сообщения игроков, но у Мексики по ошибке берёт ранний черновик.",
)
PLAY = Text("Two turns are played, and the news is posted.", "Сыграно два хода, новости опубликованы.")
DISPUTE = Text(
    "Mexico's player writes: \"My treasury is wrong!\" They get their extract, free of others' secrets.",
    "Игрок за Мексику пишет: «У меня неверная казна!» Ему высылают выписку, в которой нет чужих тайн.",
)
PROVE = Text(
    "The player need not trust the GM: the extract matches the posted fingerprint, and shows which sheet counted.",
    "Верить мастеру на слово не нужно: выписка сходится с опубликованным отпечатком и показывает, "
    "какие приказы учтены.",
)
CORRECT = Text(
    "It was the draft. The GM rolls back in public, hands in the right sheet, and plays forward again.",
    "В расчёт пошёл черновик. Мастер открыто откатывает ход, вносит верные приказы и пересчитывает игру.",
)
REASON = Text("I pasted Mexico's draft", "Я внёс черновик Мексики")
AUDIT = Text(
    "Last, the whole campaign is resolved again from its log, the undone turns too.",
    "Наконец, вся кампания пересчитывается по журналу, вместе с отменёнными ходами.",
)
YOUR_TURN = Text(
    "To start a game of your own: letopis init nations", "Чтобы начать свою игру: letopis init nations --lang ru"
)


def demo(
    keep: Annotated[
        str | None, Option(metavar="DIR", help="Leave its files there, with a sample log of each game.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Play a short campaign, dispute a turn, roll it back and replay it all."""
    language = lang or "en"
    with speaking(lang), ExitStack() as stack:
        folder = Path(keep or stack.enter_context(TemporaryDirectory()))
        with failing(folder):
            _lay_out(folder, language, samples=bool(keep))
        stack.enter_context(chdir(folder))
        _play(language)


def _lay_out(folder: Path, language: Language, *, samples: bool) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise StoreError(NOT_EMPTY(folder=str(folder)))
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.into(language), encoding="utf-8")
    for log in (files("letopis.logs") / f"{game}.jsonl" for game in GAMES if samples):
        if log.is_file():
            (folder / log.name).write_bytes(log.read_bytes())


def _play(language: Language) -> None:
    def scene(story: Text, *commands: str) -> None:
        write(f"\n▶ {story.into(language)}\n".encode())
        _type(*commands)

    scene(CREATE, "new game.db setup.toml")
    scene(PASTE, "submit game.db mexico mexico-draft.txt")
    receipt = _status("receipts")["mexico"]
    _hand_in("turn1")
    scene(PLAY, "resolve game.db")
    _hand_in("turn2")
    _type("resolve game.db", "report game.db")
    scene(
        DISPUTE,
        "export game.db mexico.jsonl --as mexico",
        "explain mexico.jsonl countries.mexico.treasury --as mexico --turn 1",
    )
    scene(PROVE, f"verify mexico.jsonl --fingerprint {_status('fingerprint')} --receipt {receipt}")
    scene(
        CORRECT,
        f'rollback game.db --turn 1 --reason "{REASON.into(language)}"',
        "submit game.db mexico mexico-final.txt",
        "redo game.db",
        "diff game.db --turn 1 --as mexico",
    )
    scene(AUDIT, "replay game.db")
    scene(YOUR_TURN)


def _type(*commands: str) -> None:
    for command in commands:
        write(f"\n$ letopis {command}\n".encode())
        if code := run(shlex.split(command)):
            raise Stop("", code)


def _hand_in(folder: str) -> None:
    """Their receipts would only repeat the first."""
    with Campaign.open("game.db") as campaign:
        for sheet in sorted(Path(folder).iterdir()):
            campaign.submit(sheet.stem, sheet.read_bytes())


def _status(key: str) -> Any:
    with Campaign.open("game.db") as campaign:
        return campaign.status()[key]
