"""The dictionary forms of a Russian word. The dictionary is slow to load, so it waits until it is needed."""

from functools import cache, lru_cache
from typing import Any


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> frozenset[str]:
    """All of them, since one word alone cannot tell "стали" the metal from "стали" the verb."""
    return frozenset(_analyzer().normal_forms(word))


def is_word(word: str) -> bool:
    return bool(_analyzer().word_is_known(word))


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
