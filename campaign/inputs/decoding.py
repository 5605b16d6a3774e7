"""Text from a file in whatever encoding its editor chose."""

import codecs
import re

from letopis.domain.core.errors import Invalid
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

# The letters of Russian, from the rarest to the commonest.
LETTERS = "ёъфэщцюшжхйчбзгьыяупдмклврстниаео"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SYLLABLE = re.compile("[бвгджзклмнпрстфхцчшщ][аеёиоуыюяь]", re.I)
_ODD_CASE = re.compile("[а-я][А-Я]")

NOT_TEXT = Text(
    "this is not a plain text file (a Word document, PDF or picture, perhaps); save it as text in UTF-8",
    "это не текстовый файл (возможно, документ Word, PDF или картинка); сохраните его как текст в UTF-8",
)
DAMAGED = Text(
    "the text is damaged at byte {at}; save it again as UTF-8",
    "текст повреждён на байте {at}; сохраните его заново в UTF-8",
)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a byte order mark, Windows-1251 or KOI8-R."""
    if data.startswith(DOCUMENTS):
        raise Invalid(NOT_TEXT())
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise Invalid(NOT_TEXT() if b"\0\0\0" in data else DAMAGED(at=error.start + 1)) from None
    if _CONTROL.search(text):
        raise Invalid(NOT_TEXT())
    # Old DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a")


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
    return max(("cp1251", "koi8-r"), key=lambda name: (_known_letters(sample, name), _likeness(sample, name)))


def _known_letters(sample: bytes, encoding: str) -> int:
    """A few words are too few for their letters to tell, above all in capitals. Then the dictionary is asked."""
    if sum(byte > 127 for byte in sample) > FEW_LETTERS:
        return 0
    return sum(
        len(word) for word in re.findall("[а-яё]{3,}", sample.decode(encoding, "replace").lower()) if is_word(word)
    )


def _is_utf8(data: bytes) -> bool:
    """Text with a damaged letter or two still is: read as another encoding, all of it would be garbage."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return damaged * 4 <= len(text) - len(text.encode("ascii", "ignore"))


def _likeness(sample: bytes, encoding: str) -> int:
    """Each of the two reads the other's text as rare letters that make few syllables, in swapped case."""
    text = sample.decode(encoding, "replace")
    letters = sum(2 * LETTERS.find(letter.lower()) + 12 * (letter in LETTERS) for letter in text)
    letters += 40 * len(_SYLLABLE.findall(text))
    return (
        letters
        - 100 * len(_ODD_CASE.findall(text))
        - 200 * sum("─" <= mark <= "■" or mark == "\ufffd" for mark in text)
    )
