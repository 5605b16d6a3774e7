"""`amend`, which here may bring a whole new rulebook."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from ...common import orders
from ...common.outcomes import RulesAmended
from ...core.errors import Invalid
from ...core.events import Events, Told
from ...core.game import Game
from ...core.models import Json, Words, plain
from ...core.state import Path
from ...core.text import Message, Text
from . import starts
from .events.state import FiguresCarriedOver, FiguresDropped, RulebookAmended
from .formulas.frame import Frame, cell
from .reading.model import Figure, Holder, Key, Rulebook, Table, Type
from .reading.syntax import Source
from .reading.words import key as key_of
from .running.program import Program, program_of
from .running.publishing import BATCH, Value, bring_in, publish
from .world import Rules

NOTHING_AMENDED = Text(
    "give a new rulebook, or a setting to change", "укажите новые правила или параметр, который меняется"
)
NEW_RULEBOOK = Text(
    "A new rulebook (lines: {lines}){settings}: {reason}", "Новые правила (строк: {lines}){settings}: {reason}"
)
SETTINGS = Text(", with {rules:rules}", ", а также {rules:rules}")
OTHER_SHAPE = Text(
    "`{name}` would change its type or its indexes, and its values would be lost; give the new figure another name",
    "у `{name}` меняется тип или индексы, и его значения пропали бы; дайте новому показателю другое имя",
)
ROW_GONE = Text(
    "{path} holds the row `{row}`, or is about to, and the new rulebook drops that row; keep it, or change the "
    "value first",
    "в {path} записана (или скоро будет) строка `{row}`, а в новых правилах её нет; оставьте строку или сначала "
    "измените значение",
)


class Amend(orders.Amend):
    since = 2

    rulebook: Words | None = None

    @classmethod
    def described(cls, written: Json) -> Message | None:
        if not isinstance(text := written.get("rulebook"), str):
            return None
        settings = SETTINGS(rules=written["rules"]) if written.get("rules") else ""
        return NEW_RULEBOOK(lines=len(text.splitlines()), settings=settings, reason=written.get("reason"))

    def enact(self, game: Game[Any], world: Any) -> Events:
        if not (self.rules or self.rulebook or self.rules_version):
            raise Invalid(NOTHING_AMENDED())
        version = game.at_version(self.rules_version or world.rules_version).version
        tree, old = world.state.tree, world.program
        standing = Rules.stored(tree["rules"]).model_copy(update={"rulebook": old.text})
        rules = plain(standing.amended(self.rules | ({"rulebook": self.rulebook} if self.rulebook else {})))
        fields = {"changes": _changes(plain(standing), rules), "rules": rules, "rules_version": version}
        if rules["rulebook"] == old.text:
            yield RulesAmended(**fields, reason=self.reason).to_all()
            yield starts.laid_out(old.book).to_all()
        else:
            removed, added = _only_in(old.text, rules["rulebook"]), _only_in(rules["rulebook"], old.text)
            amended = RulebookAmended(**fields, reason=self.reason, removed=removed, added=added)
            yield from _replace(old, program_of(rules), amended, world)
        yield from publish(world.program, tree)


def _changes(old: Json, new: Json) -> Json:
    before, after = ({**rules, **rules["settings"], "settings": None, "rulebook": None} for rules in (old, new))
    return {name: value for name, value in after.items() if before.get(name, value) != value}


def _only_in(text: str, other: str) -> list[tuple[int, str]]:
    spare = Counter(line.rstrip() for line in Source(other).text.split("\n"))
    found = []
    for number, line in enumerate(Source(text).text.split("\n"), 1):
        spare[line := line.rstrip()] -= 1
        if line and spare[line] < 0:
            found.append((number, line))
    return found


def _replace(old: Program, new: Program, amended: RulebookAmended, world: Any) -> Events:
    tree = world.state.tree
    starts.require_known_countries(new, tree)
    starts.require_room(new.book, len(tree["countries"]))
    move = _Move(Frame(old.book, tree), Frame(new.book, tree))
    yield from move.drops()
    yield amended.to_all()
    yield starts.laid_out(new.book).to_all()
    yield from bring_in(move.new, FiguresCarriedOver, move.carried)
    added = starts.missing(new, world.state)
    yield from starts.start(new, tree, added, {})
    starts.require_fit(new, tree, added)


class _Move:
    """Sorts the old values. One stays where it is, unless its name or its viewers change, or it is dropped."""

    def __init__(self, old: Frame, new: Frame) -> None:
        self.old, self.new = old, new
        # What each old table and its rows have become, if they are kept.
        self.tables = {table: _same_table(table, new.book) for table in old.book.all_tables}
        self.rows = {table: _same_rows(table, kept) for table, kept in self.tables.items()}
        self.gone: list[Path] = []
        self.carried: list[tuple[int, Value]] = []
        for figure in old.book.figures:
            self._sort(figure, self._successor(figure))

    def drops(self) -> Iterator[Told]:
        holders = [path for table in self.old.book.all_tables if table.figures for path in self._gone_from(table)]
        for start in range(0, max(len(self.gone), bool(holders)), BATCH):
            event = FiguresDropped(paths=self.gone[start : start + BATCH], holders=[] if start else holders)
            yield event.to_all()
            yield event.to(*self.old.ids)

    def _gone_from(self, table: Table) -> list[Path]:
        kept = self.tables[table]
        if not (kept and kept.figures and kept.name == table.name):
            return [table.root]
        return [(*table.root, row) for row in table.rows if row not in kept.places]

    def _holder(self, holder: Holder) -> Holder | None:
        if isinstance(holder, Table):
            return self.tables[holder]
        return self.new.book.world if holder is self.old.book.world else self.new.book.countries

    def _successor(self, figure: Figure) -> Figure | None:
        holder = self._holder(figure.holder)
        if (kept := holder.figures.get(key_of(figure.name)) if holder else None) is None:
            return None
        type = Type(figure.type.kind, figure.type.of and self.tables[figure.type.of])
        if kept.type == type and kept.indexes == [self._holder(index) for index in figure.indexes]:
            return kept if kept.derived == figure.derived else None
        if figure.derived or kept.derived:
            return None
        raise starts.mistaken(self.new.book, kept.node, OTHER_SHAPE(name=kept.name))

    def _sort(self, figure: Figure, kept: Figure | None) -> None:
        rows = self.rows.get(figure.type.of, {})
        # Which values are restated is public, so it cannot hang on what they hold.
        respelt = any(name not in (row, None) for row, name in rows.items())
        for key in figure.keys(self.old.ids):
            path, new_key = figure.path(key), self._key(figure, key)
            if not (kept and new_key is not None):
                self.gone.append(path)
                continue
            value = None if figure.derived else self._value(figure, kept, key, new_key, rows)
            seen = self.new.always_seen(kept, new_key)
            if respelt or kept.path(new_key) != path or seen != self.old.always_seen(figure, key):
                self.gone.append(path)
                self.carried += [(seen, value)] if value else []

    def _key(self, figure: Figure, key: Key) -> Key | None:
        parts = [
            self.rows[axis][part] if isinstance(axis, Table) else part
            for axis, part in zip(figure.axes, key, strict=True)
        ]
        return None if None in parts else tuple(part for part in parts if part)

    def _value(self, figure: Figure, kept: Figure, key: Key, new_key: Key, rows: Mapping[str, str | None]) -> Value:
        def moved(value: Any) -> Any:
            if figure.type.kind == "row" and value and not rows[value]:
                problem = ROW_GONE(path=".".join(figure.path(key)), row=value)
                raise starts.mistaken(self.new.book, kept.node, problem)
            return rows[value] if figure.type.kind == "row" and value else value

        waiting = [
            [turn, sign, moved(operand) if sign == "=" else operand, reason]
            for turn, sign, operand, reason in self.old.delayed[cell(figure.path(key))]
        ]
        return Value(kept.path(new_key), moved(self.old.stored(figure, key)), waiting)


def _same_table(table: Table, book: Rulebook) -> Table | None:
    return book.tables.get(key_of(table.name))


def _same_rows(table: Table, kept: Table | None) -> dict[str, str | None]:
    """A row is kept if its first name is still one of some row's names. No two old rows become one."""
    found: dict[str, str | None] = {row: kept.named.get(key_of(row)) if kept else None for row in table.rows}
    twice = {name for name, count in Counter(found.values()).items() if count > 1}
    return {row: None if name in twice and key_of(name or "") != key_of(row) else name for row, name in found.items()}
