"""What two games may differ in though a viewer can tell them apart in nothing: salted hashes, times and ids."""

import re

from letopis.replay import Campaign

RANDOM = re.compile(r"[0-9a-f]{32,}|\d{4}-\d\d-\d\dT[\d:.]+Z")


def masked(text: str | bytes) -> str:
    return RANDOM.sub("…", text if isinstance(text, str) else text.decode())


def masked_export(campaign: Campaign, viewer: str) -> list[str]:
    return [masked(line) for line in campaign.lines(viewer)]
