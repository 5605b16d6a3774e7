"""Keywords in both languages, and how names and numbers are spelt."""

import re
from fractions import Fraction
from functools import lru_cache

from ....core.quantities import Number, simplest
from ....core.text import Text
from .. import limits


def _meanings(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


# These are never names. Each is given with its terminal in the grammar.
RESERVED = _meanings(
    _AND="and и",
    _OR="or или",
    _NOT="not не",
    IN="in из",
    _WHERE="where где",
    _BY="by по",
    YES="yes да",
    NO="no нет",
    NOTHING="nothing ничто никто",
    ME="me я мне",
    THIS="this это",
    TURN="turn ход",
    COUNTRIES="country countries страна страны стран",
    _FOR="for для",
    _FROM="from от",
    _TO="to до",
    _STEP="step шаг",
    _ALWAYS="always всегда",
    _AFTER="after через",
    _SEEN="seen видно",
    _LET="let пусть",
    IF="if если",
    _ELSE="else иначе",
    _REPEAT="repeat повторить",
    _STOP="stop стоп",
    _TELL="tell сообщить",
    EVERYONE="everyone всем",
    GM="gm мастеру",
    _VOID="void отменить",
    _ELIMINATE="eliminate выбывает",
    _WIN="win побеждает",
    _BECAUSE="because причина",
    _MOVE="move перенести",
    _PER="per на",
)
# These are keywords only in their places.
DECLARATIONS = _meanings(
    _GAME="game игра",
    _SETTING="setting параметр",
    _FIGURES="figures показатели",
    _RANKING="ranking рейтинг",
    _RULE="rule правило",
    table="table таблица",
    map="map карта",
    order="order приказ",
)
GUARDS = _meanings(_LIMIT="limit лимит", _REQUIRE="require требуется", _COST="cost стоит", _RESERVE="reserve занимает")
MARKS = _meanings(public="public открыто", hidden="hidden скрыто")
TYPES = _meanings(number="number число", flag="flag флаг", text="text текст")
TURNS = ("turn", "turns", "ход", "хода", "ходов")
FUNCTIONS = _meanings(
    min="min мин",
    max="max макс",
    abs="abs модуль",
    mod="mod остаток",
    floor="floor вниз",
    ceil="ceil вверх",
    round="round округл",
    sqrt="sqrt корень",
    rank="rank номер",
    distance="distance расстояние",
    before="before было",
    planned="planned будет",
    roll="roll бросок",
    count="count число",
    any="any есть",
    all="all все",
    sum="sum сумма",
    best="best лучший",
    pick="pick случайный",
    **{"if": "if если"},
)
_TWINS = {"владелец": "owner", "соседи": "neighbours", "автор": "author"}

# Python's \w leaves out the vowel signs and accents that some scripts cannot do without.
LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff]"
NAME = rf"[^\W\d_]{LETTER}*"
DIE = r"[0-9]*[dDкКдД][0-9]+"
_GAP = "[ \u00a0\u2009\u202f]"
NUMBER = rf"(?:[0-9]{{1,3}}(?:{_GAP}[0-9]{{3}}(?![0-9]))+|[0-9]+)(?:[.,][0-9]+)?(?:{_GAP}?%)?"

_JOINERS = str.maketrans("ё -'’", "е____")

TWO_READINGS = Text(
    "the comma can be read in two ways; write thousands with a space, as in 25 000, or a fraction with a point",
    "запятую можно понять двояко; тысячи пишите с пробелом (25 000), а дробь — с точкой",
)
TOO_LONG = Text("a number may have at most 1,000 digits", "в числе может быть не больше 1000 цифр")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A name without the differences that do not matter."""
    plain = " ".join(name.casefold().split()).translate(_JOINERS)
    return _TWINS.get(plain, plain)


def shown(name: str) -> str:
    return name.replace("_", " ")


def is_die(name: str) -> bool:
    return bool(re.fullmatch(DIE, name))


def is_name(text: str) -> bool:
    return bool(re.fullmatch(NAME, text)) and key(text) not in RESERVED and not is_die(text)


def number(written: str) -> Number | Text:
    """The value of what NUMBER matched, or what is wrong with it."""
    digits = "".join(written.removesuffix("%").split())
    whole, comma, decimals = digits.partition(",")
    if comma and len(decimals) == 3 and whole.strip("0"):
        return TWO_READINGS
    if sum(map(str.isdigit, digits)) > limits.DIGITS:
        return TOO_LONG
    value = int(digits) if digits.isdigit() else Fraction(digits.replace(",", "."))
    return simplest(Fraction(value, 100) if written.endswith("%") else value)
