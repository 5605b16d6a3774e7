"""One order out of a line: every way to read it by every form, of which only the longest count."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .grammar import HEAD, HEAD_KEY, Rule
from .reader import Passage
from .scan import END, Bind, Doubt
from .tokens import DASH, HYPHEN, REMARK

CONJUNCTIONS = frozenset(["и", "and", "&", "+", "а", "затем", "потом", "then", "плюс", "plus"])
SEPARATORS = CONJUNCTIONS | {",", ".", ":", "=", "|", "→", "(", ")", DASH, HYPHEN}
BOUNDARIES = CONJUNCTIONS | {",", ".", ";", DASH, REMARK}

MOST_IDLE = 16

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
    # Tokens since the last part.
    idle: int = 0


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
    def __init__(self, scan: Passage, brackets: dict[int, int], inside: set[int], start: int) -> None:
        self.scan, self.brackets, self.inside, self.start = scan, brackets, inside, start
        self.attempt: Attempt | None = None
        self._attempt_rank: tuple[int, ...] = ()
        # Readings share their beginnings, so that a long list is not copied at each step.
        self._entries: dict[tuple[int, Bind], int] = {}
        self._trail: list[tuple[int, Bind]] = [(0, ("", None))]
        self._idle: dict[int, list[int]] = {}

    def best(self) -> list[Candidate]:
        """An order that is not this author's to give is read too, so that the check can say so."""
        grammar, author = self.scan.reader.grammar, self.scan.reader.author
        rules = dict.fromkeys(rule for _, forms in self._beginnings for rule in grammar.rules_from(forms))
        return self._best([rule for rule in rules if rule.is_for(author)]) or self._best(
            [rule for rule in rules if not rule.is_for(author)]
        )

    def _best(self, rules: list[Rule]) -> list[Candidate]:
        ends = [(self._rank(state, tail), rule, state, tail) for rule in rules for state, tail in self._ends(rule)]
        top = max((rank for rank, *_ in ends), default=None)
        return [
            Candidate(rule, self._binds(state.trail), rank[0], tail) for rank, rule, state, tail in ends if rank == top
        ]

    def _rank(self, state: State, tail: int | None) -> tuple[int, ...]:
        end = state.at if tail is None else self.scan.size
        return end, tail or end, -state.passed

    def _ends(self, rule: Rule) -> Iterator[tuple[State, int | None]]:
        waiting = [further for state, forms in self._beginnings for further in self._parts(rule, state, forms)]
        seen = set(waiting)
        while waiting:
            state = waiting.pop()
            self.scan.spend()
            missing = _missing(rule, state)
            self._note(rule, state, missing)
            if not missing:
                yield from self._end(rule, state)
            for further in self._steps(rule, state, complete=not missing):
                if further not in seen:
                    seen.add(further)
                    waiting.append(further)

    @cached_property
    def _beginnings(self) -> list[tuple[State, frozenset[str]]]:
        """Where a first part may be. An author may speak of its own country: "Russia attacks …"."""
        subjects = self.scan.reader.grammar.phrase("subject").match(self.scan, self.start)
        states = [State(self.start), *(State(end, passed=1) for end, _ in subjects)]
        for state in states:
            states += [further for further in self._idle_steps(state) if further not in states]
        return [(state, self.scan.forms(state.at)) for state in states]

    def _end(self, rule: Rule, state: State) -> Iterator[tuple[State, int | None]]:
        scan, at = self.scan, state.at
        if rule.form.tail and rule.form.tail not in state.keys:
            if scan.word(at) in (":", DASH) and scan.raw[scan.tokens[at].end : scan.tokens[at].end + 300].strip():
                yield state, at
            elif rule.form.tail_at_once and at < scan.size and not state.idle:
                yield state, at - 1
        elif at not in self.inside and _is_boundary(scan, at):
            yield state, None

    def _steps(self, rule: Rule, state: State, complete: bool) -> Iterator[State]:
        at = state.at
        yield from self._parts(rule, state, self.scan.forms(at))
        if not (complete and rule.form.tail and self.scan.word(at) in (":", DASH)):
            yield from self._idle_steps(state)
        if complete and at in self.brackets and state.idle < MOST_IDLE:
            trail = self._extend(state.trail, (ASIDE, (at, self.brackets[at] + 1)))
            yield state._replace(at=self.brackets[at] + 1, trail=trail, passed=state.passed + 1, idle=state.idle + 1)

    def _parts(self, rule: Rule, state: State, forms: frozenset[str]) -> Iterator[State]:
        for pattern, bit, is_item in rule.parts_from(forms):
            if not state.used & bit:
                for end, binds in pattern.match(self.scan, state.at):
                    if end > state.at and (further := self._bound(state._replace(idle=0), end, bit, binds, is_item)):
                        yield further

    def _idle_steps(self, state: State) -> list[State]:
        """Past a mark, or words that change nothing."""
        if (at := state.at) not in self._idle:
            ends = [end for end, _ in self.scan.reader.grammar.phrase("filler").match(self.scan, at)]
            self._idle[at] = [*ends, at + 1] if self.scan.word(at) in SEPARATORS else ends
        return [state._replace(at=end, idle=state.idle + end - at) for end in self._idle[at] if state.idle < MOST_IDLE]

    def _bound(self, state: State, end: int, bit: int, binds: tuple[Bind, ...], is_item: bool) -> State | None:
        """The state after a part, unless it gives a key a second value."""
        binds = paired(binds)
        single = [key for key, _ in binds if key[-1] != "+" and key not in ("_", ASIDE)]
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


def _is_boundary(scan: Passage, at: int) -> bool:
    stops = scan.kind(at) == END or scan.word(at) in BOUNDARIES or scan.tokens[at - 1].dotted
    return stops and scan.word(at - 1) not in CONJUNCTIONS


def _missing(rule: Rule, state: State) -> list[frozenset[str]]:
    anywhere = state.keys.union(state.in_any, [HEAD_KEY] if state.used & HEAD else [])
    everywhere = state.keys.union(state.in_every or ())
    return [*filter(everywhere.isdisjoint, rule.each_needs), *filter(anywhere.isdisjoint, rule.needs)]


def paired(binds: tuple[Bind, ...]) -> tuple[Bind, ...]:
    """Put each `{key:…}` in the place of its $."""
    keys = [value for key, value in binds if key == "key"][::-1]
    if not keys:
        return binds
    if doubts := [key for key in keys if isinstance(key, Doubt)]:
        return (("doubt+", doubts[0]),)
    return tuple(
        (key.replace("$", str(keys.pop())) if "$" in key else key, value) for key, value in binds if key != "key"
    )
