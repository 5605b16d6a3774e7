"""A new campaign, from its setup."""

import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from letopis.domain.common.resolution import read_setup
from letopis.domain.common.running.campaign import FORMAT, CampaignCreated, SetupFiled, TimeZoneNamed
from letopis.domain.common.running.proofs import DiceSeeded
from letopis.domain.core.errors import Invalid, UsageError
from letopis.domain.core.models import AT, Json, plain
from letopis.domain.core.names import unfit_names
from letopis.domain.core.setup import Setup, folded
from letopis.domain.core.text import Text
from letopis.domain.games import game_named, game_names
from letopis.projections.folds import Folds
from letopis.projections.times import zone_named

from .. import playing
from ..inputs import parsing
from .step import Step

NOT_A_SETUP = Text(
    "a setup must name its game, one of {games}{@:; `letopis init nations` prints an example|}",
    "в настройках должна быть указана игра (game): {games}{@:; образец печатает `letopis init nations`|}",
)
BAD_SEED = Text("seed must be text, in quotes, and not empty", "seed должен быть непустым текстом в кавычках")

SetupSource = Mapping[str, Any] | str | bytes


class Plan(NamedTuple):
    setup: Setup
    rules_version: int
    # None, unless the GM chose one.
    seed: str | None
    zone: str | None = None

    @property
    def filed(self) -> dict[str, Any]:
        """As the log holds it: in full, so that no later default can change it."""
        written: dict[str, Any] = plain(self.setup)
        return written


def plan(source: SetupSource) -> Plan:
    """Read a setup: data, or the text of a TOML or JSON file."""
    written = (
        parsing.as_data(dict(source)) if isinstance(source, Mapping) else parsing.read_setup(parsing.text_of(source))
    )
    if not isinstance(written, dict) or "game" not in written:
        raise Invalid(NOT_A_SETUP(games=game_names()))
    seed = written.pop("seed", None)
    if seed is not None and not (isinstance(seed, str) and seed):
        raise Invalid(BAD_SEED())
    zone = _zone(written.pop("timezone", None))
    game = game_named(folded(written["game"]) if isinstance(written["game"], str) else written["game"])
    written |= {"game": game.name, "title": None if written.get("title") == "" else written.get("title")}
    setup = read_setup(game, written)
    for fault in unfit_names({country.id: country.names for country in setup.countries}, {}):
        raise Invalid(fault)
    return Plan(setup, game.version, seed, zone)


def found(step: Step, plan: Plan) -> None:
    setup, turn = plan.setup, plan.setup.turns_played()
    step.present = Folds()
    outcomes = playing.begin(step.present, plan.filed, plan.rules_version)
    about: Json = {"game": setup.game, "title": setup.title, "language": setup.language}
    step.add(CampaignCreated(id=new_id(), format=FORMAT, **about, forked_from=None).to_all(), turn)
    step.add(SetupFiled(setup=plan.filed, rules_version=plan.rules_version).to_gm(), turn)
    if plan.zone:
        step.add(TimeZoneNamed(zone=plan.zone).to_all(), turn)
    step.add(DiceSeeded(first_turn=turn + 1, seed=plan.seed or new_seed()).to_gm(), turn)
    step.add_all(outcomes, turn)
    step.commit_to_dice(turn + 1)
    step.post_fingerprint("creation", turn)


def new_id() -> str:
    return secrets.token_hex(16)


def new_seed() -> str:
    return secrets.token_hex(32)


def _zone(written: Any) -> str | None:
    try:
        return None if written in (None, "") else str(zone_named(str(written)))
    except UsageError as unknown:
        raise Invalid(AT(place="timezone", problem=unknown.message)) from None
