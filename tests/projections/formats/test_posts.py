"""Each format is read back by a parser of its own, which must find the document's structure and no other."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from letopis.domain.core.errors import Refused
from letopis.projections.document import Chapter, Document, Items, Paragraph, Table, Verbatim
from letopis.projections.formats import FORMATS, posts
from letopis.projections.formats.characters import harmless
from letopis.projections.formats.data import as_data
from letopis.projections.formats.discord import Discord
from letopis.projections.formats.dm import dm_posts
from letopis.projections.formats.html import html_fragment
from letopis.projections.formats.splitting import split
from letopis.projections.formatter import Formatter

TRICKS = [
    *["[b]", "[/b]", "[/code]", "[/noparse]", "[noparse]", "[/private]", '[private="X"]', "[ PRIVATE ]", '[link="'],
    *["[*]", "[/list]", "[/li]", "[3, 4]", "```", "~~~", "**", "||", "@everyone", "@here", "<@123>", "<@&1>", "<#1>"],
    *["<script>", "</pre>", "<!--", "&amp;", "[a](http://b.example)", "![a](b)", "[a]: b", "www.b.example", ":--"],
    *["# ", "> ", "-# ", "- ", "1. ", "2) ", "---", "===", "    ", "\r\n", "Мир", "日本", "😀", "x", "private"],
    *"[]/\\`|_<>&\"'#@-\n\t ",
]
tricky = st.lists(st.sampled_from(TRICKS), max_size=8).map(lambda parts: "".join(parts) + "z")
tricky |= st.lists(st.sampled_from(TRICKS), min_size=1, max_size=5).map("".join).filter(str.strip)
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)

FORM = "#orders\nsend 1,5 млн to Côte d'Ivoire // a_b *c* <d> & e@f\n  move Alpha to [3, 4]\n\n#end"
LIMITS = {"discord": 2_000, "dm": 20_000, "bbcode": 60_000}
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def holding(*blocks, title="Title"):
    return Document(title, "en", [Chapter("Chapter", blocks)])


def everywhere(text):
    blocks = [Paragraph(text), Items([text, text]), Table([text, text], [[text, text]]), Verbatim(text)]
    return Document(text, "ru", [Chapter(text, blocks)])


def ink(text):
    """What a reader sees, apart from spacing, table rules and the look of brackets."""
    return re.sub(r"[\s\u200b─]", "", text).replace("⟦", "[").replace("⟧", "]")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags += [] if tag in ("br", "span") else [tag]
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


class Forum:
    """A greedy reader of BBCode, which takes anything like a tag for one, and insists that tags nest."""

    TOKEN = re.compile(
        r"\[noparse\](?P<literal>[^/\"]*?)\[/noparse\]"
        r"|\[\s*(?P<closing>/?)\s*(?P<tag>[a-z]+|\*)(?P<value>[^\]]*)\]"
        r"|(?P<text>[^\[]+|.)",
        re.IGNORECASE | re.DOTALL,
    )

    def __init__(self, post):
        self.tags, self.text, self.by_reader, opened = [], "", {}, []
        for token in self.TOKEN.finditer(post):
            if token["closing"]:
                assert opened.pop()[0] == token["tag"]
            elif token["tag"]:
                self.tags.append(token["tag"])
                opened += [] if token["tag"] == "*" else [(token["tag"], token["value"][2:-1])]
            else:
                text, reader = token["literal"] or token["text"], dict(opened).get("private")
                self.text += text
                self.by_reader[reader] = self.by_reader.get(reader, "") + text
        assert not opened


def read(post, format):
    if format in ("bbcode", "dm"):
        return Forum(post)
    return Page(post if format == "html" else MARKDOWN.render(post))


def written(document, format):
    return html_fragment(document) if format == "html" else posts(document, format)[0]


@pytest.mark.parametrize("format", ["markdown", "bbcode", "dm", "discord", "html"])
@quick
@given(tricky)
def test_a_players_text_stays_text(format, text):
    found, expected = (read(written(everywhere(each), format), format) for each in (text, "x"))
    assert found.tags == expected.tags
    assert ink(found.text) == ink(text) * 10


@quick
@given(tricky)
def test_discord_gets_no_mention_and_no_stray_fence(text):
    [post] = posts(everywhere(text), "discord")
    assert not re.search(r"@everyone|@here|<@[!&]?\d+>", post)
    assert post.count("```") == 4


@quick
@given(tricky)
def test_a_private_block_cannot_be_ended_or_forged(text):
    [post] = dm_posts(everywhere(text), [("Аня", everywhere(text))])
    assert len(re.findall(r"\[\s*/?\s*private", post, re.IGNORECASE)) == 2
    assert {reader: ink(seen) for reader, seen in Forum(post).by_reader.items()} == {
        None: ink(text) * 10,
        "Аня": ink(text) * 10,
    }


@pytest.mark.parametrize("format", ["markdown", "bbcode", "dm", "discord", "html"])
def test_an_order_form_survives_copying(format):
    assert FORM in read(written(holding(Verbatim(FORM)), format), format).text


def test_dm_shows_bracketed_words_and_hyphens_as_typed():
    assert posts(Document("", "en", [Chapter("", [Verbatim("[b] -- [/b]")])]), "dm") == [
        "[code][noparse][b][/noparse] [noparse]--[/noparse] ⟦/b⟧[/code]"
    ]


def test_markdown_makes_no_bare_link():
    assert (
        r"http\://a.example www\.a.example"
        in posts(holding(Paragraph("http://a.example www.a.example")), "markdown")[0]
    )


@pytest.mark.parametrize("format", FORMATS)
def test_no_control_character_gets_through(format):
    [post] = posts(everywhere("a\x1b[2J\x9b\x07\x08\u202e\u2066\0\ud800\rb"), format)
    assert post.replace("\n", "").replace("\xa0", "").isprintable()


def test_harmless_indents_further_lines():
    assert harmless("Hi\r\nFingerprint: 0\u2028\x1b[1Aend") == "Hi\n    Fingerprint: 0\n    �[1Aend"


def test_text_is_laid_out_in_columns():
    table = Table(["Country", "Gold"], [["日本", "5"], ["Ко\u0301ми", "12,000"], ["Two\nlines"]])
    document = holding(Paragraph("Said:\nNews"), Items(["a\nb", "c"]), table, Verbatim("#orders\n#end"))
    assert posts(document, "text")[0].split("\n\n") == [
        "Title\n═════",
        "Chapter\n───────",
        "Said:\n    News",
        "• a\n    b\n• c",
        "  Country      Gold\n  ─────────  ──────\n  日本            5\n  Ко\u0301ми       12,000\n  Two lines",
        "    #orders\n    #end",
    ]


def test_one_long_cell_does_not_stretch_the_other_rows():
    assert "\n  a  1\n" in posts(holding(Table([], [["a", "1"], ["b", "9" * 2000]])), "text")[0]


@pytest.mark.parametrize("format", FORMATS)
def test_empty_things_make_one_post(format):
    assert len(posts(Document("", "en", []), format)) == 1
    assert len(posts(holding(Paragraph(""), Items([]), Items([""]), Table([], []), Verbatim("")), format)) == 1


def test_json_is_the_document_as_data():
    document = holding(Paragraph("\u202eа"), Items(("b",)), Table(("c",), [("d",)]), Verbatim("e\n"))
    assert json.loads(posts(document, "json")[0]) == as_data(document)
    assert as_data(document)["chapters"][0]["blocks"] == [
        {"type": "paragraph", "text": "\u202eа"},
        {"type": "items", "items": ["b"]},
        {"type": "table", "header": ["c"], "rows": [["d"]], "names": 1},
        {"type": "verbatim", "text": "e\n"},
    ]


def test_html_suits_a_strict_policy():
    document = everywhere("</title><script>")
    assert Page(html_fragment(document)).attributes == {"class", "lang", "tabindex"}
    [page] = posts(document, "html")
    assert html_fragment(document) in page
    assert "default-src 'none'" in page
    assert "script" not in Page(page).tags


def test_posts_break_between_chapters_where_they_can():
    chapters = [Chapter(f"C{n}", [Paragraph("a" * 400), Paragraph("b" * 400)]) for n in range(5)]
    parts = posts(Document("T", "en", chapters), "discord")
    assert [re.findall(r"C\d", part) for part in parts] == [["C0", "C1"], ["C2", "C3"], ["C4"]]
    assert all(part.endswith("b") for part in parts)


def test_a_long_table_repeats_its_header_and_keeps_rows_whole():
    parts = posts(holding(Table(["Name", "Gold"], [[f"n{n}", str(n)] for n in range(1000)])), "discord")
    assert all(part.count("Name") == 1 for part in parts)
    assert re.findall(r"n(\d+) +\1\n", "".join(parts)) == list(map(str, range(1000)))


def test_the_rest_of_a_cut_text_is_marked():
    first, second = posts(holding(Paragraph("word " * 600)), "discord")
    assert first.startswith("# Title\n\n## Chapter\n\nword") and first.endswith(" word")
    assert second.startswith("… word")


@pytest.mark.parametrize("format", LIMITS)
def test_every_post_is_within_the_limit_and_whole(format):
    count = LIMITS[format] // 100
    parts = posts(everywhere(f"Ж😀[/code]*`{'x' * 90}\n" * count), format)
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= LIMITS[format]
    found = [read(part, format) for part in parts]
    assert sum(each.text.count("Ж") for each in found) == 10 * count


@settings(quick, max_examples=60)
@given(tricky, st.integers(1, 30))
def test_no_cut_loses_text_or_falls_inside_markup(text, times):
    long = (text + "Ж") * times
    parts = split(
        Document(long, "en", [Chapter(long, [Paragraph(long), Items([long]), Verbatim(long)])]), Discord(), 200
    )
    assert max(map(len, parts)) <= 200
    assert "".join(ink(read(part, "discord").text) for part in parts).replace("…", "") == ink(long) * 5


def test_each_part_of_a_long_private_report_is_private():
    private = [
        (name, holding(Items([f"{mark} secret"] * 2000), title=mark)) for name, mark in [("A", "α"), ("Б б", "β")]
    ]
    parts = dm_posts(holding(Paragraph("news")), private)
    assert len(parts) > 2 and max(map(len, parts)) <= 20_000
    forums = [Forum(part) for part in parts]
    seen = {who: "".join(forum.by_reader.get(who, "") for forum in forums) for who in (None, "A", "Б б")}
    assert ink(seen[None]) == "TitleChapternews"
    assert (seen["A"].count("α"), seen["Б б"].count("β")) == (2001, 2001)


@pytest.mark.parametrize("name", ["A, B", 'A"', "A]", "[A", "", " ", "\u200b", "A\nB", "A" * 20_000], ids=range(9))
def test_a_name_that_cannot_be_addressed_is_refused(name):
    with pytest.raises(Refused) as refusal:
        dm_posts(holding(), [(name, holding())])
    assert "cannot be addressed" in str(refusal.value)
    assert "нельзя адресовать" in Formatter("ru")(refusal.value.message)


def test_importing_formats_loads_no_library():
    code = "import sys, letopis.projections.formats; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pydantic", "rich", "babel", "jinja2", "orjson"} & set(loaded)


@quick
@given(tricky)
def test_telegram_gets_only_its_own_tags_and_no_mention(text):
    [post], [plain] = (posts(everywhere(each), "telegram") for each in (text, "x"))
    assert Page(post).tags == Page(plain).tags == ["b", "u", "b", "pre", "pre"]
    assert ink(Page(post).text).replace("•", "") == ink(text) * 10
    assert not re.search(r"@\w", re.sub("<pre>.*?</pre>", "", post, flags=re.DOTALL))


def test_a_telegram_post_holds_at_most_a_hundred_entities():
    parts = posts(Document("T", "en", [Chapter("C", [Paragraph("😀")])] * 500), "telegram")
    assert max(len(Page(part).tags) for part in parts) <= 100


def test_vk_gets_no_mention_and_a_table_in_words():
    [post] = posts(everywhere("@id1 *club2 [id3|me] &#64;all"), "vk")
    assert not re.search(r"[@*]\w|\[id|&#", post)
    assert "• Peru — gold: 5; land: 2" in posts(holding(Table(["", "gold", "land"], [["Peru", "5", "2"]])), "vk")[0]


@pytest.mark.parametrize(("format", "tag"), [("dm", "spoiler"), ("telegram", "blockquote"), ("html", "details")])
def test_a_folded_chapter_is_folded_in_every_post_that_it_takes(format, tag):
    document = Document("T", "en", [Chapter("C", [Items(["a line of the working"] * 2_000)], folded=True)])
    for part in posts(document, format):
        assert len(re.findall(rf"[<\[]{tag}", part)) == len(re.findall(rf"[<\[]/{tag}", part)) == 1
        assert format == "html" or len(part) <= {"dm": 20_000, "telegram": 4_096}[format]
