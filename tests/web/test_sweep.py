"""Each page of support/scenes.py, in Chromium and Firefox: at three widths, by keyboard alone, and with axe."""

import re
from html import unescape

import pytest

from support.scenes import FILES, SCENES, SITE_PAGES, at_war
from support.sweep import faults_of

# All the Latin letters that a Russian page may show, but for hashes.
LATIN = {"English", "CSV", "API", "UTC", "JSON", "Letopis", "BBCode", "Discord", "Telegram", "VK", "Markdown", "drand"}
LATIN |= {"dungeonmaster.ru", "d6", "info", "Wi", "Fi", "QR"}


@pytest.mark.parametrize("scene", SCENES)
def test_a_campaigns_pages_can_be_read_and_used(tab, axe, scene, serve, tmp_path):
    pages = scene(address := str(tmp_path / "game.db"))
    (site,) = serve(address)
    urls = [site.url(seat, path) for seat, path in pages]
    if scene is at_war:
        site.ask("publish", tmp_path)
        urls += [str(site.client.base_url.join(path)) for path in SITE_PAGES]
        urls += [(tmp_path / "mexico" / name).as_uri() for name in FILES]
    faults = [fault for url in urls for fault in faults_of(tab, axe, url)]
    assert not faults, "\n".join(faults)


def test_orders_are_handed_in_and_a_figure_explained_by_keyboard_alone(tab, site):
    def tab_to(selector):
        for _ in range(40):
            tab.press("Tab")
            if tab.run(f"document.activeElement.matches('{selector}')"):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab.open(site.url("mexico"))
    tab.resize(390)
    tab_to("#sheet")
    tab.press(*"industry 1m")
    tab.until("document.querySelector('#verdict').innerText.includes('No mistakes')")
    tab_to("button.main")
    tab.press("Enter")
    tab.until("document.readyState === 'complete' && !!document.querySelector('#receipt')")
    assert site.ask("status")["in"] == ["mexico"]
    tab_to("a.why")
    tab.press("Enter")
    tab.until("document.querySelector('#why').open")
    tab.press("Escape")
    tab.until("!document.querySelector('#why').open && document.activeElement.matches('a.why')")


@pytest.mark.parametrize("scene", SCENES)
def test_no_page_shows_an_id_a_key_a_flag_or_a_command(scene, serve, tmp_path):
    """All names are Russian and all ids Latin."""
    pages = scene(address := str(tmp_path / "game.db"))
    (site,) = serve(address)
    html = {"accept": "text/html"}
    shown = {f"{seat}{path}": site.client.get(site.url(seat, path), headers=html).text for seat, path in pages}
    for step in ("resolve", "redo", "reveal", "retract", "reopen", "close"):
        shown[step] = site.form("gm", "/page/desk")(do=step, who="gm", reason="так", code="0" * 12).text
    found = {
        page: latin
        for page, text in shown.items()
        if (latin := set(re.findall(r"[A-Za-z][\w.]*\w|--|`", read(text))) - LATIN)
    }
    assert not found, str(found)


def read(page):
    """What a person sees of a page, but for its hashes and what it offers to copy."""
    body = re.sub(r"<textarea.*?</textarea>", " ", page.partition("<body>")[2], flags=re.DOTALL)
    return re.sub(r"\b[0-9a-f]{6,}\b", " ", unescape(re.sub(r"<[^>]*>", " ", body)))
