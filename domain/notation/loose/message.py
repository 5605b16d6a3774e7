"""The loose reading of a whole message: which of its lines are looked at, and the drafts that take their place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.quantities import TOO_LONG
from ...core.text import Message, Text, excerpt
from .. import refusals
from ..drafts import Block, Draft, Plan, Total
from ..names import NEAR_MISS, UNKNOWN
from ..reader import Reader
from ..tables import Dictionary
from ..trials import Trials
from . import totals
from .choices import offered
from .doubts import is_doubtful
from .guards import guards
from .guards.reasons import CORRECTED, TAKEN_BACK, Doubted, lack, why_not_talk
from .leftovers import Leftovers
from .lexicon import LooseReader
from .meanings import Meaning, Search
from .pieces import Piece
from .prose import Prose
from .readings import Reading, Region, region_of, regions
from .weights import UNIT, Weights
from .wording import PASSING

# In a long sheet, only so many blocks round an open one are looked at.
SHORT_SHEET, NEAR, LONGEST_BLOCK = 40, 3, 2000
SURE = 0.8
MOST_JOINED, JOINED_WITHIN = 1, 8 * UNIT

TAKEN = Text(
    "“{typed}” does not say {label}, so it is taken as: {order:order}.",
    "В «{typed}» не сказано: {label}. Понято как: {order:order}.",
)
SEVERAL = Text("“{typed}” may mean more than one thing", "«{typed}» можно понять по-разному")
# These faults of the exact reading say more than a guard can.
_SLIPS = (NEAR_MISS, UNKNOWN, TOO_LONG.text)


def search_of(
    blocks: Sequence[Block], reader: Reader, dictionary: Dictionary, trials: Trials, weights: Weights, quoted: str
) -> Search:
    owners = [block for block in blocks for _ in block.lines]
    prose = Prose(LooseReader(reader, dictionary), [line for block in blocks for line in block.lines], quoted)
    exact = {index: [order for draft in block.drafts for order in draft.orders] for index, block in enumerate(owners)}
    return Search(prose, trials, weights, exact)


def in_sight(blocks: Sequence[Block]) -> list[Block]:
    near = {at + step for at, block in enumerate(blocks) if block.is_open for step in range(-NEAR, NEAR + 1)}
    is_short = sum(len(block.lines) for block in blocks) <= SHORT_SHEET
    return [
        block
        for at, block in enumerate(blocks)
        if block.is_open
        or (
            not block.is_closed
            and (is_short or at in near)
            and sum(len(line.raw) for line in block.lines) <= LONGEST_BLOCK
        )
    ]


class LooseMessage:
    """It rewrites the drafts of the blocks that are open, and of those that they bear on."""

    def __init__(self, blocks: Sequence[Block], search: Search, *, is_strict: bool) -> None:
        """In a strict sheet, a line must have an order."""
        self.search, self.prose, self.is_strict = search, search.prose, is_strict
        owners = [block for block in blocks for _ in block.lines]
        self._block_at = [owners[line] for line in self.prose.line_at]
        self._rethought = {
            self._block_at[stretch.start]
            for stretch in search.stretches.all
            if stretch.is_changed or "turned" in stretch.signs
        }
        self.meanings = search.meanings(self._may_be_owned)
        self.regions = regions(search, self.meanings)
        self.left = Leftovers(search, self.regions)

    def rewrite(self) -> None:
        doubts = self._widened({region: self.doubt(region) for region in self.regions})
        replaced = self._replaced(doubts)
        for block in replaced:
            block.drafts, block.skipped = [], []
        for region, doubt in doubts.items():
            if (block := self._block_at[region.places.start]) in replaced:
                self._rewrite(block, region, doubt)
        for block in replaced:
            if self._is_all_talk(block):
                block.skipped = [(line.number, line.text) for line in block.lines]

    def _widened(self, doubts: dict[Region, Doubted | None]) -> dict[Region, Doubted | None]:
        """A doubt takes in the order above it, if that might run on into it. So one question offers the whole."""
        found: dict[Region, Doubted | None] = {}
        for region, doubt in doubts.items():
            above, edge = next(reversed(found), None), region.places.start
            if doubt and above and above.readings[0].meanings and len(above.readings[0].meanings) <= MOST_JOINED:
                inside = [each for each in self.meanings if each.start in above.places and each.end in region.places]
                best = max((each.score for each in inside if each.end > edge and not each.planned.fault), default=None)
                own = sum(each.score for each in (*above.readings[0].meanings, *region.readings[0].meanings))
                if best is not None and best > own - JOINED_WITHIN:
                    earlier = found.pop(above)
                    doubt = earlier if earlier and not doubt.is_likely_talk else doubt
                    region = region_of(self.search, [*above.stretches, *region.stretches], self.meanings)
            found[region] = doubt
        return found

    def _replaced(self, doubts: dict[Region, Doubted | None]) -> set[Block]:
        """An exact line stands, unless a second thought or a condition bears on it, or an order runs on out of it."""
        found = {block for block in self._block_at if block.is_open} | self._rethought
        for region, doubt in doubts.items():
            if doubt and doubt.why.text in (refusals.CONDITION, TAKEN_BACK, CORRECTED):
                found.add(self._block_at[region.places.start])
        for region in (*doubts, *reversed(doubts)):
            if not found.isdisjoint(blocks := {self._block_at[stretch.start] for stretch in region.stretches}):
                found |= blocks
        return found

    def doubt(self, region: Region) -> Doubted | None:
        if all("remark" in each.signs or "wordless" in each.signs for each in region.stretches):
            return None
        # The line at fault is neither a heading nor one that fits a form, if there is any other.
        at = min(
            region.stretches, key=lambda each: ("heading" in each.signs, not self._block_at[each.start].is_open)
        ).start
        block = self._block_at[at]
        if not region.readings[0].meanings and block.drafts and self._is_put_off(region):
            return Doubted(at, TAKEN_BACK(typed=excerpt(self._typed(region.places))))
        if guard := next(guards(region, self.left), None):
            is_misspelt = block.problem and block.problem.text in _SLIPS and not region.readings[0].meanings
            return Doubted(guard.at, block.problem) if block.problem and is_misspelt else guard
        if block.problem and block.problem.text is refusals.MEASURE and region.readings[0].meanings:
            return Doubted(at, block.problem)
        if block.problem and block.problem.text is refusals.ANOTHERS_DEED and self.left.odd_numbers(region.places):
            return Doubted(at, block.problem)
        is_doubted = is_doubtful(region, self.left) and not _is_confirmed(region, block)
        is_doubted = is_doubted or self._is_out_of_place(region, block)
        return Doubted(at, self._why(region)) if is_doubted else None

    def _is_put_off(self, region: Region) -> bool:
        """An exact line that looks like talk to the weights has no meaning for the guards to look at."""
        below = self.search.stretches.all[region.stretches[-1].index + 1 :]
        is_plain = any("called off" in each.signs for each in region.stretches)
        return not is_plain and any("putting off" in each.signs and "hedge" not in each.signs for each in below)

    def _is_out_of_place(self, region: Region, block: Block) -> bool:
        """Between #orders and #end, a line with no order is a question."""
        is_a_remark = any(each.signs & {"total", "heading"} for each in region.stretches)
        return self.is_strict and block.is_open and not is_a_remark and self._is_all_talk(block)

    def _is_all_talk(self, block: Block) -> bool:
        stretches = (each for each in self.search.stretches.all if self._block_at[each.start] is block)
        return not block.drafts and not any(map(self.left.is_in_use, stretches))

    def means_no_order(self) -> bool:
        """It says that it passes, or calls its orders off."""
        is_called_off = any("called off" in stretch.signs for stretch in self.search.stretches.all)
        return is_called_off or bool(self.prose.find(PASSING))

    def totals(self) -> Iterator[Total]:
        return totals.totals(self.left)

    def kept(self) -> Iterator[Total]:
        return totals.kept(self.left)

    def _may_be_owned(self, piece: Piece) -> bool:
        return "remark" not in self.search.stretches.at[piece.start].signs

    def _rewrite(self, block: Block, region: Region, doubt: Doubted | None) -> None:
        best = region.readings[0]
        line, typed = self.prose.line_number(region.places.start), self._typed(region.places)
        if doubt:
            readings = offered(region, doubt, self.left)
            talk_at = next((nth for nth, each in enumerate(readings) if not each.meanings), None)
            options = [self._plans(reading) for reading in readings if reading.meanings]
            block.drafts.append(
                Draft(
                    self.prose.line_number(doubt.at), typed, options, doubt.why, talk_at, is_loose=True, scan=self.prose
                )
            )
            return
        for meaning in best.meanings:
            plans, number = self._plans(Reading(1, (meaning,))), self.prose.line_number(meaning.start)
            said = self._typed(range(meaning.start, meaning.end))
            block.drafts.append(Draft(number, said, [plans], is_loose=True, scan=self.prose))
        if not best.meanings and any(map(str.isalnum, typed)) and self.left.used.isdisjoint(region.places):
            block.skipped.append((line, typed))

    def _plans(self, reading: Reading) -> list[Plan]:
        """Each with a note of what was taken for granted."""
        return [self._noted(meaning, plan) for meaning in reading.meanings for plan in meaning.planned.plans]

    def _noted(self, meaning: Meaning, plan: Plan) -> Plan:
        keys = [key.rstrip("+") for key in meaning.way.assumed if key != "count"]
        names = [name for key in keys if (name := refusals.label(self.prose, frozenset([key])))]
        order, typed = dict(plan.order), excerpt(self._typed(range(meaning.start, meaning.end)))
        notes = [*plan.notes, *(TAKEN(typed=typed, label=name, order=order) for name in names[:1])]
        return replace(plan, order=order, notes=notes, is_unnamed="name" in keys)

    def _why(self, region: Region) -> Message:
        """The likeliest cause of a doubt that no guard names."""
        best, typed = region.readings[0], excerpt(self._typed(region.places))
        signs = {sign for stretch in region.stretches for sign in stretch.signs}
        if not best.meanings:
            return self._block_at[region.places.start].problem or why_not_talk(region, self.left)
        if not signs.isdisjoint(("taken back", "corrected")):
            return (CORRECTED if "corrected" in signs else TAKEN_BACK)(typed=typed)
        if lacking := [
            (each, key) for each in best.meanings for key in each.way.assumed if key not in ("count", "name")
        ]:
            return lack(*lacking[0], self.left)
        if odd := [each for each in self.left.numbers(region.places) if not self.left.is_explained(each)]:
            return refusals.UNREAD(typed=excerpt(self.prose.typed(odd[0].start, odd[0].end)))
        has_a_rival = any(each.meanings and each.chance > best.chance / 20 for each in region.readings[1:2])
        return (SEVERAL if has_a_rival else refusals.UNSURE)(typed=typed)

    def _typed(self, places: range) -> str:
        return self.prose.said(places.start, places.stop)


def _is_confirmed(region: Region, block: Block) -> bool:
    """The exact forms read the whole line so, and the weights are sure of the same."""
    best, exact = region.readings[0], [order for draft in block.drafts for order in draft.orders]
    # A price that is shown may be read as the same order again.
    alike = (each for each in region.readings if len(each.plans) >= len(exact))
    chance = sum(each.chance for each in alike if all(plan.order in exact for plan in each.plans))
    return bool(exact) and chance > SURE and [plan.order for plan in best.plans] == exact
