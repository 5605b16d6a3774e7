"""Dice secrets, their commitments, and fingerprints."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ...core import limits
from ...core.text import Text
from .campaign import Lasting

Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
StepName = Literal[
    "creation",
    "resolution",
    "ruling",
    "annulment",
    "rollback",
    "reveal",
    "handover",
    "declassification",
    "closing",
    "reopening",
]
# The steps in which the rules run, or a ruling of theirs is undone.
PLAYED = ("creation", "resolution", "ruling", "annulment")


class DiceSeeded(Lasting):
    first_turn: int
    seed: str

    says = Text("The dice are seeded from turn {first_turn:plain}.", "Задано зерно кубиков с хода {first_turn:plain}.")


class DiceInherited(Lasting):
    """A fork holds the secrets of the turns that its source resolved, but never its source's seed."""

    secret: Digest

    says = Text(
        "The coming turn keeps the real game's dice.", "У предстоящего хода те же кубики, что и в настоящей игре."
    )


class DiceCommitted(Lasting):
    commitment: Digest

    says = Text(
        "The commitment to the coming turn's dice: {commitment}.", "Хеш кубиков предстоящего хода: {commitment}."
    )


class SecretRevealed(Lasting):
    secret: Digest

    says = Text("The turn's dice secret is revealed: {secret}.", "Раскрыт секрет кубиков этого хода: {secret}.")


class SaltDealt(Lasting):
    """Opens its viewer's commitment in the fingerprint that follows."""

    salt: Digest

    says = Text("The salt of the next fingerprint: {salt}.", "Соль следующего отпечатка: {salt}.")


class FingerprintPosted(Lasting):
    step: StepName
    previous: Digest
    log: Digest
    public: Digest
    public_salt: Digest
    countries: Annotated[dict[str, Digest], Field(max_length=limits.COUNTRIES)]
    fingerprint: Digest

    says = Text("Fingerprint: {fingerprint}.", "Отпечаток: {fingerprint}.")
