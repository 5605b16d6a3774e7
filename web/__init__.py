"""The web table: a second thin front end on Campaign.

server → app → prefix → guard → shares → seats → api or pages → table
"""

from collections.abc import Sequence

from letopis.replay.front import Language

from .limits import USUAL, SeatLimits


def serve(
    games: Sequence[str],
    host: str,
    port: int,
    language: Language | None = None,
    limits: SeatLimits = USUAL,
    site: str | None = None,
) -> None:
    """Run the site until it is interrupted."""
    # FastAPI takes longer to import than most commands take to run.
    from .server import run

    run(games, host, port, language, limits, site)
