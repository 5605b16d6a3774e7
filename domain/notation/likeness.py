"""A long sheet is mostly a few lines with other numbers or another text. Each such kind is parsed only twice."""

from fractions import Fraction

from ..core.models import Json, plain
from ..core.quantities import Number, simplest
from ..core.regex import regex
from .layout import BLANK, untouched
from .lines import LineReading, read_line
from .reader import Passage

# Only those with one reading: "1.500" may be a fraction or not.
_NUMBER = regex(
    r"(?<![\w.,/-])(?<![0-9] )(?:[1-9][0-9]{0,2}(?: [0-9]{3}){1,3}|[1-9][0-9]{0,11}|[0-9]{1,9}[.,][0-9]?[1-9])"
    r"(?![\w.,/-]| [0-9]| [-–—])"
)
_DECIMAL = regex(r"[0-9]+\.[0-9]+")

# For each key that follows a number of the line: which number, and by what it is multiplied.
Links = dict[str, tuple[int, Fraction]]


class LikeLines:
    def __init__(self) -> None:
        self._samples: dict[str, tuple[list[Number], Json]] = {}
        self._links: dict[str, Links] = {}
        # What comes before a colon, in a statement, a letter or an action, with its order.
        self._lead_ins: dict[str, Json] = {}

    def read(self, scan: Passage) -> LineReading:
        lead_in, _, after = scan.clean.partition(":")
        text = untouched(scan.raw[len(lead_in) + 1 :]).replace(BLANK, "")
        if lead_in in self._lead_ins and after[:1] == " " and text[:1].isalnum():
            return LineReading([self._lead_ins[lead_in] | {"text": text}], has_tail=True)
        numbers = list(map(_value, _NUMBER.findall(scan.clean)))
        shape = _NUMBER.sub("#", f"{scan.raw}\n{scan.clean}") + repr([each.denominator > 1 for each in numbers])
        if shape in self._links and (order := self._like_its_sample(shape, numbers)):
            return LineReading([order])
        reading = read_line(scan)
        if reading.is_whole and len(reading.orders) == 1 and not reading.remarks:
            order = dict(reading.orders[0])
            if reading.has_tail and order.get("text") == text and order["order"] in ("say", "action"):
                self._lead_ins[lead_in] = order
            elif not reading.has_tail and not scan.reader.numbered_names:
                self._learn(shape, numbers, order)
        return reading

    def _like_its_sample(self, shape: str, numbers: list[Number]) -> Json | None:
        """Unless it would have a fraction where the sample has none."""
        sample = self._samples[shape][1]
        amounts = {key: plain(simplest(numbers[at] * by)) for key, (at, by) in self._links[shape].items()}
        return sample | amounts if all(type(sample[key]) in (str, type(amounts[key])) for key in amounts) else None

    def _learn(self, shape: str, numbers: list[Number], order: Json) -> None:
        """Two lines whose numbers all differ, and whose orders differ by just those, show where each number goes."""
        before, sample = self._samples.setdefault(shape, (numbers, order))
        if sample.keys() != order.keys() or len(before) != len(numbers):
            return
        differing = [key for key in order if order[key] != sample[key]]
        links: Links = {
            key: (at, by)
            for key in differing
            for at, number in enumerate(numbers)
            if (by := _amount(order[key]) / number) and by * before[at] == _amount(sample[key])
        }
        if numbers and len(differing) == len(links) == len({at for at, _ in links.values()}) == len(numbers):
            self._links[shape] = links


def _value(typed: str) -> Number:
    return int(typed) if typed.isdigit() else simplest(Fraction(typed.replace(" ", "").replace(",", ".")))


def _amount(value: object) -> Fraction:
    """Nothing, for what is no amount."""
    is_amount = type(value) is int or (type(value) is str and _DECIMAL.fullmatch(value))
    return Fraction(str(value)) if is_amount else Fraction(0)
