"""A labelled message as a lattice: every order that its words may mean, and which of those its label has."""

from fractions import Fraction
from typing import NamedTuple

from letopis.campaign.inputs.lemmas import lemmas, look_up
from letopis.domain.core.models import plain
from letopis.domain.core.quantities import Number
from letopis.domain.notation.drafting import Drafting
from letopis.domain.notation.drafts import Plan, binds_of
from letopis.domain.notation.layout import lay_out
from letopis.domain.notation.loose.filling import Filling
from letopis.domain.notation.loose.frames import Frames
from letopis.domain.notation.loose.message import LooseMessage, search_of
from letopis.domain.notation.questions import Interview
from letopis.domain.notation.reader import Reader
from letopis.domain.notation.trials import Trials

from .doubting import seen
from .fitting import paths

# So many ways of saying each labelled order are kept.
MOST_WAYS = 20
# A label may leave these out.
OPTIONAL = ("level", "weapon_level")


class Edge(NamedTuple):
    start: int
    end: int
    # Each is a label with its clues.
    evidence: tuple
    # For each of its orders, the bits of the labelled ones that it may be. None if one of them is not in the label.
    masks: tuple | None


class Label:
    """The orders that a message means, cut into the smallest parts that a frame can give."""

    def __init__(self, trials, orders, free):
        self.game, self.trials, self.orders, self.free = trials.game, trials, plain(orders), free
        self.parts = [part for order in plain(orders) for part in self.parts_of(order)]
        self.is_a_pass = not orders

    def parts_of(self, order):
        kind, notation = order["order"], self.game.notation
        fields = self.game.kinds[kind].model_fields if kind in self.game.kinds else {}
        said = {key: value for key, value in order.items() if key not in fields or value != fields[key].default}
        if kind in (*notation.merged, *notation.everyday.joined):
            return [{"order": kind, key: value} for key, value in binds_of(said) if key != "order"]
        return [said]

    def masks(self, plans):
        found = []
        for plan in plans:
            if self.is_a_pass and plan.order["order"] == "pass":
                continue
            if (
                plan.is_copy
                and not self.masks([Plan(plan.order)])
                and plan.order.keys() in [part.keys() for part in self.parts]
            ):
                continue  # The author wrote another sum for this line.
            order = plan.order | {key: ... for key in plan.rests if self._may_be_the_rest(plan, key)}
            found += [
                sum(1 << bit for bit, part in enumerate(self.parts) if self._is(part, each))
                for each in self.parts_of(order)
            ]
        return tuple(found) if all(found) else None

    def _may_be_the_rest(self, plan, key):
        """Its amount waits for the other orders, so it is right if the label leaves nothing over."""
        if plan.rests[key].of_rest and plan.order["order"] in (*self.game.notation.merged, "attack", "recruit"):
            return True
        prices, spent = self.trials.prices(plan.order, key), self.trials.spent(self.orders)
        return any(self.trials.held(purse) - spent.get(purse, 0) < price for purse, price in prices.items())

    def take(self, plans):
        """Takes out those that were read exactly."""
        for plan in plans:
            for mask in (self.masks([plan]) or ())[:1]:
                del self.parts[(mask & -mask).bit_length() - 1]

    def _is(self, meant, read):
        keys = {key for key in (*meant, *read) if f"{meant['order']}.{key}" not in self.free}
        keys -= {key for key in OPTIONAL if key not in meant}
        if self.game.notation.inflected:  # Its labels spell defaults out.
            keys -= {key for key in meant if key not in read and meant[key] in (0, 1)}
        return meant["order"] == read["order"] and all(_same(meant.get(key), read.get(key), key) for key in keys)

    def allows(self, sense, piece):
        values = {
            each for part in self.parts if part["order"] == sense.kind for bind in binds_of(part) for each in bind
        }
        numbers = {_number(value) for value in values}
        for key, value in piece.binds:
            if (
                key[0] == "_"
                or f"{sense.kind}.{key}" in self.free
                or (sense.rule.form.finish and key in ["$", "price"])
            ):
                continue
            if (
                type(value) is str
                and value not in values
                and value != "*"
                and not (key == "members+" or key == "target")
            ):
                return False
            is_figure = isinstance(value, Number) and type(value) is not bool and key not in OPTIONAL
            if is_figure and value != 1 and numbers.isdisjoint(value * scale for scale in (1, 10**3, 10**6)):
                return False
        return True


def _number(value):
    try:
        return Fraction(value)
    except (ValueError, TypeError, ZeroDivisionError):
        return None


def _same(meant, read, key):
    if read is ...:
        return True
    if isinstance(meant, list) and isinstance(read, list):
        return meant == read if key == "to" and type(meant[0]) is int else sorted(meant) == sorted(read)
    if (size := _number(read)) is not None and type(read) is not bool:
        # A sum that is far too small is asked about later.
        return _number(meant) == size or (
            size < 1000 and _number(meant) in (size * 10**3, size * 10**6) and key in _SUMS
        )
    return meant == read


_SUMS = ("medicine", "industry", "science", "army", "money", "price")


def prepared(inbox, message, weights):
    """The search over a message, and what its label leaves for that to find."""
    author, game = message["from"], inbox.table.game
    world, orders = inbox.table.world(author), plain(message.get("orders", []))
    named = [
        order
        for order in orders
        if order["order"] in ("design", "propose") and f"{order['order']}.name" not in message.get("free", [])
    ]
    reader, layout = Reader(game, world, author, lemmas, named), lay_out(message["text"])
    drafting = Drafting(reader, layout, Interview({})).read(layout.lines)
    trials = Trials(game, world, author, lambda: inbox.last_orders.get(author, []))
    trials.company = named
    label = Label(trials, [] if is_unclear(message) else orders, message.get("free", []))
    label.take(
        [
            plan
            for block in drafting.blocks
            if block.is_closed
            for draft in block.drafts
            for plan in (*draft.options, [])[0]
        ]
    )
    # What stands under a doubtful heading is asked about apart.
    apart = {line.number for _, _, lines in drafting.apart for line in lines}
    blocks = [block for block in drafting.blocks if not block.is_closed and block.lines[0].number not in apart]
    return LooseMessage(
        blocks, search_of(blocks, reader, look_up, trials, weights, drafting.quoted), is_strict=False
    ) if blocks else None, label


def meant(search, label):
    """The ways to the labelled orders, however unlikely the weights make them."""
    frames = Frames(search.describer, search.weights)
    filling = Filling(search.describer, search.trials, search.weights, {})
    frames.hopeless, filling.reach = -(10**6), 10**6
    frames.kept, frames.kept_alike = 24, 10
    kinds, found = {part["order"] for part in label.parts}, {}
    for sense, pieces in search.pieces.items():
        if sense.kind in kinds:
            allowed = [piece for piece in pieces if label.allows(sense, piece)]
            filling.pieces[sense] = pieces
            for frame in sorted(frames.of(sense, allowed), key=lambda frame: -filling.hope(frame))[:150]:
                for way in filling.ways(frame):
                    if all(label.allows(sense, loan) for loan in way.loans):
                        for meaning in search.tried(frame, way):
                            if masks := label.masks(meaning.planned.plans):
                                found.setdefault(masks, []).append(meaning)
    return [each for ways in found.values() for each in sorted(ways, key=lambda meaning: -meaning.score)[:MOST_WAYS]]


def edges_of(meanings, label, corrections):
    """A guess is right only where nothing that was said gives the same order."""
    masks = _corrected_in_place(meanings, [label.masks(meaning.planned.plans) for meaning in meanings], corrections)
    said = {mask for mask, meaning in zip(masks, meanings, strict=True) if not meaning.way.guessed}
    edges = {}
    for mask, meaning in zip(masks, meanings, strict=True):
        evidence = tuple((name, each.clues) for each in meaning.evidence for name in each.labels if each.clues)
        edges[Edge(meaning.start, meaning.end, evidence, None if meaning.way.guessed and mask in said else mask)] = None
    return list(edges)


def _corrected_in_place(meanings, masks, corrections):
    """A second thought changes the order above it, and is no order. Were both ways right, half of each might win."""
    changed = {
        (corrections[at].at, bits)
        for meaning, mask in zip(meanings, masks, strict=True)
        for piece in meaning.frame.pieces
        for at in range(piece.start, piece.end)
        if at in corrections and piece.is_corrected
        for bits in mask or ()
    }
    return [
        None if any(bits in (mask or ()) and _is_a_restatement(meaning, at) for at, bits in changed) else mask
        for meaning, mask in zip(meanings, masks, strict=True)
    ]


def _is_a_restatement(meaning, at):
    pieces = (*meaning.frame.pieces, *meaning.way.loans)
    return any(each.start <= at < each.end for each in pieces) and not any(each.is_corrected for each in pieces)


class Example(NamedTuple):
    nth: int
    # The bits of all its orders; None if it is unclear.
    full: int | None
    edges: list
    regions: list


def examples(inbox, weights):
    """An unclear message that the rules or a later question would stop anyway teaches nothing."""
    found = []
    for nth, message in enumerate(inbox.messages):
        loose, label = prepared(inbox, message, weights) if message["from"] != "gm" else (None, None)
        if loose and not is_unclear(message):
            full = (1 << len(label.parts)) - 1
            edges = edges_of(loose.meanings, label, loose.search.corrections)
            has_a_guess = any(each.way.guessed for each in loose.left.meanings)
            if full and (has_a_guess or not (edges and paths(edges, 0, full)[0])):
                edges = edges_of(loose.meanings + meant(loose.search, label), label, loose.search.corrections)
            found.append(Example(nth, full, edges, seen(loose, label, edges)))
        elif loose and not (loose.left.overspent or any(map(loose.left.is_repeated, loose.left.plans))):
            found.append(Example(nth, None, [], seen(loose, label, [])))
    return found


def is_unclear(message):
    return message.get("unclear") or "refused_line" in message
