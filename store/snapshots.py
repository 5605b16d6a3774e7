"""Snapshots: the index and every viewer's part of the state, at a fingerprint. They are only a cache."""

import json
import zlib
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

import orjson

from letopis.domain.core.quantities import SAFE_INTEGER, write_number
from letopis.domain.core.state import Tree
from letopis.projections.folds import Folds

from .index import CampaignIndex

# No country can have this id.
INDEX = "(ledger)"
# Raise it when the shape of a state or of the index changes: older snapshots then count as damaged, and are rebuilt.
SHAPE = 1

Parts = Mapping[str, bytes]


def take(index: CampaignIndex, folds: Folds) -> Parts:
    return {**of_folds(index.fingerprint, folds), INDEX: _packed(index.fingerprint, INDEX, orjson.dumps(index.saved()))}


def of_folds(fingerprint: str, folds: Folds) -> Parts:
    return {name: _packed(fingerprint, name, _written(part)) for name, part in folds.parts().items()}


def intact(fingerprint: str, name: str, part: object) -> bool:
    return isinstance(part, bytes) and _packed(fingerprint, name, part[4:]) == part


def read(part: bytes) -> Tree:
    # orjson would read a long integer as a float.
    tree: Tree = json.loads(part[4:], parse_float=_fraction)
    return tree


@lru_cache(maxsize=4)
def shared(part: bytes) -> Tree:
    """The same, for those who only read it. One command asks for the public part several times."""
    return read(part)


def folds_in(parts: Parts) -> Folds:
    return Folds({name: read(part) for name, part in parts.items() if name != INDEX})


def _packed(fingerprint: str, name: str, data: bytes) -> bytes:
    return zlib.crc32(f"{SHAPE} {fingerprint} {name} ".encode() + data).to_bytes(4, "big") + data


def _written(part: Tree) -> bytes:
    try:
        return orjson.dumps(part, _literal, orjson.OPT_SORT_KEYS)
    except TypeError:
        return orjson.dumps(_with_long_integers(part), _literal, orjson.OPT_SORT_KEYS)


def _literal(number: int | Fraction) -> orjson.Fragment:
    """A ratio with no end of decimals has an `e` for its slash, which keeps it a number in JSON."""
    return orjson.Fragment(str(write_number(number)).replace("/", "e"))


def _fraction(literal: str) -> Fraction:
    return Fraction(literal.replace("e", "/"))


def _with_long_integers(value: Any) -> Any:
    if type(value) is dict:
        return {key: _with_long_integers(item) for key, item in value.items()}
    if type(value) is list:
        return [_with_long_integers(item) for item in value]
    return _literal(value) if type(value) in (int, Fraction) and abs(value) > SAFE_INTEGER else value
