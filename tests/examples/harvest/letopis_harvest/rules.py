"""The turn of Harvest, and its bot."""

from collections.abc import Iterator

from letopis.domain.kit import Chance, CountrySetup, Events, GameFinished, Json, RankingsPublished, Style, Turn, places

from .events import BarnFilled, BarnRobbed, ClearingPaid, CropReaped, FarmFounded, FieldsCleared, LootTaken
from .world import Clear, Raid, Valley


def admit(world: Valley, country: CountrySetup) -> Events:
    yield FarmFounded(country=country.id).to_all()
    yield BarnFilled(country=country.id, grain=world.rules.start_grain).privately()


def clear(turn: Turn[Valley]) -> Events:
    for order in turn.orders(Clear):
        price = order.fields * turn.world.rules.field_price
        yield ClearingPaid(country=order.author, grain=-price).privately().because(order)
        yield FieldsCleared(country=order.author, fields=order.fields).to_all().because(order)


def raid(turn: Turn[Valley]) -> Events:
    """A raider takes a d6 of grain, and the victim never learns who it was."""
    for order in turn.orders(Raid):
        roll = turn.dice.roll(f"raid/{order.author}/{order.target}", 6)
        loot = min(roll.value, turn.world.countries[order.target].grain)
        yield roll.to(order.author)
        yield LootTaken(country=order.author, target=order.target, grain=loot).privately().because(order)
        yield BarnRobbed(country=order.target, grain=-loot).privately()


def reap(turn: Turn[Valley]) -> Events:
    for farm in turn.world.living:
        yield CropReaped(country=farm.id, fields=farm.fields, grain=farm.fields * farm.rules.crop).privately()


def victory(turn: Turn[Valley]) -> Events:
    if turn.number >= turn.world.rules.turns:
        yield GameFinished(winners=turn.world.leaders()).to_all()


def publish(world: Valley) -> Events:
    yield RankingsPublished(rankings={"fields": places(world.scores())}).to_all()


def bot(world: Valley, id: str, style: Style, chance: Chance) -> Iterator[Json]:
    affordable = world.countries[id].grain // max(world.rules.field_price, 1)
    if fields := chance.randint(0, affordable) if style == "random" else affordable:
        yield {"order": "clear", "fields": fields}
    others = [farm.id for farm in world.living if farm.id != id and not farm.retired]
    if style in ("raider", "random") and others:
        yield {"order": "raid", "target": chance.choice(others)}
