"""A number with a Russian noun that no glossary has: «1 ферму», «2 рыцарей», «5 тяжёлых пушек», «5 зерна»."""

from functools import lru_cache
from typing import Any

from letopis.domain.core.quantities import Number
from letopis.domain.core.regex import regex
from letopis.domain.core.text import plural_form

from .dictionary import analyzer, spelt_like

# The dictionary gives these a plural, but it means something else.
MEASURED = frozenset(
    """артиллерия авиация вода вино дерево древесина еда железо зерно золото камень кавалерия конница кожа лес мана
    масло медь металл мрамор мясо наука нефть пехота песок пища продовольствие рис руда рыба серебро скот слава соль
    сталь ткань топливо уголь уран хлеб шерсть шёлк энергия влияние вера газ глина""".split()  # noqa: SIM905
)
_WORDS = regex(r"(?: [А-яЁё]+)+")


def counted(number: Number, name: str, case: str) -> str | None:
    """A name in the nominative, as it follows that number. The case is "acc", or "" for the nominative."""
    return _agreed(name, "nomn", *_form(number), case)


def after_number(number: Number, text: str, case: str) -> str:
    """A text that begins as it would after 5, such as « гривен в казну»."""
    words = _WORDS.match(text)
    agreed = words and _agreed(words[0][1:], "gent", *_form(number), case)
    return f" {agreed}{text[words.end() :]}" if words and agreed else text


def _form(number: Number) -> tuple[int, bool]:
    """Which plural it takes, and whether it is «двух рыцарей» as an object, unlike «22 рыцаря»."""
    return plural_form(number, "ru"), number in (2, 3, 4)


@lru_cache(maxsize=1024)
def _agreed(phrase: str, given: str, form: int, few: bool, case: str) -> str | None:
    """Some adjectives, a noun, and a tail that does not change."""
    words = phrase.split(" ")
    readings = [[one for one in analyzer().parse(word) if one.is_known and one.tag.case == given] for word in words]
    at = next((at for at in range(len(words)) if not _is_adjective(readings, at)), 0)
    noun = next((one for one in readings[at] if one.tag.POS == "NOUN" and (given == "nomn" or "plur" in one.tag)), None)
    if noun is None or (given == "gent" and form == 2) or "Pltm" in noun.tag:
        return None
    for_noun, for_adjectives = _grammemes(noun, form, few, case)
    adjectives = [next(one for one in some if one.tag.POS in ("ADJF", "PRTF")) for some in readings[:at]]
    changed = [*(adjective.inflect(for_adjectives) for adjective in adjectives), noun.inflect(for_noun)]
    if not all(changed):
        return None
    return " ".join(
        [*(spelt_like(word, one.word) for word, one in zip(words, changed, strict=False)), *words[at + 1 :]]
    )


def _is_adjective(readings: list[list[Any]], at: int) -> bool:
    before_a_word = at + 1 < len(readings) and bool(readings[at + 1])
    return before_a_word and any(one.tag.POS in ("ADJF", "PRTF") for one in readings[at])


def _grammemes(noun: Any, form: int, few: bool, case: str) -> tuple[set[str], set[str]]:
    gender, is_living_object = noun.tag.gender, case == "acc" and "anim" in noun.tag
    if noun.normal_form in MEASURED or "Sgtm" in noun.tag:
        return {"sing", "gent"}, {"sing", "gent", gender}
    if form == 0:
        one = "nomn" if not case else "accs" if gender == "femn" else "gent" if is_living_object else "nomn"
        return {"sing", one}, {"sing", one, gender}
    if form == 2 or (few and is_living_object and noun.normal_form != "человек") or "Subx" in noun.tag:
        return {"plur", "gent"}, {"plur", "gent"}
    return {"sing", "gent"}, {"plur", "nomn" if gender == "femn" else "gent"}
