"""drand's scheme: BLS12-381, with the key in G2 and signatures in G1. The library loads only when it is needed."""

from hashlib import sha256
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from py_arkworks_bls12381 import G1Point, G2Point

SCHEME = "bls-unchained-g1-rfc9380"
TAG = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"

Point = TypeVar("Point", "G1Point", "G2Point")


def message(round: int) -> "G1Point":
    from py_arkworks_bls12381 import G1Point

    return G1Point.hash_to_curve(sha256(round.to_bytes(8, "big")).digest(), TAG)


def is_key(public_key: str) -> bool:
    from py_arkworks_bls12381 import G2Point

    return _point(G2Point, public_key) is not None


def is_genuine(public_key: str, round: int, signature: str) -> bool:
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    key, signed = _point(G2Point, public_key), _point(G1Point, signature)
    return key is not None and signed is not None and GT.pairing_check([signed, message(round)], [-G2Point(), key])


def _point(group: type[Point], written: str) -> Point | None:
    """A second spelling of a signature would be a second salt to choose from, and a key of zero signs anything."""
    try:
        point = group.from_compressed_bytes(bytes.fromhex(written))
    except ValueError:
        return None
    return point if point != group.identity() and point.to_compressed_bytes().hex() == written else None
