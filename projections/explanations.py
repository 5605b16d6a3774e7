"""Why a figure is what it is. It prints the working that events carry, and computes nothing a second time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from letopis.domain.common.verdicts.events import ActionJudged
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import Fact
from letopis.domain.core.figures import Figure, find_path
from letopis.domain.core.models import Json, plain
from letopis.domain.core.outcomes import DieRolled
from letopis.domain.core.quantities import Number, is_number
from letopis.domain.core.setup import folded
from letopis.domain.core.state import ABSENT, Path, State, Tree, copied, merged
from letopis.domain.core.text import Message, Text, excerpt
from letopis.domain.games import game_of

from .answers import Answer
from .causes import Cause, with_causes
from .document import Chapter, Items, Paragraph
from .formatter import Formatter

UNDISCLOSED = "undisclosed"

# A hidden figure and one that does not exist get these same words.
# A die's label is for whoever checks the roll by hand.
ROLL = Text("{roll}{@: Its label: {label}|}", "{roll}{@: Метка кубика: {label}|}")
NO_FIGURE = Text(
    "this view has no figure{@: {path}. A country's own need --as COUNTRY; `letopis view --format json` lists the "
    "keys| of that name}",
    "в этом обзоре нет {@:показателя {path}. Для своих показателей нужно --as СТРАНА; ключи покажет `letopis view "
    "--format json`|такого показателя}",
)
TITLE = Text("Turn {turn:plain}: {path:figure}", "Ход {turn:plain}: {path:figure}")
BEFORE = Text("Before the turn: {value}", "До хода: {value}")
AFTER = Text("After the turn: {value}", "После хода: {value}")
UNCHANGED = Text("Nothing touched it in this turn.", "В этом ходу показатель не менялся.")
REMAINDER = Text("Causes that are not disclosed to you.", "Причины, которые вам не раскрываются.")
BY_ORDER = Text(
    "Order {place:plain} of {author:name}: {order:order}", "Приказ № {place:plain} ({author:name}): {order:order}"
)


@dataclass(slots=True)
class Change:
    rule: str
    sentence: Message
    # For a number, by how much it moved. For anything else, None.
    amount: Number | None
    value: Any
    figures: Json = field(default_factory=dict)
    orders: list[Cause] = field(default_factory=list)
    rolls: list[DieRolled] = field(default_factory=list)
    working: list[Message] = field(default_factory=list)
    verdict: ActionJudged | None = None


class Watched(State):
    """A state that notices when an event reaches one figure, even to set it to what it was."""

    def __init__(self, state: State, path: Path) -> None:
        super().__init__(copied(state.tree), omniscient=state.omniscient)
        self.path = path
        self.touched = False

    def show(self, path: Path, figures: Mapping[str, Any]) -> None:
        self.touched |= any(self._reaches((*path, key)) for key in figures)
        super().show(path, figures)

    def _holder(self, path: Path) -> Tree | None:
        self.touched |= self._reaches(path)
        return super()._holder(path)

    def _reaches(self, path: Path) -> bool:
        return all(ours == theirs for ours, theirs in zip(self.path, path, strict=False))


def explanation(
    formatter: Formatter, viewer: str, turn: int, dotted: str, start: State, facts: Iterable[Fact]
) -> Answer:
    """`start` is the viewer's state before the turn, and the formatter has the one after it."""
    table = game_of(formatter.tree).table
    path = _meant(formatter, viewer, merged(start.tree, formatter.tree), dotted)
    branch = table.at(path) if path else None

    def read(state: State) -> Any:
        return ABSENT if (value := state.get(path)) is ABSENT else copied(table.listed(value, branch))

    before, after = read(start), read(State(formatter.tree))
    if branch is None or (before is ABSENT and after is ABSENT):
        raise Refused(NO_FIGURE(path=excerpt(dotted, 200)))
    changes = list(_changes(Watched(start, path), read, facts))
    formula = _formula(formatter, branch, path) if after is not ABSENT else []
    before, after = (None if value is ABSENT else value for value in (before, after))
    data = {
        "path": ".".join(path),
        "turn": turn,
        "before": before,
        "changes": [_data(formatter, c) for c in changes],
        "after": after,
        **_working(formatter, formula),
    }
    return formatter.answer(
        plain(data), TITLE(turn=turn, path=path), lambda: [_told(formatter, path, before, changes, after, formula)]
    )


def _formula(formatter: Formatter, figure: Any, path: Path) -> list[Message]:
    """That of a figure which is always a formula's value. It is shown even in a turn that did not change it."""
    if not isinstance(figure, Figure) or not figure.derivation:
        return []
    return list(figure.derivation(game_of(formatter.tree).world(State(formatter.tree)), path))


def _working(formatter: Formatter, lines: list[Message]) -> Json:
    return {"working": [formatter(line) for line in lines]} if lines else {}


def _meant(formatter: Formatter, viewer: str, known: Tree, typed: str) -> Path:
    """A view's key; or, as a person would put it, "Mexico.treasury", "Мексика.казна" or just "казна" for one's own."""
    path, table = find_path(known, typed), game_of(known).table
    if not path or State(known).get(path) is not ABSENT:
        return path
    if path[0] != "countries" and (found := _elsewhere(known, [folded(step) for step in path])):
        return found
    steps = path[1:] if path[0] == "countries" else path
    ids = {folded(name): id for id, own in known["countries"].items() for name in (own["name"], *own["aliases"], id)}
    named = ids.get(folded(steps[0]))
    own = [figure for figure in table.all if figure.pattern.startswith("countries.") and figure.pattern.count(".") == 2]
    keys = {folded(formatter(figure.label).partition(",")[0]): figure.pattern.rpartition(".")[2] for figure in own}
    return ("countries", named or viewer, *(keys.get(folded(step), step) for step in steps[bool(named) :]))


def _elsewhere(known: Tree, steps: list[str]) -> Path | None:
    """In a rulebook's game, "oil_price" is the world's figure, and "Tor.guard" or "lands.Tor.guard" a row's."""
    shelves = [("world",), ("tables",), *(("tables", name) for name in known.get("tables", ()))]
    for path in shelves:
        node = State(known).get(path)
        for step in steps:
            key = next((key for key in node if folded(key) == step), None) if type(node) is dict else None
            if key is None:
                break
            path, node = (*path, key), node[key]
        else:
            return path
    return None


def _changes(state: Watched, read: Any, facts: Iterable[Fact]) -> Iterator[Change]:
    value, hidden = read(state), []
    for event, orders, rolls, working, verdict in with_causes(facts):
        state.touched = False
        event.apply(state)
        if not state.touched:
            continue
        was, value = value, read(state)
        shown = None if value is ABSENT else value
        if verdict and (was != value or not event.summary):
            sentence = event.sentence()
            sentence = Message(sentence.text, {**sentence.values, "reason": verdict.text})
            amount = _difference(was, value)
            yield Change(type(event).__name__, sentence, amount, shown, plain(event), orders, rolls, [], verdict)
        elif event.summary and was != value:
            hidden.append(Change(UNDISCLOSED, REMAINDER(), _difference(was, value), shown))
        elif not event.summary and (was is not ABSENT or value is not ABSENT):
            amount = _difference(was, value)
            yield Change(type(event).__name__, event.sentence(), amount, shown, plain(event), orders, rolls, working)
    if hidden:
        amounts = [change.amount for change in hidden if change.amount is not None]
        yield Change(UNDISCLOSED, REMAINDER(), sum(amounts) if amounts else None, None if value is ABSENT else value)


def _difference(was: Any, value: Any) -> Number | None:
    """A number that comes into being, or ceases, counts from or to 0."""
    numbers = [0 if figure is ABSENT or figure is None else figure for figure in (was, value)]
    counted = any(map(is_number, (was, value))) and all(map(is_number, numbers))
    return numbers[1] - numbers[0] if counted else None


def _data(formatter: Formatter, change: Change) -> Json:
    return {
        "rule": change.rule,
        "text": formatter(change.sentence),
        **({"value": change.value} if change.amount is None else {"amount": change.amount}),
        "figures": change.figures,
        **_working(formatter, change.working),
        **({"verdict": change.verdict} if change.verdict else {}),
        "rolls": change.rolls,
        "orders": [cause.data() for cause in change.orders],
    }


def _told(
    formatter: Formatter, path: Path, before: Any, changes: list[Change], after: Any, formula: list[Message]
) -> Chapter:
    lines = (
        Items(["\n".join(_lines(formatter, path, change)) for change in changes])
        if changes
        else Paragraph(formatter(UNCHANGED))
    )
    ends = formatter.paragraphs(
        [BEFORE(value=formatter.value(path, before)), AFTER(value=formatter.value(path, after))]
    )
    return formatter.chapter(None, ends[0], lines, ends[1], *formatter.paragraphs(formula))


def _lines(formatter: Formatter, path: Path, change: Change) -> Iterator[str]:
    amount = "" if change.amount is None else f"{formatter.format_field((path, change.amount), 'change')}: "
    yield amount + formatter(change.sentence)
    if change.verdict:
        yield formatter(change.verdict.sentence())
        return
    yield from map(formatter, change.working)
    yield from (formatter(ROLL, roll=roll.sentence(), label=roll.label) for roll in change.rolls)
    yield from (formatter(BY_ORDER, **cause.data()) for cause in change.orders)
