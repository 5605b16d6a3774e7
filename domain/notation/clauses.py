"""One order out of a line: every way to read it by every form, of which only the longest count."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .grammar import HEAD, HEAD_KEY, Rule
from .scan import END, Bind, Doubt, Scan
from .tokens import DASH, HYPHEN, REMARK

CONJUNCTIONS = frozenset(["и", "and", "&", "+", "а", "затем", "потом", "then", "плюс", "plus"])
SEPARATORS = CONJUNCTIONS | {",", ".", ":", "=", "|", "→", "(", ")", DASH, HYPHEN}
BOUNDARIES = CONJUNCTIONS | {",", ".", ";", DASH, REMARK}

# Binds that are no keys: they mark off the part that makes an order of its own, and a remark in brackets.
ITEM, ITEM_END, ASIDE = "<item>", "</item>", "<aside>"


class State(NamedTuple):
    at: int
    # The parts that were used, by their bits.
    used: int = 0
    # All that was bound: an entry of the search's trail.
    trail: int = 0
    keys: frozenset[str] = frozenset()
    # The keys that every item has, and that any has.
    in_every: frozenset[str] | None = None
    in_any: frozenset[str] = frozenset()
    # How much was passed over. A reading that takes in more is the better one.
    passed: int = 0


class Candidate(NamedTuple):
    rule: Rule
    binds: list[Bind]
    end: int
    # Where the player's own words begin, if the form ends in them.
    tail: int | None


@dataclass
class Attempt:
    """How far the best reading got, when none got to the end."""

    rule: Rule
    at: int
    missing: list[frozenset[str]]
    began: bool


class Search:
    def __init__(self, scan: Scan, brackets: dict[int, int], inside: set[int], start: int) -> None:
        self.scan, self.brackets, self.inside, self.start = scan, brackets, inside, start
        self.attempt: Attempt | None = None
        self._attempt_rank: tuple[int, ...] = ()
        # Readings share their beginnings, so that a long list is not copied at each step.
        self._entries: dict[tuple[int, Bind], int] = {}
        self._trail: list[tuple[int, Bind]] = [(0, ("", None))]
        self._fillers: dict[int, list[int]] = {}

    def best(self) -> list[Candidate]:
        ends = [
            (self._rank(rule, *end), rule, *end) for rule in self.scan.reader.grammar.rules for end in self._ends(rule)
        ]
        top = max((rank for rank, *_ in ends), default=None)
        return [
            Candidate(rule, self._binds(state.trail), rank[1], tail) for rank, rule, state, tail in ends if rank == top
        ]

    def _rank(self, rule: Rule, state: State, tail: int | None) -> tuple[int, ...]:
        end = state.at if tail is None else self.scan.size
        return rule.is_for(self.scan.reader.author), end, tail or end, -state.passed

    def _ends(self, rule: Rule) -> Iterator[tuple[State, int | None]]:
        waiting = self._beginnings()
        seen = set(waiting)
        while waiting:
            state = waiting.pop()
            complete = False
            if state.trail or state.used:
                self.scan.spend()
                missing = _missing(rule, state)
                self._note(rule, state, missing)
                complete = not missing
            if complete:
                yield from self._end(rule, state)
            for further in self._steps(rule, state, complete):
                if further not in seen:
                    seen.add(further)
                    waiting.append(further)

    def _beginnings(self) -> list[State]:
        """An author may speak of its own country: "Russia attacks …"."""
        subjects = self.scan.reader.grammar.phrase("subject").match(self.scan, self.start)
        return [State(self.start), *(State(end, passed=1) for end, _ in subjects)]

    def _end(self, rule: Rule, state: State) -> Iterator[tuple[State, int | None]]:
        scan, at = self.scan, state.at
        if rule.form.tail and rule.form.tail not in state.keys:
            if scan.word(at) in (":", DASH) and scan.raw[scan.tokens[at].end : scan.tokens[at].end + 300].strip():
                yield state, at
        elif at not in self.inside and scan.word(at - 1) not in CONJUNCTIONS:
            if scan.kind(at) == END or scan.word(at) in BOUNDARIES or scan.tokens[at - 1].dotted:
                yield state, None

    def _steps(self, rule: Rule, state: State, complete: bool) -> Iterator[State]:
        scan, at = self.scan, state.at
        if at >= scan.size:
            return
        for pattern, bit, is_item in rule.parts:
            if not state.used & bit:
                for end, binds in pattern.match(scan, at):
                    if end > at and (further := self._bound(state, end, bit, binds, is_item)):
                        yield further
        yield from (state._replace(at=end) for end in self._after_filler(at))
        word = scan.word(at)
        if word in SEPARATORS and not (complete and rule.form.tail and word in (":", DASH)):
            yield state._replace(at=at + 1)
        if complete and at in self.brackets:
            trail = self._extend(state.trail, (ASIDE, (at, self.brackets[at] + 1)))
            yield state._replace(at=self.brackets[at] + 1, trail=trail, passed=state.passed + 1)

    def _after_filler(self, at: int) -> list[int]:
        if at not in self._fillers:
            self._fillers[at] = [end for end, _ in self.scan.reader.grammar.phrase("filler").match(self.scan, at)]
        return self._fillers[at]

    def _bound(self, state: State, end: int, bit: int, binds: tuple[Bind, ...], is_item: bool) -> State | None:
        """The state after a part, unless it gives a key a second value."""
        binds = _paired(binds)
        single = [key for key, _ in binds if key[-1] != "+" and key != "_"]
        taken = state.keys if is_item else state.keys | state.in_any
        if len(set(single)) < len(single) or not taken.isdisjoint(single):
            return None
        self.scan.spend(len(taken) // 16)
        keys = frozenset(name for key, _ in binds for name in (key, key.partition(".")[0].rstrip("+")))
        trail = state.trail
        for bind in ((ITEM, None), *binds, (ITEM_END, None)) if is_item else binds:
            trail = self._extend(trail, bind)
        if not is_item:
            return state._replace(at=end, used=state.used | bit, trail=trail, keys=state.keys | keys)
        in_every = keys if state.in_every is None else state.in_every & keys
        return state._replace(at=end, trail=trail, in_every=in_every, in_any=state.in_any | keys)

    def _extend(self, trail: int, bind: Bind) -> int:
        entry = self._entries.setdefault((trail, bind), len(self._trail))
        if entry == len(self._trail):
            self._trail.append((trail, bind))
        return entry

    def _binds(self, trail: int) -> list[Bind]:
        binds = []
        while trail:
            trail, bind = self._trail[trail]
            binds.append(bind)
        self.scan.spend(len(binds))
        return binds[::-1]

    def _note(self, rule: Rule, state: State, missing: list[frozenset[str]]) -> None:
        began = bool(state.used & HEAD or (rule.form.cue and state.trail))
        rank = (began, rule.is_for(self.scan.reader.author), state.at, -len(missing))
        if rank > self._attempt_rank:
            self._attempt_rank, self.attempt = rank, Attempt(rule, state.at, missing, began)


def _missing(rule: Rule, state: State) -> list[frozenset[str]]:
    keys = state.keys | state.in_every if state.in_every else state.keys
    return [need for need in rule.needs if need.isdisjoint(keys) and not (state.used & HEAD and HEAD_KEY in need)]


def _paired(binds: tuple[Bind, ...]) -> tuple[Bind, ...]:
    """Put each `{key:…}` in the place of its $."""
    keys = [value for key, value in binds if key == "key"][::-1]
    if not keys:
        return binds
    if doubts := [key for key in keys if isinstance(key, Doubt)]:
        return (("doubt+", doubts[0]),)
    return tuple(
        (key.replace("$", str(keys.pop())) if "$" in key else key, value) for key, value in binds if key != "key"
    )
