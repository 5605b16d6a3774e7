"""What matters most in a turn: who won and why, the greatest changes, the lead, and the places."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from letopis.domain.common.outcomes import GameEndedByGm, GameFinished
from letopis.domain.core.aggregates import World
from letopis.domain.core.game import Game
from letopis.domain.core.quantities import Number, is_number, places
from letopis.domain.core.reporting import Goal, Passage
from letopis.domain.core.text import Message, Text

from .views import leaves

# Of changes that concern other countries than the reader's, only so many of each sort are told.
MOST_TOLD = 5

EXPLAINED = Text("{result} {why}", "{result} {why}")
LAST_STANDING = Text("No rival is left.", "Соперников не осталось.")
FINAL_SCORE = Text("{rule} The winner has {score}.", "{rule} У победителя {score}.")
RUNNER_UP = Text("{ahead} Next {~comes} {next:name}, with {score}.", "{ahead} Следом {~идёт} {next:name}: {score}.")
LEADS = Text("{leaders:name} {~leads} with {score}.", "{leaders:name} {~лидирует}: {score}.")
TAKES_THE_LEAD = Text("{leaders:name} {~takes} the lead, with {score}.", "{leaders:name} {~выходит} в лидеры: {score}.")
OVERTAKES = Text(
    "{leaders:name} {~takes} the lead from {former:name.acc}, with {score}.",
    "{leaders:name} {~обходит} {former:name.acc} и {~выходит} в лидеры: {score}.",
)
LEVEL = Text("All are level, with {score} each.", "Пока все идут вровень: у каждого {score}.")
STAYS = Text(
    "{country:name} {~is} in {place:nth} place, with {score}.",
    "{country:name} {~занимает} {place:nth}-е место: {score}.",
)
CLIMBS = Text(
    "{country:name} {~climbs} from {was:nth} place to {place:nth}, with {score}.",
    "{country:name} {~поднимается} на {place:nth}-е место (было {was:nth}-е): {score}.",
)
DROPS = Text(
    "{country:name} {~drops} from {was:nth} place to {place:nth}, with {score}.",
    "{country:name} {~опускается} на {place:nth}-е место (было {was:nth}-е): {score}.",
)
TOPS = Text(
    "{country:name} now {~tops} the ranking for {rankings:quoted}.",
    "{country:name} теперь {~возглавляет} рейтинг {rankings:quoted}.",
)
TOPS_SEVERAL = Text(
    "{country:name} now {~tops} the rankings for {rankings:quoted}.",
    "{country:name} теперь {~возглавляет} рейтинги {rankings:quoted}.",
)
GAINS = Text(
    "{country:whose your figure} for {figure:label} rises from {was:value} to {now:value}.",
    "У {country:name.gen} растёт показатель «{figure:label}»: было {was:value}, стало {now:value}.",
)
LOSES = Text(
    "{country:whose your figure} for {figure:label} falls from {was:value} to {now:value}.",
    "У {country:name.gen} падает показатель «{figure:label}»: было {was:value}, стало {now:value}.",
)

Anywhere = World[Any, Any]


def verdict(game: Game[Any], world: Anywhere, end: GameFinished) -> Message:
    """The game's end, and why the winners won."""
    goal = game.reporting.goal
    if goal is None or isinstance(end, GameEndedByGm) or not end.winners:
        return end.sentence()
    if len(world.living) == 1 < len(world.countries):
        return EXPLAINED(result=end.sentence(), why=LAST_STANDING)
    if end.winners != world.leaders():
        # The GM has changed the figures since the winners were found.
        return EXPLAINED(result=end.sentence(), why=goal.rule)
    scores = _scores(world)
    final = FINAL_SCORE(rule=goal.rule, score=goal.score(score=scores[end.winners[0]]))
    return EXPLAINED(result=end.sentence(), why=_with_runner_up(final, goal, scores))


def with_changes(game: Game[Any], passage: Passage[Any], news: Sequence[Message]) -> list[Message]:
    """A game's own headlines come before its events' news. Bare figures come after."""
    own = game.reporting.headlines
    return [*own(passage), *news] if own else [*news, *_greatest_changes(game, passage)]


def race(game: Game[Any], passage: Passage[Any], viewer: str) -> Iterator[Message]:
    """Who leads, and who has changed places."""
    if goal := game.reporting.goal:
        was, now = _scores(passage.before), _scores(passage.after)
        if any(now.values()) and not passage.after.finished:
            yield _lead(goal, was, now)
        yield from _moves(goal, was, now, viewer)
    yield from _new_tops(game, passage)


def _scores(world: Anywhere) -> dict[str, Number]:
    return {id: score for id, score in world.scores().items() if not world.countries[id].retired}


def _at(place: int, table: dict[str, int]) -> list[str]:
    return sorted(id for id in table if table[id] == place)


def _lead(goal: Goal, was: dict[str, Number], now: dict[str, Number]) -> Message:
    former, leaders = _at(1, places(was)), _at(1, places(now))
    score = goal.score(score=now[leaders[0]])
    if 1 < len(leaders) == len(now):
        return LEVEL(score=score)
    overtaken = [id for id in former if id not in leaders]
    clear_change = len(former) == 1 and overtaken
    text = LEADS if leaders == former else OVERTAKES if clear_change else TAKES_THE_LEAD
    return _with_runner_up(text(leaders=leaders, former=overtaken, score=score), goal, now)


def _with_runner_up(ahead: Message, goal: Goal, scores: dict[str, Number]) -> Message:
    behind = _at(_second(places(scores)), places(scores))
    if not 0 < len(behind) <= MOST_TOLD:
        return ahead
    return RUNNER_UP(ahead=ahead, next=behind, score=goal.score(score=scores[behind[0]]))


def _second(table: dict[str, int]) -> int:
    return min((place for place in table.values() if place > 1), default=0)


def _moves(goal: Goal, was: dict[str, Number], now: dict[str, Number], viewer: str) -> Iterator[Message]:
    """The first two places are told with the lead. Leaving a tie of all is no move."""
    before, after = places(was), places(now)
    before = before if _second(before) else after
    rest = [id for id in sorted(after, key=after.__getitem__) if after[id] > max(_second(after), 1)]
    moved = [id for id in rest if before.get(id, after[id]) != after[id]][:MOST_TOLD]
    for id in (id for id in rest if id in moved or id == viewer):
        old, new = before.get(id, after[id]), after[id]
        text = STAYS if old == new else CLIMBS if new < old else DROPS
        yield text(country=id, was=old, place=new, score=goal.score(score=now[id]))


def _new_tops(game: Game[Any], passage: Passage[Any]) -> Iterator[Message]:
    topped: dict[str, list[str]] = {}
    goal = game.reporting.goal
    for ranking, table in sorted(passage.after.rankings.items()):
        first = _at(1, table)
        told_as_the_lead = goal and ranking == goal.ranking
        if len(first) == 1 and first != _at(1, passage.before.rankings.get(ranking, {})) and not told_as_the_lead:
            topped.setdefault(first[0], []).append(ranking)
    for country, rankings in topped.items():
        yield (TOPS if len(rankings) == 1 else TOPS_SEVERAL)(country=country, rankings=rankings)


def _greatest_changes(game: Game[Any], passage: Passage[Any]) -> Sequence[Message]:
    was, now = (
        dict(leaves(game.table, world.state.tree["countries"], ("countries",)))
        for world in (passage.before, passage.after)
    )
    moved = [path for path in now if len(path) == 3 and is_number(now[path]) and is_number(was.get(path))]
    size = {path: Fraction(abs(now[path] - was[path])) / max(abs(now[path]), abs(was[path]), 1) for path in moved}
    return [
        (GAINS if now[path] > was[path] else LOSES)(
            country=path[1], figure=path, was=(path, was[path]), now=(path, now[path])
        )
        for path in sorted(filter(size.get, moved), key=size.__getitem__, reverse=True)[:MOST_TOLD]
    ]
