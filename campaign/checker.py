"""check.html, which lies beside the top folders both in the repository and once Letopis is installed."""

from functools import cache
from pathlib import Path

CHECKER = "check.html"


@cache
def checker() -> bytes:
    return (Path(__file__).parents[1] / CHECKER).read_bytes()
