"""A rulebook as its players read it: in words and tables, and its formulas with the settings put in."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from textwrap import dedent
from typing import Any

from ...core.quantities import write_number
from ...core.reporting import Article
from ...core.text import Message, Text
from .figures import verbatim
from .reading.model import Figure, Slot, Step, Table
from .reading.syntax import Node, one_line
from .reading.words import key, shown
from .world import CustomWorld

ABOUT = Text("The game", "Об игре")
SETTINGS = Text("Settings", "Параметры")
FIGURES = {
    "countries": Text("Each country's figures", "Показатели каждой страны"),
    "world": Text("The world's figures", "Показатели мира"),
    "tables": Text("Figures: {name}", "Показатели: {name}"),
}
FIGURE = Text("{name}{each}: {terms}.", "{name}{each}: {terms}.")
EACH = Text(" (by {sets})", " ({sets} — по отдельности)")
COUNTRIES = Text("countries", "страны")
TERMS = {
    "initial": Text("starts at {formula}", "вначале {formula}"),
    "always": Text("is always {formula}", "всегда равно {formula}"),
    "least": Text("at least {formula}", "не меньше {formula}"),
    "most": Text("at most {formula}", "не больше {formula}"),
    "step": Text("in steps of {formula}", "с шагом {formula}"),
    "seen": Text("also seen by a country for which {formula}", "видно и той стране, для которой {formula}"),
}
SEEN = {
    "public": Text("everyone sees it", "видно всем"),
    "hidden": Text("only the GM sees it", "видно только мастеру"),
    "": Text("its owner sees it", "видно владельцу"),
}
RANKINGS = Text("Rankings", "Рейтинги")
RANKING = Text("{name}: by {formula}.", "{name}: считается как {formula}.")
ORDER = Text("Order: {name}", "Приказ: {name}")
TYPED = Text("Write: {heading}", "Пишите так: {heading}")
ALSO = Text("Or: {heading}", "Или так: {heading}")
SLOT = Text("‹{name}›: {terms}.", "‹{name}›: {terms}.")
SLOT_TERMS = TERMS | {"initial": Text("{formula} if left out", "если не указано — {formula}")}
KINDS = {
    "number": Text("a number", "число"),
    "flag": Text("yes or no", "да или нет"),
    "text": Text("any text", "любой текст"),
    "country": Text("another country", "другая страна"),
    "row": Text("one of the table “{table}”", "строка из таблицы «{table}»"),
}
ANY_COUNTRY = Text("any country, yours too", "любая страна, в том числе ваша")
GUARDS = {
    "limit": Text("In one turn, at most {formula}{per}.", "За один ход — не больше {formula}{per}."),
    "require": Text("It needs: {formula}.", "Условие: {formula}."),
    "cost": Text("It costs {figure}: {formula}.", "Расход — {figure}: {formula}."),
    "reserve": Text("It ties up {figure}: {formula}.", "В резерв на этот ход — {figure}: {formula}."),
}
PER = Text(" for each ‹{slot}›", " на каждое значение ‹{slot}›")
OPENLY = Text("Everyone is told of this order.", "Об этом приказе узнают все.")
RULE = Text("Rule: {name}", "Правило: {name}")
FOR_ROWS = Text("It runs for each row of the table “{name}”.", "Выполняется для каждой строки таблицы «{name}».")
FOR_COUNTRIES = Text("It runs for each country.", "Выполняется для каждой страны.")
TURN = Text("How a turn goes", "Как проходит ход")
TURN_GOES = Text(
    "First the orders are paid for, and the delayed changes that are due are made. Then come these, in order: {steps}.",
    "Сначала оплачиваются приказы и наступают отложенные изменения. Затем по порядку идут: {steps}.",
)


class Handbook:
    def __init__(self, world: CustomWorld) -> None:
        self.book = world.program.book
        self.settings = {key(name): value for name, value in world.rules.settings.items()}

    def articles(self) -> Iterator[Article]:
        book = self.book
        comments = takewhile(lambda line: line.startswith("//"), book.source.text.lstrip().splitlines())
        if preface := " ".join(line.removeprefix("//").strip() for line in comments):
            yield Article(ABOUT, [verbatim(preface)])
        yield Article(
            SETTINGS, table=[["", ""], *([shown(name), self.settings[at]] for at, (name, _) in book.settings.items())]
        )
        yield from (_table(table, table is book.map) for table in book.all_tables)
        for holder in (book.countries, *book.all_tables, book.world):
            title = FIGURES[holder.root[0]](name=shown(holder.name))
            yield Article(title, [self._figure(figure) for figure in holder.figures.values()])
        yield Article(
            RANKINGS, [RANKING(name=shown(name), formula=self._formula(node)) for name, node in book.rankings.items()]
        )
        steps = [step for step in book.steps if step.subject or not step.is_order]
        yield Article(TURN, [TURN_GOES(steps=[shown(step.name) for step in steps])] if steps else [])
        yield from (self._order(step) for step in steps if step.is_order)
        yield from (self._rule(step) for step in steps if not step.is_order)

    def _figure(self, figure: Figure) -> Message:
        sets = [shown(index.name) if isinstance(index, Table) else COUNTRIES for index in figure.indexes]
        has_owner = figure.country_at is not None or figure.owner
        terms = [*self._terms(figure.node, TERMS), SEEN[figure.mark or ("" if has_owner else "hidden")]()]
        return FIGURE(name=shown(figure.name), each=EACH(sets=sets) if sets else "", terms=terms)

    def _terms(self, node: Node, wording: dict[str, Text]) -> list[Message]:
        return [text(formula=self._formula(part)) for kind, text in wording.items() if (part := node.inside(kind))]

    def _order(self, step: Step) -> Article:
        lines = [(ALSO if at else TYPED)(heading=_heading(heading)) for at, heading in enumerate(step.headings)]
        lines += [self._slot(slot) for slot in step.slots.values()]
        lines += [self._guard(guard) for guard in step.guards if guard.kind in GUARDS]
        lines += [OPENLY()] if step.mark == "public" else []
        return Article(ORDER(name=shown(step.name)), lines, verbatim=self._statements(step.statements))

    def _slot(self, slot: Slot) -> Message:
        table = shown(slot.type.of.name) if slot.type.kind == "row" else ""
        kind = ANY_COUNTRY() if slot.or_me else KINDS[slot.type.kind](table=table)
        return SLOT(name=shown(slot.name), terms=[kind, *self._terms(slot.node, SLOT_TERMS)])

    def _guard(self, guard: Node) -> Message:
        first, per = self._formula(guard.parts[0]), guard.inside("per")
        formula = self._formula(guard.parts[-1]) if guard.kind in ("cost", "reserve") else first
        return GUARDS[guard.kind](figure=first, formula=formula, per=PER(slot=self._formula(per)) if per else "")

    def _rule(self, step: Step) -> Article:
        runs_for = FOR_ROWS if isinstance(step.subject, Table) else FOR_COUNTRIES
        lines = [runs_for(name=shown(step.subject.name))] if step.subject else []
        return Article(RULE(name=step.name), lines, verbatim=self._statements(step.statements))

    def _formula(self, node: Node) -> str:
        return shown(one_line(self._filled(node.at, node.end, [node]))).strip()

    def _statements(self, statements: Sequence[Node]) -> str:
        if not statements:
            return ""
        start = self.book.source.text.rfind("\n", 0, statements[0].at) + 1
        end = max(node.end for statement in statements for node in statement.walk())
        return shown(dedent(self._filled(start, end, statements)))

    def _filled(self, start: int, end: int, nodes: Sequence[Node]) -> str:
        """That part of the rulebook, with each setting's value in place of its name."""
        text, parts = self.book.source.text, []
        names = {node.at: node for top in nodes for node in top.walk() if node.kind == "NAME"}
        for at, name in sorted(names.items()):
            if key(name.text) in self.settings and text[at - 1] != "." and start <= at < end:
                parts += [text[start:at], str(write_number(self.settings[key(name.text)]))]
                start = name.end
        return "".join(parts) + text[start:end]


def _heading(parts: Sequence[str | Slot]) -> str:
    return "".join(part if isinstance(part, str) else f"‹{shown(part.name)}›" for part in parts).strip()


def _table(table: Table, is_map: bool) -> Article:
    title = verbatim(shown(table.name))
    # On a map, these only place the picture.
    columns = [column for name, column in table.columns.items() if not is_map or name not in ("x", "y")]
    if not columns:
        return Article(title, [verbatim(", ".join(map(shown, table.rows)))])
    rows: list[list[Any]] = [[shown(row), *(column.cells.get(row, "") for column in columns)] for row in table.rows]
    return Article(title, table=[["", *(shown(column.name) for column in columns)], *rows])
