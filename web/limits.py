"""What a player's own link may ask of the site."""

from dataclasses import dataclass

from letopis.replay.front import Allowance


@dataclass(frozen=True)
class SeatLimits(Allowance):
    # In a minute. The order page checks a draft at most 172 times in one, however the player types.
    requests: int = 600
    # How many of its requests are worked on at once. The others wait their turn.
    workers: int = 1


USUAL = SeatLimits()
