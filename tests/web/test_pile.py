"""A pasted thread on the GM's desk."""

import html

import pytest

from letopis.replay import Campaign
from letopis.replay.front.piles import parted
from support.forms import Filled

COUNTRIES = [{"id": "mexico", "name": "Мексика"}, {"id": "china", "name": "Китай", "aliases": ["Mao"]}]


@pytest.fixture
def site(campaign, serve):
    return serve(campaign(countries=COUNTRIES, language="ru"))[0]


@pytest.fixture
def whose(campaign):
    with Campaign.open(campaign(countries=COUNTRIES)) as table:
        yield lambda text, **known: [(one.to, one.post.text) for one in parted(table, text, {}, known)]


@pytest.mark.parametrize(
    "heading",
    [
        "{}\n",
        "{}:\n",
        "{}: ",
        "[b]{}[/b]\n",
        "Vasya ({})\n",
        "=== {} ===\n",
        "{}, [21.12.2026 10:15]\n",
        "[21.12.2026 10:15] {}: ",
        "21.12.2026, 10:15 - {}: ",
        "{} — Сегодня, в 10:15\n",
        "{} 10:15\n",
        "Сообщение {} » 21 дек 2026, 10:15\n",
        "От: {} <a@example.org>\nТема: ход 1\n\n",
    ],
)
def test_a_thread_is_parted_by_its_authors(whose, heading):
    text = f"{heading.format('Мексика')}пром 5 млн\n\nАрмия: 1 млн\r\n\r\n{heading.format('mao')}мед 2 млн\n"
    assert whose(text) == [("mexico", "пром 5 млн\n\nАрмия: 1 млн"), ("china", "мед 2 млн")]


@pytest.mark.parametrize(
    "quoted",
    [
        "[quote]\nКитай, [21.12.2026 10:15]\nармия 9 млн\n[/quote]",
        "> Китай:\n> армия 9 млн",
        "Китай писал(а): 21 дек 2026, 10:15\nармия 9 млн",
        "-----Original Message-----\nFrom: Китай\nармия 9 млн",
        "Китаю: армия 9 млн",
    ],
)
def test_a_quotation_is_not_its_authors_message(whose, quoted):
    assert "china" not in [to for to, _ in whose(f"Мексика:\nпром 5 млн\n\n{quoted}")]


@pytest.mark.parametrize(
    "text",
    [
        "Мексика\nпром 5 млн\n\nVasya\nармия 9 млн",
        "Мексика: пром 5 млн\nVasya: армия 9 млн",
        "Мексика:\nпром 5 млн\n\nКитаи:\nармия 9 млн",
        "Мексика:\nпром 5 млн. Мне прислали вот что:\n\nКитай:\nармия 9 млн",
        "Мексика, [21.12.2026 10:15]\nпром 5 млн\n\nКитай\nармия 9 млн",
        "Мексика, [21.12.2026 10:15]\nпром 5 млн\nVasya, [21.12.2026 10:16]\nармия 9 млн",
        "Мексика, [21.12.2026 10:15]\nпром 5 млн\n\nМексика, [21.12.2026 10:16]\n[Переслано от Китай]\nармия 9 млн",
    ],
)
def test_what_may_be_anothers_is_left_to_the_gm(whose, text):
    assert [to for to, _ in whose(text)] == ["mexico", ""]


def test_a_nickname_is_remembered(whose):
    assert whose("Vasya\nармия 9 млн", vasya="china") == [("china", "армия 9 млн")]


class Pile:
    def __init__(self, site, thread):
        self.site, self.fields = site, {"thread": thread}
        self.send("check")

    def send(self, do, changes=None):
        answer = self.site.client.post(
            self.site.links["gm"] + "/page/pile", data=self.fields | (changes or {}) | {"do": do}
        )
        form = Filled(answer.text.replace('id="pile"', 'id="order"'))
        self.fields, self.radios, self.text = form.fields, form.radios, html.unescape(answer.text)
        return self


def orders(site, country):
    return (standing := site.ask("standing", country)) and standing.receipt["orders"]


def test_nothing_goes_in_until_the_gm_has_seen_whose_it_is(site):
    pile = Pile(site, "Мексика\nпром 5 млн\n\nVasya\nармия 9 млн")
    assert "Сначала укажите, чьи это сообщения" in pile.send("submit").text
    assert site.ask("status")["in"] == []
    pile.send("submit", {"to.4": "china"})
    assert site.ask("status")["in"] == ["mexico"]
    assert "Внесено: 2 из 2" in pile.send("submit").text
    assert orders(site, "china") == [{"order": "budget", "army": 9_000_000}]
    log = site.log()
    pile.send("submit")
    assert site.log() == log


def test_all_questions_are_asked_in_one_pass(site):
    pile = Pile(site, "Мексика\nпром 10 млн, мед 5\n\nКитай\nармия 10 млн, наука 2")
    assert len(pile.radios) == 2
    pile.send("check", dict.fromkeys(pile.radios, "1")).send("submit")
    assert orders(site, "mexico") == [{"order": "budget", "industry": 10_000_000, "medicine": 5_000_000}]
    assert orders(site, "china") == [{"order": "budget", "army": 10_000_000, "science": 2_000_000}]


def test_a_second_message_and_a_standing_sheet_are_asked_about(site):
    site.ask("submit", "mexico", [], by_player=True)
    pile = Pile(site, "Мексика\nпром 5 млн\n\nМексика\nармия 1 млн")
    assert "Какие считать?" in pile.text
    pile.send("check", {"several.mexico": "last"}).send("submit")
    assert orders(site, "mexico") == []
    pile.send("submit", {"replace.mexico": "on"})
    assert orders(site, "mexico") == [{"order": "budget", "army": 1_000_000}]


def test_an_old_page_hands_in_nothing_and_keeps_the_text(site):
    pile = Pile(site, "Мексика\nпром 5 млн")
    site.ask("resolve", force=True)
    assert pile.send("submit").fields["thread"] == "Мексика\nпром 5 млн"
    assert site.ask("status")["in"] == []


def test_it_is_the_gms_alone(site):
    assert site.client.post(site.links["china"] + "/page/pile", data={"thread": "Мексика\nпас"}).status_code == 403
