"""The site as a club runs it: behind the manual's nginx, over HTTPS, on either store."""

import httpx
import pytest

from letopis.replay import Campaign
from support.browser import PHONE
from support.command import data
from support.nginx import documented, nginx
from support.postgres import campaign_url

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect


@pytest.fixture(params=["sqlite", "postgres"])
def site(request, campaign, serve):
    address = campaign()
    if request.param == "postgres":
        Campaign.import_log(address, address := campaign_url()).close()
    return serve(address)[0]


@pytest.fixture
def proxy(site, tmp_path):
    with nginx(tmp_path / "nginx", str(site.client.base_url), documented()[0]) as started:
        yield started


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_a_turn_is_played_in_a_browser(site, proxy, visit, tmp_path):
    for country, sheet in {"mexico": "industry 1m", "china": "заявление: Мир всем"}.items():
        player = visit(proxy.url + site.links[country], viewport=PHONE, ignore_https_errors=True)
        player.fill("#sheet", sheet)
        press(player, "Hand in")
        expect(player.locator("#receipt")).to_contain_text(site.ask("status")["receipts"][country])
        assert player.url.startswith(proxy.url + site.links[country])

    gm = visit(proxy.url + site.links["gm"], ignore_https_errors=True)
    press(gm, "Resolve turn 1")
    expect(gm.locator("#outcome")).to_contain_text(site.fingerprint())
    player.reload()
    expect(player.locator("body")).to_contain_text("Мир всем")

    with player.expect_download() as download:
        player.locator("a[href*='/export']").first.dispatch_event("click")
    download.value.save_as(tmp_path / "extract.jsonl")
    assert data("verify", tmp_path / "extract.jsonl", "--fingerprint", site.fingerprint())["intact"]
    assert not any(link[3:] in proxy.logs() for link in site.links.values())


def test_the_proxy_passes_a_sheet_of_any_size_and_the_guard_still_knows_its_own_pages(site, proxy):
    with httpx.Client(base_url=proxy.url + site.links["mexico"], verify=proxy.trust(), trust_env=False) as client:
        # The site's own refusal, and not nginx's page.
        assert "bytes" in client.post("/sheet", content=b" " * 1_100_000, timeout=60).json()["error"]
        for origin, status in {proxy.url: 200, "https://elsewhere.example": 403}.items():
            assert client.post("/sheet", content="army 5", headers={"Origin": origin}, timeout=60).status_code == status
