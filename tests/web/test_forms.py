"""The desk's queue of actions and its small forms, with no browser."""

import html

import pytest

from support.forms import Filled
from support.specimens import SPECIMENS

LIBRARY = {"order": "action", "text": "We build a <library>\r\nof stone"}


def opened(site, order, **query):
    page = site.client.get(site.links["gm"] + "/page/form", params={"order": order, **query})
    assert page.status_code == 200
    return Filled(page.text)


def send(site, form, typed, do="save"):
    fields = form.fields | {f"order.{key}": value for key, value in typed.items()} | {"do": do}
    answer = site.client.post(site.links["gm"] + "/page/form", data=fields)
    return answer.status_code, html.unescape(answer.text)


def own(site):
    return site.ask("standing", "gm").receipt["orders"]


def change(key, holder, figure, how, value):
    return {f"{key}.holder": holder, f"{key}.figure": figure, f"{key}.how": how, f"{key}.value": value}


MEXICO = {"order": "adjust", "country": "mexico", "field": "treasury"}


@pytest.mark.parametrize(
    ("game", "kind", "typed", "order"),
    [
        (
            "nations",
            "adjust",
            change("field", "countries.mexico", "treasury", "more", "1,5 млн"),
            MEXICO | {"add": 1_500_000},
        ),
        (
            "nations",
            "adjust",
            change("field", "countries.mexico", "treasury", "less", "10%"),
            MEXICO | {"percent": -10},
        ),
        (
            "realpolitik",
            "adjust",
            change("field", "countries.mexico", "treasury", "set", "500m"),
            MEXICO | {"set": "0.5"},
        ),
        (
            "nations",
            "decree",
            change("path", "countries.mexico", "wars", "", "Перу, чили"),
            {"path": "countries.mexico.wars", "set": ["peru", "chile"]},
        ),
        (
            "nations",
            "decree",
            change("path", "countries.peru", "perk", "", "шпион"),
            {"path": "countries.peru.perk", "set": "spy"},
        ),
        ("nations", "narrate", {"text": "One\n\ntwo", "to.peru": "on"}, {"text": "One\n\ntwo", "to": ["peru"]}),
        ("nations", "amend", {"rules.turns": "12", "rules.absent": "bot"}, {"rules": {"absent": "bot", "turns": 12}}),
        ("realpolitik", "amend", {"rules.pools.oil": "45"}, {"rules": {"pools": {"oil": 45}}}),
        ("planets", "amend", {"rules.metal_from_level_one": "no"}, {"rules": {"metal_from_level_one": False}}),
        (
            "nations",
            "join",
            {"country.name": "Новый Свет", "country.treasury": "1 200", "country.npc": "on"},
            {"country": {"id": "novyy_svet", "name": "Новый Свет", "npc": True, "treasury": 1200}},
        ),
        ("nations", "retire", {"country": "peru"}, {"country": "peru"}),
        ("nations", "rename", {"country": "peru", "name": "Инка"}, {"country": "peru", "name": "Инка"}),
        ("nations", "end", {"winners.peru": "on"}, {"winners": ["peru"]}),
        ("nations", "epidemic", {"country": "peru"}, {"country": "peru"}),
    ],
)
def test_a_form_gives_its_order(campaign, serve, game, kind, typed, order):
    (site,) = serve(campaign(SPECIMENS[game].setup))
    reason = {} if kind in ("narrate", "epidemic") else {"reason": "so be it"}
    code, page = send(site, opened(site, kind), typed | reason)
    assert code == 303, page
    assert own(site) == [{"order": kind, **order, **reason}]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (change("field", "countries.mexico", "treasury", "more", "a lot"), "a lot is not a number"),
        (change("field", "countries.mexico", "treasury", "more", ""), "fill this in"),
        (change("field", "countries.mexico", "", "more", "5"), "choose a figure"),
        (change("field", "countries.nobody", "treasury", "more", "5"), "has no such figure"),
        (change("field", "countries.mexico", "treasury", "more", "0.5"), "whole number"),
    ],
)
def test_a_slip_is_named_and_nothing_typed_is_lost(site, typed, words):
    code, page = send(site, opened(site, "adjust"), typed | {"reason": "my reason"})
    assert code == 422
    assert words in page
    assert Filled(page).fields["order.reason"] == "my reason"
    assert site.ask("status")["in"] == []


def test_a_ruling_from_a_form_is_made_once(site):
    form, before = opened(site, "adjust", now=1), site.ask("view", "gm")["countries"]["mexico"]["treasury"]
    for _ in range(2):
        send(site, form, change("field", "countries.mexico", "treasury", "more", "7") | {"reason": "a prize"})
    assert site.ask("view", "gm")["countries"]["mexico"]["treasury"] == before + 7


def test_verdicts_saved_from_two_old_pages_disturb_nothing_and_come_back_filled_in(site):
    site.ask("submit", "mexico", [LIBRARY, LIBRARY | {"text": "A fleet"}])
    first, second = (opened(site, "verdict", country="mexico", action=n) for n in (1, 2))
    site.ask("submit", "gm", [{"order": "narrate", "text": "A comet"}])
    typed = {"text": "It stands", "roll.sides": "20", "roll.needs": "12", "otherwise.text": "It burns"}
    typed |= change("effects.0", "countries.mexico", "treasury", "percent_less", "10")
    typed |= change("otherwise.effects.3", "countries.china", "infected", "set", "да")
    _, preview = send(site, first, typed, "peek")
    for words in (
        "On 12 or more on a d20 (45%)",
        "It stands",
        "25,000,000 → 22,500,000",
        "Otherwise (55%)",
        "epidemic → yes",
    ):
        assert words in preview
    assert [send(site, first, typed)[0], send(site, second, {"text": "No"})[0]] == [303, 303]
    saved = own(site)
    assert send(site, opened(site, "verdict", country="mexico", action=1), {})[0] == 303
    assert own(site) == [saved[0], saved[2], saved[1]]


def test_a_verdict_is_not_saved_on_a_text_that_the_gm_has_not_read(site):
    site.ask("submit", "mexico", [LIBRARY])
    form = opened(site, "verdict", country="mexico", action=1)
    site.ask("submit", "mexico", [LIBRARY | {"text": "We take the world"}])
    code, page = send(site, form, {"text": "Granted"})
    assert (code, site.ask("status")["actions"][0]["answered"]) == (409, False)
    assert "We take the world" in page
    assert send(site, Filled(page), {})[0] == 303


def test_removing_one_order_does_not_bind_a_stale_verdict_again(site):
    site.ask("submit", "mexico", [LIBRARY])
    site.ask(
        "submit",
        "gm",
        [{"order": "narrate", "text": "A comet"}, {"order": "verdict", "country": "mexico", "text": "Yes"}],
    )
    site.ask("submit", "mexico", [LIBRARY | {"text": "We take the world"}])
    status = site.ask("status")
    fields = {"do": "drop", "place": 1, "fingerprint": status["fingerprint"], "receipt": status["receipts"]["gm"]}
    assert "no longer holds" in site.client.post(site.links["gm"] + "/page/desk", data=fields).text
    assert [order["order"] for order in own(site)] == ["verdict"]
    assert not site.ask("status")["actions"][0]["answered"]
