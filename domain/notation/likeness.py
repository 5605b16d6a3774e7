"""A long sheet is mostly a few lines with other numbers or another text. Each such kind is parsed only twice."""

from ..core.models import Json
from ..core.regex import regex
from .layout import BLANK, untouched
from .lines import LineReading, read_line
from .reader import Passage

_NUMBER = regex(r"(?<![\w.,/-])(?<![0-9] )[1-9][0-9]{0,14}(?![\w.,/-]| [0-9]| [-–—])")

# For each key that follows a number of the line: which number, and by what it is multiplied.
Links = dict[str, tuple[int, int]]


class LikeLines:
    def __init__(self) -> None:
        self._samples: dict[str, tuple[list[int], Json]] = {}
        self._links: dict[str, Links] = {}
        # What comes before a colon, in a statement or a letter, with its order.
        self._lead_ins: dict[str, Json] = {}

    def read(self, scan: Passage) -> LineReading:
        lead_in, _, after = scan.clean.partition(":")
        text = untouched(scan.raw[len(lead_in) + 1 :]).replace(BLANK, "")
        if lead_in in self._lead_ins and after[:1] == " " and text[:1].isalpha():
            return LineReading([self._lead_ins[lead_in] | {"text": text}], has_tail=True)
        shape, numbers = _NUMBER.sub("#", f"{scan.raw}\n{scan.clean}"), list(map(int, _NUMBER.findall(scan.clean)))
        if shape in self._links:
            order = self._samples[shape][1]
            return LineReading([order | {key: numbers[at] * by for key, (at, by) in self._links[shape].items()}])
        reading = read_line(scan)
        if reading.is_whole and len(reading.orders) == 1 and not reading.remarks:
            order = dict(reading.orders[0])
            if reading.has_tail and order.get("text") == text and order["order"] == "say":
                self._lead_ins[lead_in] = order
            elif not reading.has_tail and not scan.reader.numbered_names:
                self._learn(shape, numbers, order)
        return reading

    def _learn(self, shape: str, numbers: list[int], order: Json) -> None:
        """Two lines whose numbers all differ, and whose orders differ by just those, show where each number goes."""
        before, sample = self._samples.setdefault(shape, (numbers, order))
        if sample.keys() != order.keys() or len(before) != len(numbers):
            return
        links: Links = {}
        for key in (key for key in order if order[key] != sample[key]):
            for at, number in enumerate(numbers):
                if (
                    type(order[key]) is int
                    and not order[key] % number
                    and order[key] // number * before[at] == sample[key]
                ):
                    links[key] = at, order[key] // number
        differing = sum(order[key] != sample[key] for key in order)
        if numbers and differing == len(links) == len({at for at, _ in links.values()}) == len(numbers):
            self._links[shape] = links
