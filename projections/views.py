"""The state of a game as one viewer knows it, and how it differs from an earlier one."""

from collections.abc import Iterator
from typing import Any

from letopis.domain.core.figures import Figure, Figures, itself
from letopis.domain.core.models import Json, plain
from letopis.domain.core.quantities import Number, is_number
from letopis.domain.core.state import Path, State, Tree
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Block, Chapter, Items, Table
from .formatter import Formatter, capitalised

MOST_COLUMNS = 6
# A longer list of things other than countries is folded.
MOST_UNFOLDED = 12
# Every game has these, and they are told in other ways.
TOLD_ELSEWHERE = ("game", "turn", "paused", "finished", "winners", "rankings")

AFTER_TURN = Text("{title}: after turn {turn:plain}{viewer:for}", "{title}: после хода {turn:plain}{viewer:for}")
PAUSED = Text("{title}: turn {turn:plain}, paused{viewer:for}", "{title}: ход {turn:plain}, пауза{viewer:for}")
OVER = Text("The game is over. Victory: {winners:name}.", "Игра окончена. Победа: {winners:name}.")
STANDING = Text("The game", "Положение")
OWN = Text("Your country", "Ваша страна")
RANKINGS = Text("Places in the rankings", "Места в рейтингах")
BEFORE, AFTER = Text("before", "было"), Text("after", "стало")
CALLED = Text("{key:word}", "{key:word}")
OUT = Text("Out of the game: {countries:name}.", "Вне игры: {countries:name}.")


def listed(tree: Tree) -> Tree:
    """The part of a state that its view lists."""
    figures: Tree = game_of(tree).table.listed(tree)
    return figures


def leaves(table: Figures, node: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    return table.leaves(node, path)


def view(formatter: Formatter, title: str, viewer: str) -> Answer:
    tree, formatter = formatter.tree, formatter.declining()
    data: Json = plain(listed(tree))
    heading = (PAUSED if tree["paused"] else AFTER_TURN)(
        title=title, turn=tree["turn"] + bool(tree["paused"]), viewer=viewer
    )
    sheet = Tables(formatter)
    return formatter.answer(data, heading, lambda: [sheet.standing(), *sheet.things(), sheet.rankings()])


def scores(tree: Tree) -> dict[str, Number]:
    """What the game is won by."""
    return dict(game_of(tree).world(State(tree)).scores())


def best_first(tree: Tree) -> list[str]:
    """The countries, by what decides the game; failing that, by its first ranking."""
    try:
        merit = scores(tree)
    except (AttributeError, KeyError, NotImplementedError):
        # It is decided by figures that this viewer does not see.
        merit = {id: -place for name in sorted(tree["rankings"])[:1] for id, place in tree["rankings"][name].items()}
    return sorted(tree["countries"], key=lambda id: (id not in merit, -merit.get(id, 0), id))


def weightiest_first(tree: Tree) -> list[str]:
    """The rankings, led by the one that decides the game."""
    goal = game_of(tree).reporting.goal
    return sorted(tree["rankings"], key=lambda name: (not goal or name != goal.ranking, name))


class Tables:
    """The figures that a formatter knows. Given an earlier state, it shows each change as "before → after"."""

    def __init__(self, formatter: Formatter, before: Tree | None = None) -> None:
        self.formatter, self.tree, self.before = formatter, formatter.tree, before
        self.game = game_of(self.tree)
        self.was = dict(leaves(game_of(before).table, before)) if before else {}

    def standing(self) -> Chapter:
        """Whose move it is and the like, which a report tells in words."""
        simple = [key for key, branch in self.game.table.branches.items() if isinstance(branch, Figure)]
        figures: dict[Path, Any] = {
            (key,): self.tree[key] for key in simple if key in self.tree and key not in TOLD_ELSEWHERE
        }
        over = [OVER(winners=self.tree["winners"])] if self.tree["finished"] else []
        return self.formatter.chapter(STANDING, *self.formatter.paragraphs(over), self._listed(figures))

    def own(self) -> Chapter:
        """The reader's own figures, a row for each number. The rest would not fit a phone's table, and get lines."""
        say, id = self.formatter, self.formatter.you
        figures = self._figures(("countries", id)) if id else {}
        numbers = {path: value for path, value in figures.items() if len(path) <= 4 and is_number(value)}
        rows = [
            [say.figure(path, owner=False), *(say.value(path, each) for each in self._ends(path, value))]
            for path, value in numbers.items()
            if self._worth_telling(path, value)
        ]
        lines = self._lines({path: value for path, value in figures.items() if path not in numbers})
        header = ["", say(BEFORE), say(AFTER)] if self.before else ["", ""]
        return say.chapter(OWN, *[Table(header, rows)] if rows else [], Items(lines))

    def things(self) -> Iterator[Chapter]:
        """For countries, and whatever else the game has many of: a table of what is known of all, then the rest."""
        for shelf in _shelves(self.game.table.branches):
            members = State(self.tree).get(shelf)
            if shelf == ("countries",):
                yield from self._countries()
            elif shelf[0] not in TOLD_ELSEWHERE and type(members) is dict:
                ids = [id for id in sorted(members) if not self._is_old_news((*shelf, id), members[id])]
                yield from self._kind(shelf, ids, folded=len(ids) > MOST_UNFOLDED) if ids else ()
        for key, branch in self.game.table.branches.items():
            if (
                isinstance(branch, dict)
                and key in self.tree
                and key not in TOLD_ELSEWHERE
                and not _holds_things(branch)
            ):
                yield self.formatter.chapter(CALLED(key=key), self._listed(self._figures((key,))))

    def rankings(self) -> Chapter:
        say, places, names = self.formatter, self.tree["rankings"], weightiest_first(self.tree)
        ranked = [id for id in best_first(self.tree) if any(id in table for table in places.values())]
        rows = [[say.name(id), *(str(places[name].get(id, "")) for name in names)] for id in ranked]
        return say.chapter(RANKINGS, *[Table(["", *map(say.word, names)], rows)] if rows else [])

    def _is_old_news(self, path: Path, thing: Json) -> bool:
        settled = self.game.reporting.settled.get(path[0])
        return bool(self.before and settled and settled(thing) and State(self.before).get(path) == thing)

    def _countries(self) -> Iterator[Chapter]:
        say, goal, ids = self.formatter, self.game.reporting.goal, best_first(self.tree)
        out = [id for id in ids if self.was.get(("countries", id, "eliminated"))]
        ids = [id for id in ids if id not in out or not self.tree["countries"][id]["eliminated"]] or ids
        first, *others = self._kind(("countries",), ids)
        rule, gone = [goal.rule()] if goal else [], [OUT(countries=out)] if out else []
        yield Chapter(first.title, [*say.paragraphs(rule), *first.blocks, *say.paragraphs(gone)])
        yield from others

    def _kind(self, shelf: Path, ids: list[str], folded: bool = False) -> Iterator[Chapter]:
        say = self.formatter
        members = {id: self._figures((*shelf, id)) for id in ids}
        goal = self.game.reporting.goal
        keys = sorted(self._columns(shelf, members), key=lambda key: not goal or key != goal.ranking)
        columns = {
            say.figure((*shelf, ids[0], key), owner=False): [self._shown((*shelf, id, key)) for id in ids]
            for key in keys
        }
        columns = self._score_column(ids) | columns if shelf == ("countries",) else columns
        names = [say.thing((*shelf, id)) for id in ids]
        details = {
            name: self._lines({path: value for path, value in members[id].items() if path[len(shelf) + 1] not in keys})
            for id, name in zip(ids, names, strict=True)
            if (*shelf, id) != ("countries", say.you)
        }
        rows = [list(row) for row in zip(names, *columns.values(), strict=True)]
        # Either all get a line or all a chapter, so that they stay in their order.
        apart = (
            {name: lines for name, lines in details.items() if lines}
            if any(lines[2:] for lines in details.values())
            else {}
        )
        brief = [
            f"{name} — {'; '.join(lines)}" if lines else name
            for name, lines in details.items()
            if name not in apart and (lines or not columns)
        ]
        blocks: list[Block] = [Table(["", *columns], rows)] if columns else []
        yield Chapter(capitalised(say.word(shelf[-1])), [*blocks, Items(brief)] if brief else blocks, folded)
        yield from (Chapter(name, [Items(lines)], folded) for name, lines in apart.items())

    def _columns(self, shelf: Path, members: dict[str, dict[Path, Any]]) -> list[str]:
        """The single numbers and names that are known of every member, and that half of them have."""
        keys = [path[-1] for path in next(iter(members.values())) if len(path) == len(shelf) + 2]
        cells = {key: [own.get((*shelf, id, key), []) for id, own in members.items()] for key in keys}
        fitting = [key for key in keys if not any(isinstance(cell, list | dict | bool) for cell in cells[key])]
        decides = self.game.reporting.goal and self.game.reporting.goal.ranking
        return [key for key in fitting if key == decides or 2 * sum(map(bool, cells[key])) >= len(members)][
            :MOST_COLUMNS
        ]

    def _score_column(self, ids: list[str]) -> dict[str, list[str]]:
        """A score that is not one of the countries' own figures."""
        goal, say = self.game.reporting.goal, self.formatter
        if not goal or isinstance(self.game.table.at(("countries", ids[0], goal.ranking)), Figure):
            return {}
        was, now = scores(self.before or self.tree), scores(self.tree)
        ends = [(was.get(id, now.get(id, 0)), now.get(id, 0)) for id in ids]
        return {say.word(goal.ranking): [_change(*map(say.number, pair)) for pair in ends]}

    def _figures(self, thing: Path) -> dict[Path, Any]:
        figures = dict(leaves(self.game.table, State(self.tree).get(thing), thing))
        return {path: value for path, value in figures.items() if path[len(thing) :] != ("name",)}

    def _ends(self, path: Path, value: Any) -> list[Any]:
        return [self.was.get(path, 0), value] if self.before else [value]

    def _shown(self, path: Path) -> str:
        value = State(self.tree).get(path)
        return _change(*(self.formatter.value(path, each) for each in (self.was.get(path, value), value)))

    def _worth_telling(self, path: Path, value: Any) -> bool:
        """What is and was zero, false or empty goes without saying, but for a country's own purses."""
        figure = self.game.table.at(path)
        if not isinstance(figure, Figure) or (figure.quiet(path) if callable(figure.quiet) else figure.quiet):
            return False
        is_purse = len(path) == 3 and path[0] == "countries" and figure.seen_by is itself
        return bool(value or self.was.get(path)) or (is_number(value) and (is_purse or path[-1] == self.game.wealth))

    def _listed(self, figures: dict[Path, Any]) -> Items:
        return Items([capitalised(line) for line in self._lines(figures)])

    def _lines(self, figures: dict[Path, Any]) -> list[str]:
        """One line for each figure or table of figures."""
        lines: dict[str, list[str]] = {}
        for path, value in figures.items():
            if value is not False and self._worth_telling(path, value):
                group, entry = self.formatter.figure_in_parts(path)
                dash = " — " if entry[-1:].isdigit() or not is_number(value) else " "
                shown = "" if value is True else self._shown(path)
                lines.setdefault(group, []).append(dash.join(filter(None, (entry, shown))))
        return [": ".join(filter(None, (group, ", ".join(entries)))) for group, entries in lines.items()]


def _change(was: str, now: str) -> str:
    return now if was == now else f"{was} → {now}"


def _is_shelf(branch: Any) -> bool:
    """It holds things, each with figures of its own, and not one figure's many values."""
    return isinstance(branch, dict) and isinstance(thing := branch.get("*"), dict) and "*" not in thing


def _holds_things(branch: Any) -> bool:
    return _is_shelf(branch) or (isinstance(branch, dict) and any(map(_is_shelf, branch.values())))


def _shelves(branches: dict[str, Any], path: Path = ()) -> Iterator[Path]:
    """Where a view keeps things of one kind, each under its id."""
    for key, branch in branches.items():
        if isinstance(branch, dict) and key != "*":
            yield from [(*path, key)] if _is_shelf(branch) else _shelves(branch, (*path, key))
