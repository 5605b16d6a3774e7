"""What a new country may be called. These checks are no part of the rules, so older setups and sheets still replay."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count

from .events import GM, PUBLIC, RESERVED
from .regex import regex
from .setup import folded
from .text import Message, Text

LONGEST_ID = 40

# The viewers that are no country, by each name that they answer to.
OFFICES = {GM: GM, "мастер": GM, "гм": GM, PUBLIC: PUBLIC, "everyone": PUBLIC, "все": PUBLIC}

# Letters and signs by their category, but drawn as nothing.
FILLERS = regex("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0000-\U000e0fff]")
# Cyrillic, Greek and Armenian letters, and the Latin ones that they pass for.
SMALL_TWINS = str.maketrans("авекмнорстухіјѕһԁԛԝӏαικνορυχօսոհıɑɡ", "abekmhopctyxijshdqwlaikvopuxounhiag")
CAPITAL_TWINS = str.maketrans("АВЕКМНОРСТУХІЈЅӀΑΒΕΖΗΙΚΜΝΟΡΤΥΧI", "ABEKMHOPCTYXlJSlABEZHlKMNOPTYXl")

BLANK = Text(
    "{id} has a name that is blank or invisible; give it one that people can read and type",
    "у страны {id} пустое или невидимое название; дайте такое, которое можно прочесть и набрать",
)
RESERVED_NAME = Text(
    "{id} cannot be called “{name}”: in commands and reports that means the GM or everyone; choose another name",
    "страну {id} нельзя назвать «{name}»: в командах и отчётах так называют мастера или всех сразу; "
    "выберите другое название",
)
LOOKS_ALIKE = Text(
    "“{name}” ({id}) looks just like “{other_name}” ({other}): they differ only in look-alike letters, such as a "
    "Cyrillic and a Latin а, or in invisible ones. Choose a name that people can tell apart",
    "«{name}» ({id}) выглядит так же, как «{other_name}» ({other}): разница лишь в похожих буквах, вроде русской и "
    "латинской «а», или в невидимых знаках. Выберите название, которое не спутают",
)

Names = Mapping[str, Sequence[str]]


def unfit_names(new: Names, present: Names) -> Iterator[Message]:
    """Each table has countries' names by id. Two names that are plainly the same are for the rules to refuse."""
    reserved = {look for name in OFFICES for look in _looks(name)}
    bearers = {look: (id, name) for id, names in present.items() for name in names for look in _looks(name)}
    for id, names in new.items():
        for name in names:
            looks = _looks(name)
            others = [bearers.setdefault(look, (id, name)) for look in looks]
            twins = [(other, twin) for other, twin in others if other != id and folded(twin) != folded(name)]
            if all(unicodedata.category(sign)[0] in "MZ" for sign in looks[0]):
                yield BLANK(id=id)
            elif not reserved.isdisjoint(looks):
                yield RESERVED_NAME(id=id, name=name)
            elif twins:
                yield LOOKS_ALIKE(id=id, name=name, other=twins[0][0], other_name=twins[0][1])


@lru_cache(maxsize=4096)
def _looks(name: str) -> tuple[str, str]:
    """How it reads whatever its case, and how it looks as it is written: there, a capital I passes for l."""
    drawn = FILLERS.sub("", unicodedata.normalize("NFKC", " ".join(name.split())))
    drawn = "".join(sign for sign in drawn if unicodedata.category(sign) not in ("Cc", "Cf"))
    return folded(drawn).translate(SMALL_TWINS), folded(drawn.translate(CAPITAL_TWINS)).translate(SMALL_TWINS)


def latin_id(name: str, taken: Container[str] = ()) -> str:
    """An id for a country of this name, that is not one of those."""
    from anyascii import anyascii

    letters = "".join(sign if sign.isalnum() else "" if sign in "'’" else " " for sign in name)
    stem = "_".join(re.findall("[a-z0-9]+", anyascii(letters).lower().replace("'", "")))[:LONGEST_ID].rstrip("_")
    stem = stem if stem[:1].isalpha() else f"country_{stem}".rstrip("_")
    ids = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return next(id for id in ids if id not in taken and id not in RESERVED)
