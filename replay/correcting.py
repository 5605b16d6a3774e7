"""Rolling a mistaken resolution back, and playing forward again."""

from collections import defaultdict
from collections.abc import Iterator

from letopis.campaign.commands import resolving
from letopis.campaign.commands.step import Step
from letopis.domain.common.glossary import span
from letopis.domain.common.outcomes import DieRolled, OrderCited
from letopis.domain.common.running.campaign import TurnRolledBack
from letopis.domain.common.running.sheets import BOT, SheetCounted
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import EVERYONE, GM, Fact, Section
from letopis.domain.core.text import Text
from letopis.projections.answers import Answer
from letopis.projections.document import Chapter
from letopis.projections.formatter import Formatter
from letopis.store.records import audience_of

CANNOT_REOPEN = Text(
    "turn {turn:plain} cannot be reopened: the resolved turns are {first:plain} to {latest:plain}",
    "ход {turn:plain} нельзя открыть заново: посчитаны ходы с {first:plain} по {latest:plain}",
)
NOTHING_RESOLVED = Text(
    "no turn is resolved, so there is nothing to roll back", "посчитанных ходов нет, откатывать нечего"
)
DECLASSIFIED = Text(
    "the game's secrets are open to all, so it cannot be reopened; `fork` makes a copy to play on",
    "тайны игры уже раскрыты, откатить её нельзя; копию для игры создаст `fork`",
)
NOTHING_TO_REDO = Text(
    "no turn was rolled back, so there is nothing to redo", "отменённых ходов нет, пересчитывать нечего"
)
REOPENED = Text(
    "Turn {turn:plain} is open again, with its sheets standing", "Ход {turn:plain} открыт заново, его приказы в силе"
)
NEXT = Text(
    "Undone: {undone}. Everyone sees the rollback and its reason. Correct what was wrong, then run `redo`. The new "
    "fingerprint: {fingerprint}",
    "Отменено: {undone}. Откат и его причину видят все. Исправьте ошибку и выполните `redo`. "
    "Новый отпечаток: {fingerprint}",
)
SHOWN = Text("{country:name} has already been shown", "{country:name}: что уже было показано")
IN_TURN = Text("Turn {turn:plain}. {text}", "Ход {turn:plain}. {text}")
OWN_ACCOUNTS = Text("Its own orders and accounts: {count:#event}.", "Собственные приказы и хозяйство: {count:#event}.")


def rollback(step: Step, turn: int, reason: str) -> Answer:
    index = step.index
    if index.opened:
        raise Refused(DECLASSIFIED())
    if index.latest == index.first:
        raise Refused(NOTHING_RESOLVED())
    if not index.first < turn <= index.latest:
        raise Refused(CANNOT_REOPEN(turn=turn, first=index.first + 1, latest=index.latest))
    formatter, last, shown = step.formatter(step.state(GM)), index.latest, _shown(step, turn)
    fingerprint = reopen(step, turn, reason)
    data = {
        "turn": turn,
        "undone": list(range(turn, last + 1)),
        "fingerprint": fingerprint,
        "shown": {
            country: [
                {"turn": fact.turn, "topic": fact.event.topic, "text": formatter(fact.event.sentence())}
                for fact in facts
            ]
            for country, facts in shown.items()
        },
    }
    told = formatter.chapter(None, *formatter.paragraphs([NEXT(undone=span(turn, last), fingerprint=fingerprint)]))
    return formatter.answer(data, REOPENED(turn=turn), lambda: [told, *_disclosures(formatter, shown)])


def reopen(step: Step, turn: int, reason: str) -> str:
    step.present = step.restored(turn - 1)
    step.add(TurnRolledBack(first=turn, last=step.index.latest, reason=reason).to_all(), turn)
    return step.post_fingerprint("rollback", turn - 1)


def may_redo(step: Step) -> bool:
    """Whether an undone resolution got beyond the point at which the game now stands."""
    world = step.present.world()
    turn = world.turn + 1
    undone = step.undone(step.inputs(turn))
    if world.finished or not undone:
        return False
    return turn < step.index.reached or world.paused < len(undone[-1])


def redo_once(step: Step, salt: str | None, keep_dice: bool) -> int:
    """A country that passed the first time passes again. One whose sheet was retracted since is awaited."""
    world = step.present.world()
    inputs = step.inputs(world.turn + 1)
    last = step.undone(inputs)[-1]
    counted = [record.event for run in last[world.paused : world.paused + 1] for record in run.counted]
    gone = {sheet.country for sheet in counted if sheet.entered_by != BOT} - inputs.standing(world.paused).keys()
    if awaited := [country for country in world.awaited() if country in gone]:
        raise Refused(resolving.AWAITED(turn=inputs.turn, countries=awaited))
    return resolving.resolve_once(step, wait=False, strict=True, salt=salt, keep_dice=keep_dice)


def _shown(step: Step, first: int) -> dict[str, list[Fact]]:
    """The secret events that each country saw in the turns to be undone."""
    shown = defaultdict(list)
    for turn in range(first, step.index.latest + 1):
        for record in step.records(turn):
            secret = audience_of(record.audience) not in (EVERYONE, ())
            if (
                secret
                and record.attempt == step.index.attempt(turn)
                and not record.kind.lasting
                and record.kind is not OrderCited
            ):
                for country in audience_of(record.audience):
                    shown[country].append(record.fact())
    return dict(sorted(shown.items()))


def _disclosures(formatter: Formatter, shown: dict[str, list[Fact]]) -> Iterator[Chapter]:
    for country, facts in shown.items():
        telling = [fact for fact in facts if _is_of_others(fact)]
        lines = [IN_TURN(turn=fact.turn, text=fact.event.sentence()) for fact in telling]
        rest = [OWN_ACCOUNTS(count=len(facts) - len(telling))] if len(facts) > len(telling) else []
        yield formatter.chapter(SHOWN(country=country), formatter.items(lines + rest))


def _is_of_others(fact: Fact) -> bool:
    routine = fact.event.section in (None, Section.ACCOUNTS) and type(fact.event) is not DieRolled
    return type(fact.event) is not SheetCounted and (len(fact.audience) > 1 or not routine)
