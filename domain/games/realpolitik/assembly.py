"""Step 2: the UN's motions and votes. Step 3: blockades."""

from collections import Counter

from ...core.events import Events
from .events.assembly import (
    BlockadeDeclared,
    MotionLapsed,
    MotionPassed,
    MotionProposed,
    SanctionImposed,
    SanctionsLifted,
    VoteCast,
)
from .orders import TERMS, Blockade, Propose, Vote
from .rules import MOST_ROUNDS, Good
from .world import Globe, Move, by_seat


def assembly(turn: Move) -> Events:
    yield from propose(turn)
    yield from vote(turn)
    yield from count_votes(turn.world)


def propose(turn: Move) -> Events:
    proposals = by_seat(turn, Propose)
    proposers = Counter(order.name for order in proposals)
    for order in proposals:
        if proposers[order.name] > 1:
            yield turn.void(order, "name_shared")
        else:
            yield _proposed(turn.world, order).to_all().because(order)


def _proposed(world: Globe, order: Propose) -> MotionProposed:
    terms = TERMS[order.motion_kind]
    return MotionProposed(
        country=order.author,
        name=order.name,
        number=len(world.motions) + 1,
        round=world.round,
        kind=order.motion_kind,
        target=order.target or "",
        goods=_goods(world, order) if "goods" in terms else [],
        rounds=order.rounds if "rounds" in terms else 0,
        text=order.text or "",
    )


def vote(turn: Move) -> Events:
    motions = turn.world.motions
    for order in by_seat(turn, Vote):
        if order.motion in motions and motions[order.motion]["status"] == "open":
            yield VoteCast(country=order.author, motion=order.motion, choice=order.choice).to_all().because(order)
        else:
            yield turn.void(order, "not_open")


def count_votes(world: Globe) -> Events:
    voters = len(world.voters())
    needed = world.votes_needed(voters)
    for name in world.open_motions():
        if (yes := world.yeas(name)) >= needed:
            yield MotionPassed(motion=name, yes=yes, voters=voters, needed=needed).to_all()
            yield from enforce(world, name)


def enforce(world: Globe, name: str) -> Events:
    """A statement binds nobody."""
    motion, next_round = world.motions[name], world.round + 1
    target, goods = motion["target"], motion["goods"]
    if motion["kind"] == "sanction":
        last = _last_round(world, motion["rounds"])
        yield SanctionImposed(
            country=target, motion=name, goods=goods, first_round=next_round, last_round=last
        ).to_all()
    elif motion["kind"] == "lift":
        yield SanctionsLifted(country=target, motion=name, goods=goods, first_round=next_round).to_all()


def lapse(world: Globe, up_to_round: int) -> Events:
    """The open motions that were proposed in that round or earlier."""
    for name in world.open_motions():
        if (proposed_in := world.motions[name]["round"]) <= up_to_round:
            yield MotionLapsed(motion=name, proposed_in=proposed_in, yes=world.yeas(name)).to_all()


def blockades(turn: Move) -> Events:
    for order in turn.orders(Blockade):
        first, last = turn.world.round + 1, _last_round(turn.world, order.rounds)
        ban = BlockadeDeclared(
            country=order.author, goods=_goods(turn.world, order), first_round=first, last_round=last
        )
        yield ban.to_all().because(order)


def _last_round(world: Globe, rounds: int) -> int:
    """Of a ban that begins with the next round. No game outlasts the longest."""
    return world.round + min(rounds, MOST_ROUNDS)


def _goods(world: Globe, order: Propose | Blockade) -> list[Good]:
    """An order that names none means all that this campaign has."""
    return [good for good in order.goods if good in world.rules.goods]
