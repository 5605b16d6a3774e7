"""Many games played by bots, to try a setup or a house rule before the players do."""

import os
import random
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from letopis.campaign import playing
from letopis.campaign.bots import bot_sheet
from letopis.campaign.commands import founding
from letopis.campaign.reader import Progress
from letopis.domain.common.checking import check
from letopis.domain.core import dice
from letopis.domain.core.aggregates import World
from letopis.domain.core.game import Style
from letopis.domain.core.models import Json
from letopis.domain.core.orders import Sheet
from letopis.domain.core.outcomes import TurnHalted
from letopis.domain.core.text import Language
from letopis.domain.games import game_of
from letopis.projections.answers import Answer
from letopis.projections.balance import Result, balance
from letopis.projections.folds import Folds
from letopis.projections.formatter import Formatter
from letopis.projections.trouble import Trouble
from letopis.store.files import File, failing

from .campaign import Campaign

STYLES: tuple[Style, ...] = ("builder", "raider", "schemer", "random")
# For a game that has no end of its own.
TURNS = 20
# Windows can wait for no more processes at once.
MOST_JOBS = 61 if sys.platform == "win32" else 256


@dataclass(frozen=True)
class Trial:
    """One game. Its seed decides the dice, who plays in which style, and the bots' whims."""

    setup: Json
    rules_version: int
    seed: str
    turns: int | None
    keep: Path | None

    def play(self) -> Result:
        folds = Folds()
        playing.begin(folds, self.setup, self.rules_version)
        styles, first = self._styles(folds.world()), folds.world().turn
        last = first + self.turns if self.turns else None
        trouble = Trouble()
        campaign = Campaign.create(self.keep, self.setup | {"seed": self.seed}) if self.keep else None
        while not (world := folds.world()).finished and (last is None or world.turn < last):
            if not world.paused:
                attempt = playing.TurnAttempt(folds)
            sheets = list(self._sheets(folds, styles))
            try:
                trouble.note(sheets, attempt.play(sheets, dice.Dice(dice.secret(self.seed, world.turn + 1))))
            except TurnHalted as halt:
                trouble.halted_by(halt.gist)
                break
            if campaign:
                _record(campaign, sheets)
        if campaign:
            campaign.close()
        return _result(folds.world(), styles, first, trouble)

    def _styles(self, world: World[Any, Any]) -> dict[str, Style]:
        """As near an equal number of each as the seats allow."""
        chance, seats = random.Random(self.seed), list(world.countries)
        styles = chance.sample(STYLES, len(STYLES)) * len(seats)
        return dict(zip(chance.sample(seats, len(seats)), styles, strict=False))

    def _sheets(self, folds: Folds, styles: dict[str, Style]) -> Iterator[Sheet]:
        for country in folds.world().living:
            world = folds.world(country.id)
            orders = bot_sheet(world, country.id, styles[country.id], self.seed)
            sheet, problems = check(folds.game, world, country.id, orders)
            if orders and not problems:
                yield sheet


def simulate(
    setup: founding.SetupSource,
    *,
    games: int = 100,
    turns: int | None = None,
    seed: str | None = None,
    jobs: int | None = None,
    keep: File | None = None,
    language: Language | None = None,
    progress: Progress | None = None,
) -> Answer:
    plan, start = founding.plan(setup), Folds()
    playing.begin(start, plan.filed, plan.rules_version)
    seed = seed or plan.seed or "letopis"
    if keep:
        with failing(keep):
            Path(keep).mkdir(parents=True, exist_ok=True)
    model = Trial(plan.filed, plan.rules_version, seed, turns or (None if start.world().has_an_end() else TURNS), None)
    trials = [
        replace(model, seed=f"{seed}/{number}", keep=Path(keep) / f"game-{number:04}.db" if keep else None)
        for number in range(1, games + 1)
    ]
    results = []
    for result in _played(trials, min(jobs or os.cpu_count() or 1, games, MOST_JOBS)):
        results.append(result)
        if progress:
            progress(len(results), games)
    return balance(Formatter(language or plan.setup.language, start.public.tree), results, seed)


def _played(trials: list[Trial], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(Trial.play, trials)
        return
    # A forked process would inherit the progress bar's thread, and its locks.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield from pool.map(Trial.play, trials, chunksize=max(1, len(trials) // (jobs * 25)))
    finally:
        pool.shutdown(cancel_futures=True)


def _record(campaign: Campaign, sheets: list[Sheet]) -> None:
    for sheet in sheets:
        campaign.submit(sheet.author, [order.written() for order in sheet.orders])
    campaign.resolve(force=True)


def _result(world: World[Any, Any], styles: dict[str, Style], first: int, trouble: Trouble) -> Result:
    """A game that was stopped early goes to whoever would have won it then."""
    purse = game_of(world.state.tree).wealth
    wealth = {id: figures[purse] if purse else 0 for id, figures in world.state.tree["countries"].items()}
    winners = world.winners if world.finished else world.leaders()
    return Result(styles, winners, world.finished, world.turn - first, wealth, trouble)
