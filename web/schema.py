"""The API's OpenAPI description, and a page made from it that fetches nothing from elsewhere."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.openapi.utils import get_openapi

from letopis.replay.front import LANGUAGES, Language, Text

from . import api
from .pages.frame import framed
from .responses import json
from .seats import Anyone

ABOUT = Text(
    'Every path follows a seat\'s link, which is the only key. An error is `{"error": "…"}`.',
    'Каждый путь пишется после личной ссылки; другого ключа не нужно. Ошибка выглядит так: `{"error": "…"}`.',
)
GROUPS = {
    api.READING: Text("Any seat", "Для всех"),
    api.SHEETS: Text("Players and the GM", "Для игроков и мастера"),
    api.RUNNING: Text("The GM", "Для мастера"),
}
PARAMETERS = {
    "as": Text(
        "For the GM: look as this country, or as `public`.", "Для мастера: смотреть глазами страны или `public`."
    ),
    "who": Text("For the GM: whose sheet, a country's or `gm`.", "Для мастера: чьи приказы — страны или `gm`."),
    "turn": Text(
        "Which turn; by default the latest. A sheet is refused unless that turn is open.",
        "Какой ход; по умолчанию последний. Приказы принимаются, только если открыт именно он.",
    ),
    "format": Text('A forum\'s format gives `{"posts": […]}`.', 'Формат форума даёт `{"posts": […]}`.'),
    "lang": Text("By default, the campaign's language.", "По умолчанию — язык кампании."),
    "path": Text("A view's key: `countries.mexico.treasury`.", "Ключ из обзора: `countries.mexico.treasury`."),
    "find": Text("Words to look for, in any of their forms.", "Искомые слова, в любой их форме."),
    "fingerprint": Text(
        "From `status`. If the game has moved on since, nothing is done, so it is safe to try again.",
        "Из `status`. Если игра с тех пор ушла вперёд, ничего не делается, так что запрос можно повторять.",
    ),
    "key": Text(
        "Any text that is new for each request. A retry with it gets the first answer, and nothing is done twice.",
        "Любой текст, свой для каждого запроса. Повтор с ним получит первый ответ, и ничего не сделается дважды.",
    ),
    "Idempotency-Key": Text("The same as `key`, as a header.", "То же, что `key`, но в заголовке."),
    "add": Text("Add to the standing sheet.", "Дополнить уже сданные приказы."),
    "now": Text("Carry out the GM's own orders at once.", "Исполнить приказы мастера сразу."),
    "answer": Text("A question's id and a choice, as 2=1; may be repeated.", "Вопрос и вариант: 2=1; можно повторять."),
    "answers": Text("Several answers, as 2=1,3=2.", "Несколько ответов: 2=1,3=2."),
    "skip_line": Text("A line to take for prose; may be repeated.", "Строка, которая не приказ; можно повторять."),
    "receipt": Text(
        "The code of the sheet or ruling to retract.", "Код квитанции отзываемых приказов или распоряжения."
    ),
    "reason": Text("It goes into the log.", "Попадёт в журнал."),
    "time": Text("Such as `2026-12-25T18:30Z`. Empty lifts it.", "Например, `2026-12-25T18:30Z`. Пусто — снять срок."),
    "force": Text("Do not wait for missing sheets or verdicts.", "Не ждать несданных приказов и вердиктов."),
    "salt": Text("Public text to mix into the dice.", "Открытый текст, который подмешивается к кубикам."),
    "keep_dice": Text("Keep the dice of a reopened turn.", "Оставить прежние кубики хода после отката."),
    "preview": Text(
        "From a dry run. If a sheet has changed since, nothing is done.",
        "Из ответа пробы. Если приказы с тех пор изменились, ничего не делается.",
    ),
    "when": Text(
        "Such as `mon,thu 21:00` or `every 48h`; or `off`, `pause` or `resume`.",
        "Например, `mon,thu 21:00` или `every 48h`; либо `off`, `pause` или `resume`.",
    ),
    "zone": Text("The time zone, such as `Europe/Moscow`.", "Часовой пояс, например `Europe/Moscow`."),
    "early": Text("Resolve as soon as all sheets are in.", "Считать ход, как только все сдадут приказы."),
    "grace": Text(
        "More time if anyone is late, such as `2h`; or `off`.", "Отсрочка для опоздавших, например `2h`; или `off`."
    ),
    "close": Text("Close each turn before it is resolved.", "Закрывать каждый ход перед расчётом."),
    "wait": Text(
        "How long a turn waits for the GM, such as `24h`; `off` waits for ever.",
        "Сколько ход ждёт мастера, например `24h`; `off` — без срока.",
    ),
    "until": Text("When a pause ends.", "Когда кончится пауза."),
    "minutes": Text("How long until the round, at least.", "Сколько минут, не меньше, должно остаться до раунда."),
    "chain": Text(
        "Another beacon than drand's: the text of its `/info`.", "Другой маяк вместо drand: текст его `/info`."
    ),
    "beacon": Text(
        "A closed turn's round, as its page shows it; never an address. By default it is fetched from drand.",
        "Раунд для закрытого хода: текст его страницы, а не адрес. По умолчанию он запрашивается у drand.",
    ),
    "note": Text("What is wrong with the figure.", "Что не так с показателем."),
    "waiting": Text("Only those that await an answer.", "Только те, что ждут ответа."),
    "code": Text("The dispute's code.", "Код жалобы."),
    "upheld": Text("Whether the player is right.", "Прав ли игрок."),
    "dry_run": Text("A preview: nothing is stored.", "Проба: ничего не сохраняется."),
}
STATUSES = {
    "200": Text("Done.", "Готово."),
    "400": Text("A parameter is missing or ill-formed.", "Параметр не указан или указан неверно."),
    "403": Text("This seat may not do it.", "Этому месту это не разрешено."),
    "404": Text("No such link, turn or figure.", "Нет такой ссылки, хода или показателя."),
    "409": Text("The game's state forbids it.", "Положение в игре этого не позволяет."),
    "413": Text("The sheet is over 1 MB.", "Приказы больше 1 МБ."),
    "422": Text("The sheet is refused; the body lists its problems.", "Приказы не приняты; в ответе — список ошибок."),
    "503": Text("The store failed; try again.", "Сбой хранилища; повторите запрос."),
}
LANG: dict[str, Any] = {"name": "lang", "in": "query", "schema": {"type": "string", "enum": list(LANGUAGES)}}
SHEET = {
    "content": {
        "text/plain": {"schema": {"type": "string"}},
        "application/json": {"schema": {"type": "array", "items": {"type": "object"}}},
    }
}

router = APIRouter()


@router.get("/openapi.json")
def openapi(seat: Anyone) -> Response:
    return json(described(seat.language))


@router.get("/docs")
def docs(request: Request, seat: Anyone) -> Response:
    statuses = {code: text.into(seat.language) for code, text in STATUSES.items()}
    with seat.table() as table:
        return framed(request, seat, table, "docs", schema=described(seat.language), statuses=statuses)


@cache
def described(language: Language) -> dict[str, Any]:
    """Its server is given relatively, so the description holds no link and can be passed on."""
    tags = [{"name": name, "description": text.into(language)} for name, text in GROUPS.items()]
    schema = get_openapi(title="Letopis", version="1", description=ABOUT.into(language), routes=api.router.routes)
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            _describe(operation, method, path, language)
    return {key: schema[key] for key in ("openapi", "info", "paths")} | {"servers": [{"url": "."}], "tags": tags}


def _describe(operation: dict[str, Any], method: str, path: str, language: Language) -> None:
    takes_sheet = method == "post" and path in ("/sheet", "/check")
    absent = {"409"} if method == "get" else set()
    absent |= {"413", "422"} if not takes_sheet else {"422"} if path == "/check" else set()
    operation["operationId"] = f"{method}_{path[1:]}"
    operation["summary"] = Text(*operation.pop("description").split("\n\n")).into(language).strip()
    operation["parameters"] = [
        parameter | {"description": PARAMETERS[parameter["name"]].into(language)}
        for parameter in [*operation["parameters"], LANG]
    ]
    operation["responses"] = {
        code: {"description": text.into(language)} for code, text in STATUSES.items() if code not in absent
    }
    if takes_sheet:
        operation["requestBody"] = SHEET
