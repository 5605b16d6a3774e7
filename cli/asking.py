"""A question to the person at the terminal. A script is asked nothing: it finds the warnings in the answer."""

import sys
from collections.abc import Sequence

from letopis.replay import Campaign, Refused
from letopis.replay.front import Text

from .output import warn

GO_ON = Text("Go on? [y/N] ", "Продолжить? [д/Н] ")
DECLINED = Text("as you asked, nothing was done", "как вы и просили, ничего не сделано")
YES = ("y", "yes", "д", "да")


def is_watched() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def confirm(campaign: Campaign, warnings: Sequence[str]) -> None:
    if not warnings or not is_watched():
        return
    for warning in warnings:
        warn(warning)
    print(campaign.say(GO_ON()), end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in YES:
        raise Refused(DECLINED())
