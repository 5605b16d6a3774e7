"""The JSON API under each link. Its routes and keys are promised for ever.

A docstring here is the route's entry on the API's page: English, and after a blank line, Russian.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from letopis.replay import Expected, SheetRefused
from letopis.replay.front import GM, Text, read_answers

from .bodies import Sheet
from .pages.closing import pasted
from .pages.disputes import complainant
from .problems import Problem
from .responses import download, json, streamed, told
from .retries import Key
from .seats import Anyone, Author, Master, Seat, Turn, Viewer

Format = Literal["json", "text", "markdown", "bbcode", "dm", "discord", "telegram", "vk", "html"]
Lines = Annotated[list[int], Query(default_factory=list)]
Answers = Annotated[list[str], Query(default_factory=list)]

PIECE_BYTES = 100_000
READING, SHEETS, RUNNING = "reading", "sheets", "running"
NO_SHEET = Text("no sheet stands in the open turn", "в открытом ходу приказы не сданы")

router = APIRouter()


@router.get("/status", tags=[READING])
def status(seat: Anyone, viewer: Viewer, format: Format = "json") -> Response:
    """The open turn, its deadline and the latest fingerprint. Only the GM learns of others' sheets.

    Открытый ход, срок сдачи и последний отпечаток. О чужих приказах узнаёт только мастер.
    """
    with seat.table() as table:
        return told(table.status(viewer), format)


@router.get("/view", tags=[READING])
def view(seat: Anyone, viewer: Viewer, turn: Turn = None, format: Format = "json") -> Response:
    """The figures that this seat knows, and the rankings.

    Показатели, известные этому месту, и рейтинги.
    """
    with seat.table() as table:
        return told(table.view(viewer, turn), format)


@router.get("/report", tags=[READING])
def report(seat: Anyone, viewer: Viewer, turn: Turn = None, format: Format = "json") -> Response:
    """What happened in a turn. Its `form` is the order form for the next.

    Что произошло за ход. В `form` — бланк приказов на следующий.
    """
    with seat.table() as table:
        return json(table.report(viewer, turn) if format == "json" else {"posts": table.posts(format, viewer, turn)})


@router.get("/explain", tags=[READING])
def explain(seat: Anyone, viewer: Viewer, path: str, turn: Turn = None, format: Format = "json") -> Response:
    """Why a figure is what it is.

    Почему показатель именно такой.
    """
    with seat.table() as table:
        return told(table.explain(path, viewer, turn), format)


@router.get("/battles", tags=[READING])
def battles(seat: Anyone, viewer: Viewer, turn: Turn = None, format: Format = "json") -> Response:
    """A turn's battles on a field, round by round.

    Сражения хода на поле, раунд за раундом.
    """
    with seat.table() as table:
        return told(table.battles(viewer, turn), format)


@router.get("/pictures", tags=[READING])
def pictures(seat: Anyone, viewer: Viewer, turn: Turn = None) -> Response:
    """Diagrams, charts and battlefields: SVG, by name.

    Диаграммы, графики и поля сражений: SVG по именам.
    """
    with seat.table() as table:
        return json(table.pictures(viewer, turn))


@router.get("/history", tags=[READING])
def history(seat: Anyone, viewer: Viewer, turn: Turn = None, format: Literal["json", "csv"] = "json") -> Response:
    """Each figure, turn by turn.

    Каждый показатель по ходам.
    """
    with seat.table() as table:
        if format == "csv":
            return download(table.spreadsheet(viewer, turn), f"history-{viewer}.csv", "text/csv")
        return json(table.history(viewer, turn))


@router.get("/diff", tags=[READING])
def diff(seat: Anyone, viewer: Viewer, turn: Turn = None, format: Format = "json") -> Response:
    """What changed between the last two resolutions of a turn; by default, of the one last reopened.

    Чем различаются два последних расчёта хода; по умолчанию — того, который открывали заново последним.
    """
    with seat.table() as table:
        return told(table.diff(viewer, turn), format)


@router.get("/verdicts", tags=[READING])
def verdicts(seat: Anyone, viewer: Viewer, find: str = "", format: Format = "json") -> Response:
    """The verdicts that this seat may see; with `find`, only those that have all of those words.

    Вердикты, которые видны этому месту; с `find` — только те, где есть все эти слова.
    """
    with seat.table() as table:
        return told(table.verdicts(viewer, find), format)


@router.get("/corrections", tags=[READING])
def corrections(seat: Anyone, viewer: Viewer, format: Format = "json") -> Response:
    """Every rollback, changed sheet, ruling and retraction that this seat may know of.

    Все откаты, изменённые приказы, распоряжения и отзывы, о которых может знать это место.
    """
    with seat.table() as table:
        return told(table.corrections(viewer), format)


@router.get("/disputes", tags=[READING])
def disputes(seat: Anyone, viewer: Viewer, waiting: bool = False, format: Format = "json") -> Response:
    """A country's own disputes, with the answers. The GM sees all.

    Жалобы своей страны и ответы на них. Мастер видит все.
    """
    with seat.table() as table:
        return told(table.disputes(viewer, waiting=waiting), format)


@router.get("/export", tags=[READING])
def export(seat: Anyone, viewer: Viewer) -> Response:
    """This seat's extract, as JSON Lines. The GM's is the whole log, with every secret.

    Выписка этого места в JSON Lines. У мастера это весь журнал со всеми тайнами.
    """
    name = "log.jsonl" if viewer == GM else f"extract-{viewer}.jsonl"
    return streamed(_exported(seat, viewer), name, "application/jsonl")


def _exported(seat: Seat, viewer: str) -> Iterator[bytes]:
    """In pieces of many lines, since each piece waits its turn for a thread."""
    with seat.table() as table:
        piece = bytearray()
        for line in table.lines(viewer):
            if len(piece) > PIECE_BYTES:
                yield bytes(piece)
                piece.clear()
            piece += line
        yield bytes(piece)


def _given(answer: list[str], answers: list[str]) -> dict[str, int]:
    """As `answer=2=1&answer=3=2`, or as `answers=2=1,3=2`."""
    return read_answers([*answer, *(each for listed in answers for each in listed.split(",") if each)])


@router.post("/check", tags=[SHEETS])
def check(
    seat: Anyone,
    author: Author,
    sheet: Sheet,
    skip_line: Lines,
    answer: Answers,
    answers: Answers,
    add: bool = False,
    now: bool = False,
    format: Format = "json",
) -> Response:
    """The check of the sheet in the body, storing nothing. It is 200 either way: read `accepted`.
    A problem with `choices` is a question: send the sheet again with `answer=ID=N`.

    Проверка приказов из тела запроса, без записи. Ответ всегда 200: смотрите `accepted`.
    Ошибка с `choices` — это вопрос: пришлите приказы ещё раз с `answer=ID=N`.
    """
    with seat.table() as table:
        receipt = table.check(
            author,
            sheet,
            add=add,
            skip_lines=skip_line,
            answers=_given(answer, answers),
            now=now,
            by_player=seat.holder != GM,
            allowance=seat.allowance,
        )
        return told(receipt, format)


@router.post("/sheet", tags=[SHEETS])
def submit(
    seat: Anyone,
    author: Author,
    sheet: Sheet,
    skip_line: Lines,
    answer: Answers,
    answers: Answers,
    key: Key,
    turn: Turn = None,
    fingerprint: str | None = None,
    add: bool = False,
    now: bool = False,
    format: Format = "json",
) -> Response:
    """Hand in the sheet in the body: text in any encoding, or JSON. 200 gives the receipt, and 422 the problems.

    Сдать приказы из тела запроса: текст в любой кодировке или JSON. 200 — квитанция, 422 — список ошибок.
    """
    with seat.table() as table:
        try:
            receipt = table.submit(
                author,
                sheet,
                add=add,
                skip_lines=skip_line,
                answers=_given(answer, answers),
                now=now,
                by_player=seat.holder != GM,
                allowance=seat.allowance,
                turn=turn,
                expected=Expected(fingerprint, key=key),
            )
        except SheetRefused as refusal:
            return told(refusal.verdict, format, 422)
        return told(receipt, format)


@router.get("/sheet", tags=[SHEETS])
def standing(seat: Anyone, author: Author, format: Format = "json") -> Response:
    """The receipt of the sheet that stands. If the GM entered it, the player's `orders` is null until it counts.

    Квитанция на сданные приказы. Если их внёс мастер, до расчёта хода игрок видит в `orders` null.
    """
    with seat.table() as table:
        if not (found := table.standing(author, seat.holder)):
            raise Problem(404, NO_SHEET)
        return told(found.receipt, format)


@router.post("/dispute", tags=[SHEETS])
def dispute(
    seat: Anyone, path: str, note: str, key: Key, who: str | None = None, turn: Turn = None, format: Format = "json"
) -> Response:
    """Say that a figure is wrong. Only the country and the GM see it, and `code` is its receipt.

    Пожаловаться на неверный показатель. Жалобу видят только страна и мастер; `code` — её квитанция.
    """
    country = complainant(seat, who)
    with seat.table() as table:
        raised = table.dispute(country, path, note, turn=turn, by_player=seat.holder != GM, expected=Expected(key=key))
        return told(raised, format)


@router.post("/answer", tags=[RUNNING])
def answer(seat: Master, code: str, upheld: bool, reason: str, key: Key, format: Format = "json") -> Response:
    """Uphold a dispute, or turn it down. The player's report tells the answer.

    Признать жалобу или отклонить её. Ответ попадёт в отчёт игрока.
    """
    with seat.table() as table:
        return told(table.answer_dispute(code, reason, upheld=upheld, expected=Expected(key=key)), format)


@router.post("/retract", tags=[RUNNING])
def retract(seat: Master, author: Author, receipt: str, reason: str, key: Key, format: Format = "json") -> Response:
    """Take back a sheet, so that the one before it stands again, or one of the `rulings` in `status`.

    Отозвать приказы (снова вступят в силу предыдущие) или распоряжение из `rulings` в `status`.
    """
    with seat.table() as table:
        return told(table.retract(author, reason, expected=Expected(receipt=receipt, key=key)), format)


@router.post("/deadline", tags=[RUNNING])
def deadline(seat: Master, fingerprint: str, time: str, key: Key, format: Format = "json") -> Response:
    """Post the time after which players can hand in no sheet for the open turn.

    Назначить срок, после которого игроки не смогут сдать приказы на открытый ход.
    """
    with seat.table() as table:
        return told(table.set_deadline(time, expected=Expected(fingerprint, key=key)), format)


@router.get("/schedule", tags=[READING])
def schedule(seat: Anyone, format: Format = "json") -> Response:
    """When turns are resolved.

    Когда считаются ходы.
    """
    with seat.table() as table:
        return told(table.schedule(), format)


@router.post("/schedule", tags=[RUNNING])
def set_schedule(
    seat: Master,
    fingerprint: str,
    key: Key,
    when: str | None = None,
    zone: str | None = None,
    early: bool | None = None,
    grace: str | None = None,
    close: bool | None = None,
    wait: str | None = None,
    until: str | None = None,
    format: Format = "json",
) -> Response:
    """Set, pause or end the schedule. What is not given stays as it is.

    Задать, приостановить или отменить расписание. Что не указано, остаётся прежним.
    """
    with seat.table() as table:
        seen = Expected(fingerprint, key=key)
        done = table.set_schedule(
            when, zone=zone, early=early, grace=grace, close=close, wait=wait, until=until, expected=seen
        )
        return told(done, format)


@router.post("/close", tags=[RUNNING])
def close(
    seat: Master,
    fingerprint: str,
    key: Key,
    minutes: float = 10,
    chain: str | None = None,
    force: bool = False,
    format: Format = "json",
) -> Response:
    """Seal the sheets, and name the beacon's round that will salt the dice. Post the answer before `due`.

    Закрыть ход: скрепить приказы и назвать раунд маяка для кубиков. Опубликуйте ответ раньше `due`.
    """
    with seat.table() as table:
        expected = Expected(fingerprint, key=key)
        return told(table.close_turn(minutes=minutes, chain=pasted(chain), force=force, expected=expected), format)


@router.post("/reopen", tags=[RUNNING])
def reopen(seat: Master, fingerprint: str, reason: str, key: Key, format: Format = "json") -> Response:
    """Take sheets again in a closed turn. Everyone sees the reason.

    Снова принимать приказы в закрытом ходу. Причину видят все.
    """
    with seat.table() as table:
        return told(table.reopen(reason, expected=Expected(fingerprint, key=key)), format)


@router.post("/resolve", tags=[RUNNING])
def resolve(
    seat: Master,
    fingerprint: str,
    key: Key,
    force: bool = False,
    salt: str | None = None,
    keep_dice: bool = False,
    dry_run: bool = False,
    beacon: str | None = None,
    preview: str | None = None,
    format: Format = "json",
) -> Response:
    """Resolve the open turn.

    Посчитать открытый ход.
    """
    with seat.table() as table:
        answer = table.resolve(
            force=force,
            salt=salt,
            keep_dice=keep_dice,
            dry_run=dry_run,
            beacon=pasted(beacon),
            expected=Expected(fingerprint, key=key, preview=preview),
        )
        return told(answer, format)


@router.post("/rollback", tags=[RUNNING])
def rollback(seat: Master, fingerprint: str, turn: int, reason: str, key: Key, format: Format = "json") -> Response:
    """Reopen a turn, with its sheets standing. Everyone sees the reason.

    Открыть ход заново; его приказы остаются в силе. Причину видят все.
    """
    with seat.table() as table:
        return told(table.rollback(turn, reason, expected=Expected(fingerprint, key=key)), format)


@router.post("/redo", tags=[RUNNING])
def redo(
    seat: Master,
    fingerprint: str,
    key: Key,
    force: bool = False,
    preview: str | None = None,
    salt: str | None = None,
    keep_dice: bool = False,
    format: Format = "json",
) -> Response:
    """Resolve forward again, through the turns that were rolled back.

    Пересчитать отменённые ходы заново.
    """
    with seat.table() as table:
        expected = Expected(fingerprint, key=key, preview=preview)
        return told(table.redo(force=force, salt=salt, keep_dice=keep_dice, expected=expected), format)


@router.post("/reveal", tags=[RUNNING])
def reveal(seat: Master, fingerprint: str, key: Key, turn: Turn = None, format: Format = "json") -> Response:
    """Publish a resolved turn's dice secret; in a finished game, by default, all of them.

    Раскрыть секрет кубиков посчитанного хода; в оконченной игре по умолчанию — всех ходов.
    """
    with seat.table() as table:
        return told(table.reveal(turn, expected=Expected(fingerprint, key=key)), format)
