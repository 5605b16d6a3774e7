"""What many games say of a setup: who wins, how soon, and how unequal they end."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from letopis.domain.core.models import Json, plain
from letopis.domain.core.quantities import Number, thousandths
from letopis.domain.core.text import Text
from letopis.domain.games import game_of

from .answers import Answer
from .document import Chapter, Table
from .formatter import Formatter
from .trouble import Trouble, Troubles

# Standard deviations in a 95% interval.
Z = 1.96
BAR_WIDTH = 20

STYLES = {
    "builder": Text("builder", "строитель"),
    "raider": Text("raider", "захватчик"),
    "schemer": Text("schemer", "интриган"),
    "random": Text("random", "случайный"),
}
TITLE = Text("Bots played {games:#game}", "Боты сыграли: {games:#game}")
LENGTH = Text(
    "Length in turns: median {median}, from {least} to {most}. Stopped early and given to the leader: {stopped:#game}.",
    "Длина в ходах: медиана {median}, от {least} до {most}. Остановлено досрочно и отдано лидеру: {stopped:#game}.",
)
WEALTH = Text(
    "At the end, {figure}: median {median}, from {least} to {most}. The richest country holds {richest:%} of it in the "
    "median game.",
    "В конце игры, {figure}: медиана {median}, от {least} до {most}. "
    "Доля самой богатой страны в типичной партии — {richest:%}.",
)
METHOD = Text(
    "A shared win is split. The interval is Wilson's, at 95%. These are bots: people will play otherwise.",
    "Общая победа делится поровну. Интервал — по Уилсону, 95%. Это боты: люди будут играть иначе.",
)
BY_SEAT, BY_STYLE = Text("Wins by seat", "Победы по странам"), Text("Wins by style", "Победы по стилям игры")
HEADER = (Text("played", "партий"), Text("won", "побед"), Text("interval", "интервал"))


class Result(NamedTuple):
    styles: Mapping[str, str]
    winners: Sequence[str]
    finished: bool
    turns: int
    wealth: Mapping[str, Number]
    trouble: Trouble


def balance(formatter: Formatter, results: Sequence[Result], seed: str) -> Answer:
    totals = [(max(result.wealth.values()), sum(max(0, own) for own in result.wealth.values())) for result in results]
    data = {
        "games": len(results),
        "seed": seed,
        "stopped": sum(not result.finished for result in results),
        "seats": _wins([{seat: seat for seat in result.styles} for result in results], results),
        "styles": _wins([result.styles for result in results], results),
        "turns": _spread([result.turns for result in results]),
        "wealth": _spread([own for result in results for own in result.wealth.values()]),
        "richest_share": _spread([thousandths(Fraction(most) / total) if total else 0 for most, total in totals]),
    }
    found = Troubles(formatter, [result.trouble for result in results])
    title = TITLE(games=len(results))
    return formatter.answer(plain(data) | found.data(), title, lambda: [*found.chapters(), *_chapters(formatter, data)])


def chart(answer: Answer) -> str:
    """The same wins as SVG."""
    from . import pictures

    document = answer.document()
    names = [
        row[0]
        for chapter in document.chapters
        for table in chapter.blocks
        if isinstance(table, Table)
        for row in table.rows
    ]
    rates = [*answer["seats"].items(), *answer["styles"].items()]
    bars = [
        pictures.Bar(key, name, *(float(wins[end]) for end in ("rate", "low", "high")))
        for name, (key, wins) in zip(names, rates, strict=True)
    ]
    return pictures.bar_chart(document.title, bars, document.language)


def _wins(groups: Sequence[Mapping[str, str]], results: Sequence[Result]) -> dict[str, Json]:
    played, won = Counter[str](), dict[str, Fraction]()
    for group_of, result in zip(groups, results, strict=True):
        played.update(group_of.values())
        for winner in result.winners:
            won[group_of[winner]] = won.get(group_of[winner], 0) + Fraction(1, len(result.winners))
    return {key: _rate(won.get(key, Fraction(0)), played[key]) for key in sorted(played)}


def _rate(won: Fraction, played: int) -> Json:
    rate = won / played
    centre, scale = rate + Z**2 / (2 * played), 1 + Z**2 / played
    margin = Z * sqrt(rate * (1 - rate) / played + (Z / (2 * played)) ** 2)
    low, high = (Fraction(round(1000 * (centre + side * margin) / scale), 1000) for side in (-1, 1))
    return {"played": played, "wins": thousandths(won), "rate": thousandths(rate), "low": low, "high": high}


def _spread(values: list[Number]) -> Json:
    ranked = sorted(values)
    return {"least": ranked[0], "median": ranked[len(ranked) // 2], "most": ranked[-1]}


def _chapters(formatter: Formatter, data: Json) -> Iterator[Chapter]:
    yield formatter.chapter(
        BY_SEAT, _table(formatter, {id: (formatter.name(id), wins) for id, wins in data["seats"].items()})
    )
    yield formatter.chapter(
        BY_STYLE, _table(formatter, {key: (formatter(STYLES[key]), wins) for key, wins in data["styles"].items()})
    )
    purse = game_of(formatter.tree).wealth
    figure = formatter.figure(("countries", "", purse), owner=False)
    wealth = [WEALTH(figure=figure, richest=data["richest_share"]["median"], **data["wealth"])] if purse else []
    yield formatter.chapter(
        None, *formatter.paragraphs([LENGTH(stopped=data["stopped"], **data["turns"]), *wealth, METHOD()])
    )


def _table(formatter: Formatter, groups: dict[str, tuple[str, Json]]) -> Table:
    def row(name: str, wins: Json) -> list[str]:
        rate, low, high = (formatter.format_field(wins[key], "%") for key in ("rate", "low", "high"))
        bar = ("█" * round(wins["rate"] * BAR_WIDTH)).ljust(BAR_WIDTH, "░")
        return [name, bar, formatter.number(wins["played"]), rate, f"{low} – {high}"]

    return Table(["", "", *map(formatter, HEADER)], [row(*group) for group in groups.values()], names=2)
