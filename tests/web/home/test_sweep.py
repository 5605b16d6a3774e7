"""The home's pages in Chromium and Firefox: at three widths, by keyboard alone, and with axe."""

from support.sweep import faults_of

LONG = "Объединённоекоролевствосеверныхиюжныхостровов"


def test_the_homes_pages_can_be_read_and_used(tab, axe, gm):
    gm.client.headers["Accept-Language"] = "ru"
    draft = gm.draft("nations", LONG, title=LONG, language="ru")
    invitation = gm.invite(draft)
    waiting = gm.client.post(invitation, data={"name": f"{LONG}2", "perk": "spy", "player": LONG}).url.path
    running, lost = (gm.started("example:barns", LONG, title=LONG, language="ru") for _ in range(2))
    gm.entry(lost).file.unlink()
    gm.post("/settings", do="site", site="https://club.example")
    with gm.entry(running).open() as table:
        links = table.links()["gm"] + "/page/links"
    own = [gm.link + path for path in ("", "/new", "/settings", draft, running, f"{running}/rulebook", lost)]
    urls = [f"{gm.client.base_url.join(path)}?lang=ru" for path in (*own, invitation, waiting, links)]
    faults = [fault for url in urls for fault in faults_of(tab, axe, url)]
    assert not faults, "\n".join(faults)
