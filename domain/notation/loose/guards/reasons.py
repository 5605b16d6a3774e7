"""Why something is asked about, in the words of the question."""

from typing import NamedTuple

from ....core.text import Message, Text
from ... import refusals
from ..leftovers import Leftovers
from ..meanings import Meaning
from ..readings import Region

HOW_MUCH = Text("“{typed}” does not say how many or how much", "в «{typed}» не сказано, сколько")
VERY_FEW = Text("“{typed}” is very few here", "«{typed}» — здесь это очень мало")
OTHER_COST = Text(
    "“{typed}” is not what the order costs, which is {cost}", "«{typed}» не сходится: приказ стоит {cost}"
)
MAY_BE_AN_ORDER = Text("“{typed}” may be an order", "«{typed}» — возможно, приказ")
NOT_NOW = Text("“{typed}” may be about another turn", "«{typed}» — возможно, речь о другом ходе")
ANOTHERS = Text(
    "“{typed}” may be what another country does or says", "«{typed}» — возможно, слова или действия другой страны"
)
ONLY_TELLS = Text("“{typed}” may only tell how things are", "«{typed}» — возможно, рассказ, а не приказ")
WHICH = Text("“{typed}” may be one of several things", "«{typed}» может означать разное")
TAKEN_BACK = Text("“{typed}” may have been taken back", "«{typed}», возможно, отменено ниже")
CORRECTED = Text("“{typed}” may have been corrected below", "«{typed}», возможно, исправлено ниже")
# The signs under which an order is never taken unasked.
MOODS = {
    "hedge": Text("“{typed}” does not sound decided", "«{typed}» звучит как ещё не принятое решение"),
    "question": Text("“{typed}” may be a question, and no order", "«{typed}» — возможно, вопрос, а не приказ"),
    "quoted": Text(
        "“{typed}” stands in quotes, and may be only a story",
        "«{typed}» стоит в кавычках; возможно, это только рассказ",
    ),
    "called off": TAKEN_BACK,
    "subordinate": ONLY_TELLS,
    "another's": ANOTHERS,
    "earlier": NOT_NOW,
    "later": NOT_NOW,
    "no order": NOT_NOW,
}


class Doubted(NamedTuple):
    # The token that causes it.
    at: int
    why: Message
    # The words say the opposite of the order, so the first choice is to give none.
    is_likely_talk: bool = False


def lack(meaning: Meaning, key: str, left: Leftovers) -> Message:
    typed = left.excerpt(meaning.start, meaning.end)
    if meaning.frame.sense.sort(key) == "amount" and key not in ("rate", "price", "level"):
        return HOW_MUCH(typed=typed)
    name = refusals.label(left.search.prose, frozenset([key.rstrip("+")]))
    return refusals.LACKS(labels=[name]) if name else refusals.UNSURE(typed=typed)


def why_not_talk(region: Region, left: Leftovers) -> Message:
    """What its likeliest order lacks, if that is all that keeps it from being one."""
    for meaning in next((each.meanings for each in region.readings if each.meanings), ()):
        is_cued = left.search.prose.has_a_cue(meaning.frame.sense.kind, region.places)
        for key in meaning.way.guessed if is_cued else ():
            return lack(meaning, key, left)
    return MAY_BE_AN_ORDER(typed=left.excerpt(region.places.start, region.places.stop))
