"""Text from a file in whatever encoding its editor chose."""

import codecs
import re
from functools import cache

from letopis.domain.core.errors import Invalid
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Text

from .lemmas import is_word

# UTF-32's mark begins like UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
SAMPLE = 20_000
FEW_LETTERS = 60
# Of those that read a text equally well, the first is taken.
CODE_PAGES = ("cp1251", "cp1252", "cp866", "koi8-r")
# What Windows may take a program's output for, before PowerShell's `>` saves it.
MISREADINGS = ("cp866", "cp437", "cp850", "cp1251", "cp1252")

# The letters of Russian, from the rarest to the commonest.
LETTERS = "ёъфэщцюшжхйчбзгьыяупдмклврстниаео"
_CONTROL = regex("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# What the MISREADINGS make of the first byte of a Russian letter, three times running.
_MAY_BE_GARBLED = regex("(?:[╨╤ðÐÑРС].){3}")
_SYLLABLE = regex("[бвгджзклмнпрстфхцчшщ][аеёиоуыюяь]", re.I)
_ODD_CASE = regex("[а-я][А-Я]|[a-zß-öø-ÿ][À-ÖØ-Þ]")
_TWO_ALPHABETS = regex("(?<=[a-z])[а-яё]|[а-яё](?=[a-z])", re.I)
_LONE_LETTER = regex(r"(?<![^\W\d])[^\W\da-zавикосуяà](?![^\W\d]|\.)", re.I)
_ACCENTED = regex("[à-öø-ÿßœšž]{0,2}[a-z][à-öø-ÿßœšž]{0,2}", re.I)
_PUNCTUATION = regex(
    r"[«“„¿¡•](?= ?\w)|(?<=[\w.!?])[»”…’°²]|(?<!\S)[—–×•](?!\S)|[№£€] ?\d|(?<=\d)(?: ?[£€×]|\xa0)|[a-z] à [a-z]"
)
_STRANGE = regex("[^\0-\x7fа-яёіїєґўà-öø-ÿßœšž\xa0«»“”„‘’—–…•·°²№§£€×¿¡]", re.I)

NOT_TEXT = Text(
    "this is not a plain text file (a Word document, PDF or picture, perhaps); save it as text in UTF-8",
    "это не текстовый файл (возможно, документ Word, PDF или картинка); сохраните его как текст в UTF-8",
)
GARBLED = Text(
    "line {line:plain}: the Russian is garbled, and `{found}` stands for `{meant}`. {@:PowerShell's `>` does this; "
    "make the file again with `--out FILE` in place of `>`|Save the file again, in UTF-8}",
    "строка {line:plain}: русский текст испорчен, вместо `{meant}` стоит `{found}`. {@:Так бывает после `>` в "
    "PowerShell; создайте файл заново, написав `--out ФАЙЛ` вместо `>`|Сохраните файл заново, в UTF-8}",
)
DAMAGED = Text(
    "the text is damaged at byte {at}; save it again as UTF-8",
    "текст повреждён на байте {at}; сохраните его заново в UTF-8",
)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a byte order mark, or one of the code pages."""
    if data.startswith(DOCUMENTS):
        raise Invalid(NOT_TEXT())
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise Invalid(NOT_TEXT() if b"\0\0\0" in data else DAMAGED(at=error.start + 1)) from None
    if _CONTROL.search(text):
        raise Invalid(NOT_TEXT())
    require_ungarbled(text)
    # Old DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a")


def require_ungarbled(text: str) -> None:
    """Russian in UTF-8 that was read in a code page, and saved so, has two odd characters for each letter."""
    if text.isascii() or not _MAY_BE_GARBLED.search(text):
        return
    if words := {page: found for page in MISREADINGS if (found := _garbled_word(page).search(text))}:
        page, word = min(words.items(), key=lambda item: (item[1].start(), -item[1].end()))
        line = text.count("\n", 0, word.start()) + 1
        refusal = Invalid(GARBLED(line=line, found=word[0], meant=word[0].encode(page).decode()))
        # A setup that cannot be read cannot name its language, but this one's is plain.
        refusal.language = "ru"
        raise refusal


@cache
def _garbled_word(page: str) -> re.Pattern[str]:
    pairs = [pair for letter in LETTERS + LETTERS.upper() if len(pair := letter.encode().decode(page, "ignore")) == 2]
    return re.compile(f"(?:{'|'.join(map(re.escape, pairs))}){{3,20}}")


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:SAMPLE]
    # In UTF-16 every other byte of Latin text is 0, and of Cyrillic text 4.
    for high, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if high and high.count(0) + high.count(4) > 0.7 * len(high):
            return encoding
    if _is_utf8(data):
        return "utf-8"
    return max(CODE_PAGES, key=lambda name: (_known_letters(sample, name), _likeness(sample, name)))


def _known_letters(sample: bytes, encoding: str) -> int:
    """A few words are too few for their letters to tell, above all in capitals. Then the dictionary is asked."""
    if sum(byte > 127 for byte in sample) > FEW_LETTERS:
        return 0
    words = re.findall(r"(?<![^\W\d])[а-яё]{3,}(?![^\W\d])", sample.decode(encoding, "replace").lower())
    return sum(len(word) for word in words if len(set(word)) > 1 and is_word(word))


def _is_utf8(data: bytes) -> bool:
    """Text with a damaged letter or two still is: read as another encoding, all of it would be garbage."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return damaged * 4 <= len(text) - len(text.encode("ascii", "ignore"))


def _likeness(sample: bytes, encoding: str) -> int:
    """A wrong code page gives rare letters that make few syllables, in swapped case, among Latin ones and symbols."""
    text = sample.decode(encoding, "replace")
    letters = sum(2 * LETTERS.find(letter.lower()) + 12 * (letter in LETTERS) for letter in text)
    accents = sum(not letter.isascii() for letter in "".join(_ACCENTED.findall(text)))
    weights = {
        _SYLLABLE: 40,
        _PUNCTUATION: 80,
        _ODD_CASE: -100,
        _LONE_LETTER: -60,
        _TWO_ALPHABETS: -100,
        _STRANGE: -200,
    }
    return letters + 40 * accents + sum(weight * len(sign.findall(text)) for sign, weight in weights.items())
