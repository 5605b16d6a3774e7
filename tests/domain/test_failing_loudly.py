"""A slip in a game's code raises where it is made."""

from fractions import Fraction
from typing import Annotated

import orjson
import pytest

from letopis.domain.common.outcomes import FigureAdjusted, GameFinished
from letopis.domain.core.orders import country_fields
from letopis.domain.kit import AnyCountry, Event, Order, OtherCountry, State, Text, free
from letopis.store.records import BodyTranscoder
from support.specimens import SPECIMENS
from support.table import Table

TOPIC_PREFIX = "common"


@pytest.mark.parametrize("path", [("countries", "a", "tresury"), ("countries", "b", "treasury"), ("lands", "a")])
@pytest.mark.parametrize(("change", "by"), [("add", 10), ("set", 10), ("include", ["b"]), ("exclude", ["b"])])
def test_a_mistyped_path_raises_for_the_gm_and_is_passed_over_for_a_player(path, change, by):
    tree = {"countries": {"a": {"treasury": 5}}}
    with pytest.raises(LookupError, match=".".join(path)):
        getattr(State(tree, omniscient=True), change)(path, by)
    getattr(State(tree), change)(path, by)
    assert tree == {"countries": {"a": {"treasury": 5}}}


def test_a_rule_cannot_assign_a_figure():
    world = Table(SPECIMENS["planets"].setup).world()
    planet = next(iter(world.planets.values()))
    for thing, figure in ((world.living[0], "credits"), (planet, "tax"), (world, "turn"), (world, "rules")):
        with pytest.raises(AttributeError, match="yield an event"):
            setattr(thing, figure, 7)
        with pytest.raises(AttributeError):
            delattr(thing, figure)


def test_an_event_cannot_take_the_topic_of_its_parent_or_of_a_namesake():
    with pytest.raises(TypeError, match="GameFinished"):

        class GameDrawn(GameFinished):
            pass

    with pytest.raises(TypeError, match="both have an event"):

        class TurnEnded(Event):
            says = Text("Again.")


def test_an_order_must_say_what_it_costs():
    with pytest.raises(TypeError, match="must say what it costs"):

        class Feast(Order):
            kind = "feast"


def test_an_events_own_json_is_that_of_the_log():
    event = FigureAdjusted(path=("a", "b"), before=Fraction(1, 2), after=2**70, reason="so")
    logged = orjson.loads(BodyTranscoder().encode(event))
    assert logged["before"] == "0.5"
    assert orjson.loads(event.model_dump_json()) == event.model_dump(mode="json") == logged
    assert FigureAdjusted.model_validate_json(event.model_dump_json()) == event


def test_a_country_field_is_known_by_its_type_alone():
    class Meet(Order):
        kind = "meet"
        cost = free

        host: AnyCountry
        guests: list[OtherCountry] | None = None
        toast: Annotated[str, "a country"] = ""

    assert (country_fields(Meet), country_fields(Meet, others_only=True)) == (["host", "guests"], ["guests"])
