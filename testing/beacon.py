"""A beacon of the tests' own, which signs any round at once. No test asks a real one."""

import time
from hashlib import sha256
from typing import Any

from py_arkworks_bls12381 import G2Point, Scalar

from letopis.campaign.beacon.signatures import SCHEME, message


class OwnBeacon:
    def __init__(self, secret: int = 7, period: int = 1, genesis_time: int | None = None) -> None:
        self._secret = Scalar(secret)
        key = (G2Point() * self._secret).to_compressed_bytes()
        self.info: dict[str, Any] = {
            "public_key": key.hex(),
            "period": period,
            "genesis_time": int(time.time()) - 1_000 if genesis_time is None else genesis_time,
            "hash": sha256(key).hexdigest(),
            "schemeID": SCHEME,
        }

    def round(self, number: int) -> dict[str, Any]:
        signature = (message(number) * self._secret).to_compressed_bytes()
        return {"round": number, "randomness": sha256(signature).hexdigest(), "signature": signature.hex()}
