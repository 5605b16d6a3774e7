"""An order of a GM's own game, put into real Russian: «Вторгнуться в Северную Африку», «Нанять 2 рыцарей».

Its heading says nothing of cases, so they are told from its verb and prepositions. Where those leave a doubt, the name
stays as it is, in quotation marks.
"""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from letopis.domain.core.quantities import Number, is_number
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Language
from letopis.domain.notation.writing import Inflection, Piece

from .counting import after_number, counted
from .dictionary import analyzer, lemmas
from .names import CASES, Names

GOVERNED = {
    **dict.fromkeys(["без", "для", "до", "из", "от", "против", "у", "вокруг", "около", "возле"], "gen"),
    **dict.fromkeys(["к", "ко", "по"], "dat"),
    **dict.fromkeys(["через", "про"], "acc"),
    **dict.fromkeys(["над", "перед"], "ins"),
    **dict.fromkeys(["о", "об", "при"], "loc"),
}
# The words of a heading that say "where to" and "where", "with whom" and "from whom", and "to whom".
INTO = regex(
    r"\b(вторг|вторж|напа|набег|поход|атак|удар|отправ|направ|посла|пошл|постав|влож|вклад|инвест|перебро|перев[ео]"
    r"|перемес|перейт|двин|идти|плыть|лететь|ввест|высад|десант|вступ|потрат|выдел|обмен|смен|налёт|налет|рейд)"
)
WITHIN = regex(r"\b(постро|строи|основа|возвес|размест|наня|набра|добы|шпион|развед|диверс|чума|мятеж|восстан|снес)")
WITH = regex(r"\b(союз|мир|перемир|торг|договор|пакт|войн|воева|дружи|обмен|брак|сделк|переговор)")
FROM = regex(r"\b(сня|собра|взя|выве|перебро|перев[ео]|перемес|отозва|уйти|потребова)")
IN_FAVOUR = regex(r"\b(голос|проголос|заплат|плат|куп|прода|отда|обмен|поруч|вступ)")
BEHIND = regex(r"\b(шпион|след|прослед|наблюда|гнаться)")
GIVING = regex(
    r"\b(переда|дать|даю|отда|подар|дарю|прода|заплат|выплат|плат|одолж|отправ|посла|перев[ео]|объяв|предлож|помо"
    r"|угрож|пригроз|отомст|присягн|уступ|верну|напис|сообщ)"
)
TO_SOMEONE_ALONE = regex(r"\b(помо|угрож|пригроз|отомст|присягн)")


def inflection(names: Names) -> Inflection:
    return Inflection(partial(_sentence, names), lemmas)


def _sentence(names: Names, given: Sequence[Piece]) -> str:
    pieces = _joined(given)
    heading = " ".join(piece.text for piece in pieces if piece.value is None).lower()
    language: Language = "ru" if re.search("[а-я]", heading) else "en"
    said: list[str] = []
    for at, piece in enumerate(pieces):
        before = pieces[at - 1] if at else Piece("")
        if piece.value is None and is_number(before.value):
            said.append(_agreeing(piece.text, before.value, _count_case(heading, pieces[: at - 1]), language))
        elif not piece.spec.startswith(("country", "row_of_")):
            said.append(piece.text)
        elif piece.spec != "country" and at > 1 and before.text == " " and is_number(number := pieces[at - 2].value):
            case = _count_case(heading, pieces[: at - 2])
            said.append(_how_many(piece.text, number, case, language))
        else:
            said.append(_declined(names, piece, _case(heading, pieces, at)) if language == "ru" else piece.text)
    return "".join(said)


def _joined(pieces: Sequence[Piece]) -> list[Piece]:
    """With the heading's own words in one piece between values."""
    joined: list[Piece] = []
    for is_words, grouped in groupby(pieces, key=lambda piece: piece.value is None):
        run = list(grouped)
        joined += [Piece("".join(piece.text for piece in run))] if is_words else run
    return joined


def _case(heading: str, pieces: Sequence[Piece], at: int) -> str | None:
    """That of the name at that place; None, if there is no telling."""
    before, after = ("".join(piece.text for piece in pieces[near : near + 1]) for near in (at - 1, at + 1))
    if not heading.strip() or re.search(r"[^\w\s]\s*$", before) or not before:
        return ""
    word = "".join(before.lower().split()[-1:])
    if word in GOVERNED:
        return GOVERNED[word]
    if word in ("в", "во", "на"):
        return _one_of(heading, acc=INTO, loc=WITHIN)
    if word in ("с", "со"):
        return _one_of(heading, ins=WITH, gen=FROM)
    if word == "за":
        return _one_of(heading, acc=IN_FAVOUR, ins=BEHIND)
    if TO_SOMEONE_ALONE.match(word):
        return "dat"
    if pieces[at].spec == "country" and GIVING.search(heading):
        # «Отправить Тверь в изгнание» gives nothing to anyone.
        return None if _takes_an_object(word) and re.match(" (в|во|на|к) ", after) else "dat"
    if not word and at == 3 and pieces[1].spec == "country":
        # «Купить у Твери пушку»: nothing but a country stands between it and the verb.
        word = heading.split()[0]
    return "acc" if _takes_an_object(word) else None


def _one_of(heading: str, **cases: re.Pattern[str]) -> str | None:
    found = [case for case, words in cases.items() if words.search(heading)]
    return found[0] if len(found) == 1 else None


def _takes_an_object(word: str) -> bool:
    tag = analyzer().tag(word)[0] if word else None
    return bool(tag and tag.POS in ("INFN", "VERB") and tag.transitivity == "tran")


def _count_case(heading: str, before: Sequence[Piece]) -> str | None:
    """That of a number with its noun. They change with any other case than these two, and digits do not show it."""
    words = before[-1].text.lower() if before else ""
    word = "".join(words.split()[-1:])
    if word in (*GOVERNED, "с", "со") and GOVERNED.get(word) != "acc":
        return None
    is_object = not re.search(r"[^\w\s]\s*$", words) and _takes_an_object("".join(heading.split()[:1]))
    return "acc" if is_object or word in ("в", "на", "за") else ""


def _declined(names: Names, name: Piece, case: str | None) -> str:
    thing = names.tree["countries"].get(name.value) if name.spec == "country" else None
    forms = names.declension(thing or {"name": name.text}).forms
    if case == "" or name.text.isascii() or "«" in name.text:
        return name.text
    if case is None or not forms:
        return f"«{name.text}»"
    return re.sub(r"^(на|во?|об?|у) ", "", forms[CASES.index(case) - 1])


def _how_many(name: str, number: Number, case: str | None, language: Language) -> str:
    if language == "ru" and case is not None and (agreed := counted(number, name, case)):
        return agreed
    return name if number == 1 or name.endswith("s") else f"× {name}"


def _agreeing(words: str, number: Number, case: str | None, language: Language) -> str:
    """The heading's own noun after a number: «1 гривну», "1 field"."""
    if language == "en":
        return re.sub(r"^( [a-z]+[^\Wesiu])s\b", r"\1", words) if number == 1 else words
    return after_number(number, words, case) if case is not None else words
