"""The contract that every game must keep, as a pytest suite. It needs `letopis[testing]`: see docs/new-game.md."""

import pytest

pytest.register_assert_rewrite(__name__ + ".contract", __name__ + ".whole_game")

from .contract import Contract  # noqa: E402  (its asserts must be rewritten)
from .specimen import Specimen, play  # noqa: E402

__all__ = ["Contract", "Specimen", "play"]
