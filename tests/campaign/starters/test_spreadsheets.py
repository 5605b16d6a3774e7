"""A GM's spreadsheet gives the same countries however it is kept, or a message that names the cell."""

import io
import tomllib
import zipfile
from contextlib import suppress
from datetime import date
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from letopis.campaign.commands.founding import plan
from letopis.campaign.starters.importing import from_table
from letopis.domain.core.errors import Invalid
from letopis.replay import Campaign

ROWS = [
    ["Страна", "Казна", "Число дворов", "Налог", "Настроение", "Порт"],
    ["Тверь", "1 200", "350,5", "15%", "высокое", "нет"],
    ["Рязань", "-40", "410", "7,5%", "низкое", "нет"],
    ["Великий Новгород", "23 000", "520", "20%", "очень высокое", "да"],
]
FIGURES = ["Казна", "Число_дворов", "Налог", "Настроение", "Порт"]
EXPECTED = [
    {"id": id, "name": name, **dict(zip(FIGURES, values, strict=True))}
    for id, name, *values in [
        ("tver", "Тверь", 1200, 350.5, 0.15, "высокое", False),
        ("ryazan", "Рязань", -40, 410, 0.075, "низкое", False),
        ("velikiy_novgorod", "Великий Новгород", 23000, 520, 0.2, "очень высокое", True),
    ]
]
HEAD, *BODY = ROWS
TURNED = [list(column) for column in zip(*ROWS, strict=True)]
LAYOUTS = {
    "plain": ROWS,
    "turned": TURNED,
    "turned, with totals and remarks": [[*TURNED[0], "Итого", "Примечание"], [*TURNED[1], "24 160", "ох"], *TURNED[2:]],
    "no corner": [["", *HEAD[1:]], *BODY],
    "title and details": [["Уделы"], ["Ход:", "5"], ["Мастер", "Иван"], [], *ROWS],
    "empty rows and columns": [line for row in ROWS for line in ([], ["", *row[:2], "", *row[2:]])],
    "totals and a footnote": [*ROWS, ["ИТОГО:", "24 160"], [], ["* на конец года"]],
    "totals with no name": [*ROWS, ["", "24 160", "1280,5"]],
    "numbered": [[number, *row] for number, row in zip(["№", "1", "2", "3"], ROWS, strict=True)],
    "sections": [HEAD, ["Восток"], *BODY[:2], ["Север"], HEAD, BODY[2]],
    "units": [HEAD, ["", "гривен", "шт.", "%"], *BODY],
    "groups above": [["", "Хозяйство", "", "", "Прочее"], *ROWS],
    "parts below": [["Страна", "Казна", "Народ", "", "", "Порт"], ["", "", *HEAD[2:5]], *BODY],
    "names last": [[*row[1:], row[0]] for row in ROWS],
}


def csv(rows, delimiter=";", encoding="utf-8"):
    cells = ([f'"{cell}"' if delimiter in cell else cell for cell in row] for row in rows)
    return "\r\n".join(map(delimiter.join, cells)).encode(encoding)


def xlsx(*sheets, merged=(), names=("Лист1", "Лист2", "Лист3")):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in zip(names, sheets, strict=False):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    archive = zipfile.ZipFile(io.BytesIO(workbook))
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new) for name, content in parts.items()})


def ods(rows):
    """As LibreOffice writes it, with a million empty rows at the end. A cell that begins with < is written out."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    lines = ["".join(each if each[:1] == "<" else cell.format(escape(each)) for each in row) + rest for row in rows]
    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = f"""<office:document-content {" ".join(spaces)}><office:body><office:spreadsheet>
    <table:table table:name="Лист1">{"".join(f"<table:table-row>{line}</table:table-row>" for line in lines)}
    <table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>
    </table:table></office:spreadsheet></office:body></office:document-content>"""
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def countries(data, **options):
    return tomllib.loads(from_table(data, **options)[0].setup())["countries"]


def refusal(data, **options):
    with pytest.raises(Invalid) as refused:
        from_table(data, **options)
    return str(refused.value.message)


def gold(*cells):
    return csv([["Country", "gold", "army"], *([f"Land {chr(65 + at)}", cell, "1"] for at, cell in enumerate(cells))])


@pytest.mark.parametrize("file", [csv, xlsx, ods])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_countries(layout, file):
    assert countries(file(LAYOUTS[layout])) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r"])
@pytest.mark.parametrize("delimiter", ";,\t|")
def test_any_delimiter_and_encoding_will_do(delimiter, encoding):
    assert countries(csv(ROWS, delimiter, encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,200", "0.5"], [1200, 0.5]),
        (["1,200", "0,5"], [1.2, 0.5]),
        (["1.200", "1.234.567"], [1200, 1234567]),
        (["1\u00a0200,50", "1'200", "1.2E+06"], [1200.5, 1200, 1200000]),
        (["−5", "(40)", "7-", "+3"], [-5, -40, -7, 3]),
        (["1,5 млн", "20 тыс.", "3k", "2M"], [1500000, 20000, 3000, 2000000]),
        (["$5", "$7.5"], [5, 7.5]),
        (["350 км²", "40 км²", "12"], [350, 40, 12]),
        (["", "—", "нет", "4"], [0, 0, 0, 4]),
        (["12 %", "0,3"], [0.12, 0.3]),
    ],
)
def test_numbers_are_read_as_they_are_typed(cells, values):
    assert [country["gold"] for country in countries(gold(*cells))] == values


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (gold("7", "1,200"), "cell B3 has 1,200, which may be a whole number or a fraction; write 1200 or 1,2"),
        (gold("7", "1.125"), "write 1125 or 1.1250"),
        (gold("7", "много", "9"), "cell B3 has `много` among the numbers of gold"),
        (gold("15%", "20"), "cell B3 has `20`, and cell B2 has `15%`"),
        (gold("5 кг", "2 т"), "write all of gold in one unit"),
        (gold("7", "#ДЕЛ/0!"), "cell B3 has the error #ДЕЛ/0!"),
        (gold("7", '"8'), "a quotation mark in row 3 is never closed"),
        (b"Country,gold\nAa,1\nBb,2,5", "cell C3 (5) is under no heading"),
        (csv([*ROWS, ["", "7", "8"]]), "row 5 has figures but no name; write one in cell A5"),
        (csv([*ROWS, ["тверь", *BODY[0][1:]]]), "cells A2 and A5 both name the country"),
        (csv([*ROWS, [], ["Курс гривны", "5"]]), "cell A6 (Курс гривны) stands apart"),
        (b"Country;gold;Gold\nAa;1;2", "cells B1 and C1 both head a figure called Gold"),
        (b";Aa;Bb\nCc;1;2\nDd;3;2", "cell A2 (Cc) and those under it, or cell B1 (Aa) and those beside it"),
        (xlsx([["Country", "gold"], ["Aa", 5], ["Bb", date(2026, 5, 1)]]), "cell B3 has `2026-05-01` among"),
        (xlsx([["Country", "gold"], ["Aa", "=1+1"]]), "cell B2 has the formula =1+1, but the file does not hold"),
        (xlsx(ROWS, ROWS), "several sheets have tables: Лист1, Лист2"),
        (b"", "no table of countries"),
        (b"\xd0\xcf\x11\xe0 and so on", "save it as .xlsx"),
        (xlsx(ROWS)[:900], "this file is damaged"),
        (zipped({"word/document.xml": "<p/>"}), "or is no spreadsheet"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_unclear_is_named(data, said):
    assert said in refusal(data)


def test_the_gm_can_say_which_way_and_which_sheet():
    unclear = b";Aa;Bb\nCc;1;2\nDd;3;2"
    assert countries(unclear, countries="rows")[1] == {"id": "dd", "name": "Dd", "Aa": 3, "Bb": 2}
    assert countries(unclear, countries="columns")[0] == {"id": "aa", "name": "Aa", "Cc": 1, "Dd": 3}
    assert countries(xlsx(ROWS[:2], ROWS), sheet="лист2") == EXPECTED
    assert "the file has Лист1, Лист2" in refusal(xlsx(ROWS, ROWS), sheet="Лист9")


def test_a_country_whose_cells_are_empty_starts_with_nothing():
    assert countries(b"Country;gold\nAa;1\nBb;\nCc;2\nAs of turn 5")[1:] == [
        {"id": "bb", "name": "Bb", "gold": 0},
        {"id": "cc", "name": "Cc", "gold": 2},
    ]


def test_the_sheet_of_countries_is_found_among_others():
    assert countries(xlsx([["Правила"], ["Не жульничать"]], ROWS, [])) == EXPECTED
    assert countries(xlsx([["Отряд", "Цена"], ["Танк", 5]], ROWS, names=["Цены", "Страны"])) == EXPECTED


def test_merged_cells_head_groups_and_share_values():
    rows = [["Ход 3"], ["Страна", "Армия", None, "Флот", None, "Союз"], [None, "Число", "Сила", "Число", "Сила"]]
    rows += [["Тверь", 1, 2, 3, 4, "Лига"], ["Рязань", 5, 6, 7, 8]]
    read = countries(xlsx(rows, merged=["A1:F1", "A2:A3", "B2:C2", "D2:E2", "F2:F3", "F4:F5"]))
    figures = {"Армия_Число": 5, "Армия_Сила": 6, "Флот_Число": 7, "Флот_Сила": 8, "Союз": "Лига"}
    assert read[1] == {"id": "ryazan", "name": "Рязань", **figures}


def test_each_formula_is_listed_and_its_value_taken():
    rows = [["Country", "gold", "income"], ["Aa", "3"]]
    excel = xlsx([rows[0], [*rows[1], "=B2*0.1"], ["Total", "=SUM(B2:B2)"]])
    excel = edited(excel, "B2*0.1</f><v />", "B2*0.1</f><v>0.30000000000000004</v>")
    calc = '<table:table-cell table:formula="of:=[.B2]*0.1" office:value-type="percentage" office:value="0.3"/>'
    for data in (excel, ods([rows[0], [*rows[1], calc]])):
        starter, read = from_table(data)
        assert [formula[:2] for formula in read.formulas] == [("C2", "=B2*0.1")]
        assert "income = 0.3  # C2: =B2*0.1" in starter.setup()


def test_levels_are_in_order_and_the_rulebook_holds_no_secret():
    rulebook = from_table(csv(ROWS))[0].rulebook
    assert "таблица Настроение_уровни: низкое, высокое, очень высокое" in rulebook
    assert "Налог = 0 шаг 0.001" in rulebook
    assert "Тверь" not in rulebook and "1200" not in rulebook


def test_awkward_names_give_a_game_that_plays(here):
    headings = ["Ход", "order", "Name", "d6", "2025 год", "ВВП (млрд $)", "Рост", "Рост, %", "public", "Заметки"]
    names = ["GM 2", "Кот-д’Ивуар", "3-й Рим", "Тверь", "Tver", "🐉", 'The "Free" Isles \\']
    data = xlsx([["Страна", *headings], *([name, *range(9), "врёт"] for name in names)])
    starter, read = from_table(data)
    assert list(read.countries) == [
        "gm_2",
        "kot_divuar",
        "country_3_y_rim",
        "tver_2",
        "tver",
        "country",
        "the_free_isles",
    ]
    with Campaign.create("game.db", starter.setup()) as game:
        game.submit("gm", [{"order": "adjust", "country": "tver", "field": "ВВП_млрд", "add": 5, "reason": "дар"}])
        game.resolve(force=True)
        own = game.view("Tver")["countries"]["tver"]
    assert (own["Ход_показатель"], own["показатель_2025_год"], own["ВВП_млрд"], own["Рост_процент"]) == (0, 4, 10, 7)
    assert "Заметки" not in own


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"a;b\n" * 3_000_000,
        lambda: b"a;b\n" * 60_000,
        lambda: zipped({"content.xml": b" " * 40_000_000}),
        lambda: zipped({"content.xml": b"<a>" + b"<b/>" * 500_000 + b"</a>"}),
        lambda: edited(xlsx(ROWS, merged=["H1:I1"]), "H1:I1", "H1:XFD1048576"),
        lambda: ods(
            [['<table:table-cell table:number-columns-repeated="999999999"><text:p>1</text:p></table:table-cell>']]
        ),
    ],
)
def test_a_file_past_the_limits_is_refused(make):
    assert "too large" in refusal(make())


def test_entities_are_never_expanded():
    assert "damaged" in refusal(zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}))


CELLS = ["", "", "1", "2,5", "1,200", "15%", "-", "да", "нет", "Страна", "Итого", "Мир", "№", "Тверь", "Aa", "ход"]
CELLS += [
    "низкий",
    "very low",
    "d6",
    "'''",
    "a // b",
    "=B2",
    "5 кг",
    "владелец",
    "owner",
    "x_levels",
    "x",
    "retired",
    "{a}",
    "1e99",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=2, max_size=4), min_size=2, max_size=5), st.booleans())
def test_any_table_is_refused_in_words_or_makes_a_valid_setup(rows, turned):
    starter = None
    with suppress(Invalid):
        starter, read = from_table(csv(rows), countries="columns" if turned else "rows")
    if starter:
        assert len(plan(starter.setup()).setup.countries) == len(read.countries)
