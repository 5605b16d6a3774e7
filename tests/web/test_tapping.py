"""Orders by tapping, with no browser: each tap is a page."""

import html
import re
import tomllib
from importlib.resources import files

import pytest

from support.forms import Filled
from support.specimens import SPECIMENS


class Panel:
    def __init__(self, site, seat, sheet=""):
        self.site, self.seat, self.fields = site, seat, {"sheet": sheet}
        self.tap("back")

    def tap(self, action, **typed):
        fields = self.fields | {f"order.{key}": value for key, value in typed.items()} | {"tap": action}
        answer = self.site.client.post(self.site.links[self.seat] + "/page/taps", data=fields | {"scripted": "on"})
        assert answer.status_code == 200
        form = Filled(answer.text.replace('id="taps"', 'id="order"'))
        self.fields, self.options, self.html = form.fields, form.options, answer.text
        self.text = " ".join(html.unescape(re.sub("<[^>]*>", " ", answer.text)).split())
        return self

    @property
    def offers(self):
        return re.findall(r'value="open ([^"]+)"', self.html)

    @property
    def sheet(self):
        return self.fields["sheet"]


def frontier():
    folder = files("letopis.campaign.starters") / "rulebooks"
    setup = tomllib.loads((folder / "frontier.ru.toml").read_text("utf-8"))
    return setup | {"game": "custom", "language": "ru", "rulebook": (folder / "frontier.ru.rules").read_text("utf-8")}


@pytest.mark.parametrize("game", [*SPECIMENS, "frontier"])
def test_every_order_on_offer_can_be_tapped_and_is_accepted(campaign, serve, game):
    [site] = serve(campaign(frontier() if game == "frontier" else SPECIMENS[game].setup | {"language": "ru"}))
    if game == "realpolitik":
        site.ask("resolve", force=True)
    country = site.ask("status")["awaited"][0]
    kinds = [kind for kind in Panel(site, country).offers if kind not in ("say", "action")]
    assert kinds
    for kind in kinds:
        panel = Panel(site, country).tap(f"open {kind}")
        for _ in range(4):
            for name in [name for name in panel.options if not panel.fields[name]][:1]:
                panel.tap("look", **{name.removeprefix("order."): panel.options[name][1]})
        for box in re.findall(r'checkbox" name="order\.([^"]+\.[^"]+)"', panel.html)[:1]:
            panel.tap("look", **{box: "on"})
        for name in re.findall(r'value="more ([^"]+)"', panel.html)[:1]:
            panel.tap(f"more {name}")
        receipt = site.ask("check", country, panel.tap("add").sheet)
        assert [order["order"] for order in receipt["orders"]] == [kind], panel.text
        assert receipt["accepted"]


def test_only_what_can_be_ordered_now_is_offered_with_its_price(site):
    panel = Panel(site, "mexico")
    assert {"attack", "peace", "lift_embargo", "leave_alliance", "sell_tech", "epidemic"}.isdisjoint(panel.offers)
    assert "Spy treasury from 100" in panel.text
    assert {"budget", "spy"}.isdisjoint(Panel(site, "mexico", "Industry 25m").offers)


def test_the_purse_counts_down_and_the_forecast_comes_true(site):
    panel = Panel(site, "mexico", "Give China 1m").tap("open budget").tap("half order.industry")
    assert "Treasury 12,000,000 of 25,000,000" in panel.text
    panel.tap("rest order.army").tap("add")
    assert "Treasury 0 of 25,000,000" in panel.text
    site.ask("submit", "mexico", panel.sheet)
    site.ask("resolve", force=True)
    after = site.ask("view", "mexico")["countries"]["mexico"]
    assert f"Income: {after['income']:,}," in panel.text
    assert f"{after['soldiers']:,} soldiers" in panel.text
    assert f"Population: {after['population'] - 5_000_000:+,}." in panel.text


def test_taps_keep_the_typed_text_or_say_that_they_did_not(site):
    typed = "Hello!\nindustry 5m"
    panel = Panel(site, "mexico", typed).tap("open embargo").tap("add")
    assert panel.sheet.startswith(f"{typed}\nEmbargo")
    assert panel.tap("drop 1").sheet == typed
    panel.tap("edit 0").tap("add", army="2m")
    assert site.ask("check", "mexico", panel.sheet)["orders"] == [
        {"order": "budget", "industry": 5_000_000, "army": 2_000_000}
    ]
    assert "written anew" in panel.text
    assert panel.tap("undo").sheet == typed


def test_a_wrong_amount_is_not_added(site):
    panel = Panel(site, "mexico").tap("open budget")
    assert "cut it by 5,000,000" in panel.tap("add", army="30m").text
    assert "Army:" in panel.tap("add", army="lots").text
    assert (panel.sheet, panel.fields["order.army"]) == ("", "lots")


def test_anothers_secrets_change_nothing_that_is_shown(campaign, serve):
    def shown(**secrets):
        start = {"countries": {"china": secrets}}
        [site] = serve(campaign(start=start))
        panel = Panel(site, "mexico", "Industry 1m")
        return [panel.text, *(panel.tap(f"open {kind}").text for kind in panel.offers)]

    assert shown(treasury=7) == shown(treasury=9, embargoes=["mexico"], techs={"weapons": 30})


def test_a_gms_own_game_has_prices_and_places(campaign, serve):
    [site] = serve(campaign(frontier()))
    panel = Panel(site, "crown").tap("place Северный мыс").tap("open укрепить")
    assert panel.options["order.земля"] == ["", "Северный мыс"]
    assert "укрепить" not in Panel(site, "crown").tap("place Южный порт").offers
    assert "Укрепить золото 3" in Panel(site, "crown").text
