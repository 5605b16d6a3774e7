"""A Campaign, with the two things that only a site needs: steps pinned to what a page showed, and parts of reports."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, Self

from letopis.campaign.commands.step import Step
from letopis.campaign.inputs import viewers
from letopis.campaign.inputs.judging import Request, judge
from letopis.campaign.queries import reading
from letopis.campaign.reader import FINGERPRINTS, LogReader
from letopis.domain.common.running.sheets import SheetAccepted
from letopis.domain.core.errors import Refused
from letopis.domain.core.events import PUBLIC
from letopis.domain.core.text import Text
from letopis.domain.games import game_of
from letopis.domain.notation import write_order
from letopis.projections.answers import Answer
from letopis.projections.receipts import Verdict, receipt
from letopis.projections.reports import Report
from letopis.replay import Campaign

# These post a fingerprint, but leave the game where it was.
QUIET_STEPS = ("reveal", "handover", "declassification")

MOVED_ON = Text(
    "the game has moved on since you last looked, so nothing was done this time; see how it stands now",
    "игра тем временем ушла вперёд, поэтому на этот раз ничего не сделано; посмотрите, как обстоят дела сейчас",
)
OTHER_SHEET = Text(
    "the standing sheet has changed since you last looked, so nothing was done this time; see which stands now",
    "сданные приказы тем временем изменились, поэтому на этот раз ничего не сделано; посмотрите, какие сейчас в силе",
)


class Overtaken(Refused):
    """Another sheet stands than the one that the step was meant to replace or retract."""


class Pin(NamedTuple):
    fingerprint: str | None = None
    author: str | None = None
    # The code of that author's standing sheet, or "" for none.
    receipt: str | None = None


class Standing(NamedTuple):
    receipt: Answer
    # Its orders as they can be handed in again, or None if the viewer may not read them.
    text: str | None


class Table(Campaign):
    _pin = Pin()

    def pinned(self, fingerprint: str | None, author: str | None = None, receipt: str | None = None) -> Self:
        """The next step is taken only if these still stand. They are compared under that step's own lock."""
        self._pin = Pin(fingerprint, author, receipt)
        return self

    def require_current(self, fingerprint: str) -> None:
        _require(self._log_reader(), Pin(fingerprint))

    def viewer(self, name: str) -> str:
        return viewers.viewer(self._log_reader(), name)

    def telling(self, viewer: str, turn: int | None = None) -> Report:
        """A report before it is a document, so that a page can lay out its chapters and link its figures."""
        return reading.report(*self._reading(viewer, turn))

    def title(self) -> str:
        """The game's own if the campaign has none, and marked if it is a what-if."""
        reader = self._log_reader()
        formatter = reader.formatter()
        return formatter.marked(reader.title(formatter))

    def names(self) -> dict[str, str]:
        """Each country's, by id."""
        return {id: country.name for id, country in self._log_reader().world(PUBLIC).countries.items()}

    def was_rolled_back(self) -> bool:
        return bool(self._log_reader().index.rollbacks)

    def standing(self, author: str, viewer: str) -> Standing | None:
        """The receipt of the sheet that counts now, judged afresh: a rollback may have broken it."""
        reader = self._log_reader()
        world = reader.world(author)
        inputs, formatter = reader.inputs_of(author, world.turn + 1), reader.formatter(world.state)
        if not (sheet := inputs.standing(world.paused).get(author)):
            return None
        if not sheet.is_open_to(viewer):
            unseen = Verdict(author, inputs.turn, sheet.stage, sheet.entered_by, code=sheet.code)
            return Standing(_without_orders(receipt(formatter, unseen)), None)
        text, verdict = sheet.text, judge(world, inputs, Request(author, sheet.text))
        if verdict.problems or verdict.orders != sheet.orders:
            # It was added to, or lines of it were skipped, so the text alone is not the sheet.
            game = game_of(world.state.tree)
            text = "\n".join(write_order(game, world, order, formatter.language) for order in sheet.orders)
            verdict = judge(world, inputs, Request(author, sheet.orders))
        verdict.code, verdict.entered_by = sheet.code, sheet.entered_by
        return Standing(receipt(formatter, verdict), text)

    @contextmanager
    def _step(self, *, commit: bool = True, since: LogReader | None = None) -> Iterator[Step]:
        pin, self._pin = self._pin, Pin()
        with super()._step(commit=commit, since=since) as step:
            _require(step, pin)
            yield step


def _require(reader: LogReader, pin: Pin) -> None:
    if pin.fingerprint is not None and pin.fingerprint not in _current_fingerprints(reader):
        raise Refused(MOVED_ON())
    if pin.author and pin.receipt is not None:
        sheet = _standing_sheet(reader, pin.author)
        if pin.receipt != (sheet.code if sheet else ""):
            raise Overtaken(OTHER_SHEET())


def _current_fingerprints(reader: LogReader) -> Iterator[str]:
    """The latest, and those before it under which the game stood just as it does now."""
    yield reader.index.fingerprint
    seal = reader.store.last(FINGERPRINTS, reader.index.chains.number)
    while seal and seal.event.step in QUIET_STEPS:
        yield seal.event.previous
        seal = reader.store.last(FINGERPRINTS, seal.number - 1)


def _standing_sheet(reader: LogReader, author: str) -> SheetAccepted | None:
    world = reader.world(PUBLIC)
    return reader.inputs_of(author, world.turn + 1).standing(world.paused).get(author)


def _without_orders(told: Answer) -> Answer:
    """Only the receipt's last chapter, with its code: an empty list of orders would read as a pass."""
    document = told.document()
    return Answer(told | {"orders": None}, lambda: replace(document, chapters=document.chapters[-1:]))
