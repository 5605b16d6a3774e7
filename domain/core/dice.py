"""Seeded dice. A roll depends on its label alone, so a corrected order elsewhere never changes it."""

import hashlib
import hmac
from dataclasses import dataclass

from .outcomes import DieRolled


def secret(seed: str, turn: int) -> str:
    return hmac.digest(seed.encode(), f"turn/{turn}".encode(), "sha256").hex()


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


@dataclass(frozen=True, slots=True)
class Dice:
    secret: str
    salt: str = ""

    def roll(self, label: str, sides: int) -> DieRolled:
        """The roll is an event, which the rule tells to those who may see it."""
        digest = hmac.digest(bytes.fromhex(self.secret), f"{self.salt}/{label}".encode(), "sha256")
        return DieRolled(label=label, sides=sides, value=1 + int.from_bytes(digest, "big") % sides)
