"""A file reads the same in whatever encoding it was saved."""

import codecs

import pytest

from letopis.campaign.inputs.decoding import decode
from letopis.domain.core.errors import Invalid

TEXTS = (
    "пас",
    "Пас",
    "Наука 1 млн",
    "АРМИЯ: 200",
    "Эмбарго Китаю\r\nНанять 50 самолётов\r\n",
    "ПАС",
    "АТАКУЮ КИТАЙ",
    "ТАНКИ 100",
    "army 1m",
    'game = "nations"\n[[countries]]\nid = "peru"\nname = "Перу"\n',
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "koi8-r", "cp866")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS)
def test_every_encoding_reads_the_same(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Союз «Ось» — 5 км", "Give China — “now”"])
def test_typographic_marks_in_windows_1251(text):
    assert decode(text.encode("cp1251")) == text


def test_a_big_endian_mark_and_an_empty_file():
    assert (decode(codecs.BOM_UTF16_BE + "пас".encode("utf-16-be")), decode(b"")) == ("пас", "")


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04\x14\0\x06\0", b"%PDF-1.7\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"{\\rtf1 a}"]
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(Invalid, match="not a plain text file"):
        decode(data)


def test_damaged_utf8_is_not_taken_for_another_encoding():
    with pytest.raises(Invalid, match="damaged at byte"):
        decode("Атаковать Мексику".encode()[:-1])


@pytest.mark.parametrize(
    "text",
    [
        "say: café",
        "say: CAFÉ",
        "say: Grüße aus München",
        'name = "São Tomé"',
        "say: ¡Viva México!",
        "say: « déjà vu », à demain",
        "say: don’t wait… pay £5",
        "• army 5\xa0000\n• tanks 5 × 3",
        "say: L’été dernier, nous étions déçus. " * 50,
    ],
)
def test_western_text_in_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("text", ["Mexico и China", "Kитай 5 млн", "Turn №5, don’t", "say: Україна має їсти"])
def test_a_little_cyrillic_among_latin_is_not_western(text):
    assert decode(text.encode("cp1251")) == text


@pytest.mark.parametrize("console", ["cp866", "cp437", "cp850", "cp1251", "cp1252"])
def test_russian_that_passed_through_powershell_is_refused(console):
    garbled = 'game = "nations"\r\ntitle = "Зима"\r\n'.encode().decode(console)
    with pytest.raises(Invalid, match=r"line 2: .* stands for `Зима`.* `--out FILE`"):
        decode(f"{garbled}# дописано вручную".encode("utf-16"))
