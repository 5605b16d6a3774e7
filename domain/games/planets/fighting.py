"""The rounds of one battle: each squad moves, and then may attack once."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.events import Event, Events, Told
from ...core.outcomes import DieRolled
from ...core.quantities import Number, thousandths
from .events.battles import (
    GunsFired,
    LossesCounted,
    MeleeTied,
    MeleeWon,
    RoundBegan,
    RoundEvent,
    SideDefeated,
    SquadDestroyed,
    SquadHit,
    SquadMoved,
    TargetStruck,
)
from .events.squads import SightLost
from .field import Cell, Field, cell_of, distance, least_distance, walk
from .orders import BattleOrder, Maneuver, Tactics
from .sight import countries_among
from .world import REBELS, GalaxyTurn, Planet, Squad

# By the side that gave it, the squad's id, and the round of a maneuver or None for tactics.
BattleOrders = Mapping[tuple[str, str, int | None], BattleOrder]


class Battle:
    def __init__(self, turn: GalaxyTurn, planet: Planet, squads: Sequence[Squad]) -> None:
        """The squads have their positions, and are in their order of acting."""
        self.turn = turn
        self.planet = planet
        self.round = 0
        self.squads = squads
        self.field = Field(squads)
        self.soldiers = {squad.id: turn.world.soldier(squad) for squad in squads}
        self.sides = {squad.side for squad in squads}
        self._audience = countries_among(self.sides)
        # The size at the last count of losses, of each squad that has been hit since.
        self._counted: dict[str, int] = {}

    @property
    def over(self) -> bool:
        return len(self.sides) == 1

    def fight(self, rounds: range, orders: BattleOrders) -> Events:
        for round in rounds:
            self.round = round
            yield self._tell(RoundBegan(planet=self.planet.id, round=self.round))
            for squad in self.squads:
                if squad.size:
                    key = (squad.side, squad.id)
                    yield from self._act(squad, orders.get((*key, self.round)) or orders.get((*key, None)))
                if self.over:
                    return
        yield from self._count_losses()

    def _act(self, squad: Squad, order: BattleOrder | None) -> Events:
        if isinstance(order, Maneuver):
            return self._maneuver(squad, order)
        if not self._can_attack(squad):
            return ()
        if isinstance(order, Tactics) and order.stance == "hold":
            return self._attack_in_range(squad, [cell_of(squad)], order)
        return self._advance(squad, order)

    def _can_attack(self, squad: Squad) -> bool:
        return self.soldiers[squad.id].armed and squad.shots != 0

    def _maneuver(self, squad: Squad, order: Maneuver) -> Events:
        soldier, start = self.soldiers[squad.id], cell_of(squad)
        path = walk(start, (order.to[0], order.to[1]) if order.to else start, soldier.speed)
        yield from self._move(squad, path, order)
        if self._can_attack(squad):
            yield from self._attack_in_range(squad, path if soldier.fly_by else path[-1:], order)

    def _advance(self, squad: Squad, order: BattleOrder | None) -> Events:
        soldier, start = self.soldiers[squad.id], cell_of(squad)
        target = self.field.enemy(squad.side, order.target if order else None)
        enemy = target or self.field.nearest_enemy(squad.side, [start])
        path = walk(start, cell_of(enemy), soldier.speed, until=soldier.range)
        yield from self._move(squad, path, order)
        if (away := distance(path[-1], cell_of(enemy))) <= soldier.range:
            yield from self._attack(squad, enemy, away, order)
            if soldier.fly_by and not self.over:
                yield from self._move(squad, walk(path[-1], start, soldier.speed - (len(path) - 1)), order)

    def _move(self, squad: Squad, path: Sequence[Cell], order: BattleOrder | None) -> Events:
        if len(path) > 1:
            self.field.lift(squad)
            yield self._of(squad, SquadMoved, order, start=list(path[0]), end=list(path[-1]))
            self.field.place(squad)

    def _attack_in_range(self, squad: Squad, path: Sequence[Cell], order: BattleOrder) -> Events:
        """Its target if that is in range, or else the nearest enemy in range."""
        for enemy in (self.field.enemy(squad.side, order.target), self.field.nearest_enemy(squad.side, path)):
            if enemy and (away := least_distance(path, cell_of(enemy))) <= self.soldiers[squad.id].range:
                return self._attack(squad, enemy, away, order)
        return ()

    def _attack(self, squad: Squad, enemy: Squad, away: int, order: BattleOrder | None) -> Events:
        ranged = self.soldiers[squad.id].ranged
        return self._shoot(squad, enemy, away, order) if ranged else self._melee(squad, enemy, order)

    def _shoot(self, squad: Squad, enemy: Squad, away: int, order: BattleOrder | None) -> Events:
        soldier, die = self.soldiers[squad.id], self._roll(squad, "attack")
        harm = thousandths(die.value * squad.size * soldier.attack * soldier.damage)
        shot = {"target": enemy.id, "distance": away, "roll": die.value, "attack": soldier.attack}
        power = {"size": squad.size, "damage": soldier.damage, "harm": harm}
        yield self._tell(die)
        if squad.shots is None:
            yield self._of(squad, TargetStruck, order, **shot, **power)
        else:
            yield self._of(squad, GunsFired, order, **shot, **power, shots=squad.shots - 1)
        yield from self._wound(enemy, harm)

    def _melee(self, squad: Squad, enemy: Squad, order: BattleOrder | None) -> Events:
        ours, theirs = self._roll(squad, "attack"), self._roll(squad, "defence")
        attack, defence = self.soldiers[squad.id].attack, self.soldiers[enemy.id].attack
        clash = {"roll": ours.value, "attack": attack, "target_roll": theirs.value, "target_attack": defence}
        yield self._tell(ours)
        yield self._tell(theirs)
        lead: Number = ours.value * attack - theirs.value * defence
        if not lead:
            yield self._of(squad, MeleeTied, order, target=enemy.id, **clash)
            return
        winner, loser = (squad, enemy) if lead > 0 else (enemy, squad)
        margin, damage = max(lead, -lead), self.soldiers[winner.id].damage
        harm = thousandths(margin * winner.size * damage)
        blow = {"winner": winner.id, "margin": margin, "size": winner.size, "damage": damage, "harm": harm}
        yield self._of(squad, MeleeWon, order, target=enemy.id, **clash, **blow)
        yield from self._wound(loser, harm)

    def _wound(self, squad: Squad, harm: Number) -> Events:
        """Each full `hp` of wounds kills one soldier."""
        hp = self.soldiers[squad.id].hp
        killed, wounds = divmod(squad.wounds + harm, hp)
        killed, wounds = (killed, wounds) if killed < squad.size else (squad.size, 0)
        if killed:
            self._counted.setdefault(squad.id, squad.size)
        left = {"size": squad.size - killed, "wounds": wounds}
        yield self._of(squad, SquadHit, harm=harm, old_wounds=squad.wounds, hp=hp, killed=killed, **left)
        if not squad.size:
            self.field.lift(squad)
            yield self._of(squad, SquadDestroyed)
            if not self.field.holds(squad.side):
                yield from self._defeat(squad.side)

    def _defeat(self, side: str) -> Events:
        """A side with no squad left sees no more of the battle."""
        yield from self._count_losses()
        yield self._tell(SideDefeated(planet=self.planet.id, side=side, round=self.round))
        self.sides.remove(side)
        self._audience = countries_among(self.sides)
        if side != REBELS:
            yield SightLost(country=side, squads=sorted(self.field.squads)).to(side)

    def _count_losses(self) -> Events:
        for squad in self.squads:
            if before := self._counted.pop(squad.id, 0):
                yield self._of(squad, LossesCounted, before=before, lost=before - squad.size)

    def _roll(self, squad: Squad, purpose: str) -> DieRolled:
        label = f"battle/{self.planet.id}/{self.round}/{squad.id}/{purpose}"
        return self.turn.dice.roll(label, self.planet.rules.battle_die)

    def _of(self, squad: Squad, kind: type[RoundEvent], order: BattleOrder | None = None, /, **fields: Any) -> Told:
        """What a squad does or suffers in this round."""
        told = self._tell(kind(squad=squad.id, planet=self.planet.id, round=self.round, **fields))
        return told.because(order) if order else told

    def _tell(self, event: Event) -> Told:
        return Told(event, self._audience)
