"""The ways by which players reach the games. Whatever a page says, the tests listen only on the loopback."""

import configparser
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from letopis.replay.front.home import Home
from letopis.web import reach, server
from letopis.web.home.site import home_site
from support.browser import PHONE
from support.command import COMMAND, letopis
from support.launching import launched
from support.nginx import documented, nginx

GUIDE = Path(__file__).parents[3] / "docs" / "server-ru.md"
OURS = "192.168.1.5"


@pytest.fixture
def listeners(monkeypatch):
    """The machine seems to be on a network. Each address that is asked for gets a port of the loopback."""
    found, listen = [], server.listen
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "10.0.0.2", OURS, ("fe80::1", 0, 0))])

    def listen_at_home(host, port):
        found.append((host, server.site_of(listener := listen("127.0.0.1", 0))))
        return listener

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(server, "listen", listen_at_home)
    return found


def offered(page):
    return re.findall(r'value="(http[^"]*)" readonly', page.text)


def test_a_link_to_this_machine_is_never_offered_for_sending(gm):
    gm.invite(game := gm.started())
    with gm.entry(game).open() as table:
        desk = table.links()["gm"]
    for page in (gm.get(game), gm.client.post(f"{desk}/page/links")):
        assert "Players cannot open this game yet" in page.text
        assert not offered(page) and "127.0.0.1" not in page.text and "<svg" not in page.text
    printed = " ".join(letopis("links", gm.entry(game).file).out.split())
    assert "Do not send these links" in printed and "Send each player" not in printed
    assert "Do not send" not in letopis("links", gm.entry(game).file, "--site", "https://club.example").out
    for site in (
        "localhost:8000",
        "http://127.1.2.3",
        "http://[::1]",
        "0.0.0.0",
        "javascript:alert(1)",
        "a.example/home",
    ):
        assert gm.problem(gm.post("/settings", do="site", site=site))
    gm.post("/settings", do="site", site="club.example/games/")
    for page in (gm.get(game), gm.client.post(f"{desk}/page/links")):
        assert offered(page) and all(link.startswith("https://club.example/games/") for link in offered(page))
    assert f'href="/games{desk}/page/report' in gm.client.get(f"/games{desk}").text


def test_the_network_is_off_until_it_is_turned_on_and_never_has_the_home_page(gm, listeners):
    invitation = gm.invite(game := gm.draft())
    assert reach.network_addresses() == [OURS, "10.0.0.2"]
    assert "<svg" not in gm.get("/settings").text
    assert "not on that network" in gm.problem(gm.post("/settings", do="network_on", address="0.0.0.0"))
    assert listeners == []

    assert "<svg" in gm.post("/settings", do="network_on", address=OURS).text
    ((host, site),) = listeners
    link = f"http://{OURS}:{gm.client.base_url.port}{invitation}"
    assert host == OURS and offered(gm.get(game)) == [link] and reach.qr_code(link) in gm.get(game).text
    with httpx.Client(base_url=site, trust_env=False, follow_redirects=True) as phone:
        seat = phone.post(invitation, data={"name": "Peru"}).url
        gm.post(game, do="admit 0")
        gm.post(game, do="start")
        assert 'id="sheet"' in phone.get(seat).text
        assert [phone.get(gm.link + path).status_code for path in ("", "/new", game)] == [404] * 3
    gm.post("/settings", do="network_off")
    with pytest.raises(httpx.ConnectError):
        httpx.get(site, trust_env=False)
    assert gm.home.settings.network is None


def test_the_guides_service_and_proxy_serve_a_game_under_a_path(tmp_path, visit):
    service = configparser.ConfigParser()
    service.read_string(re.search(r"(?s)```ini\n(.*?)```", GUIDE.read_text(encoding="utf-8"))[1])
    own = {f"/var/lib/{service['Service']['StateDirectory']}": str(tmp_path / "home"), "8000": "0"}
    arguments = [own.pop(word, word) for word in shlex.split(service["Service"]["ExecStart"])[1:]]
    assert not own
    with (
        launched(*COMMAND, *arguments) as link,
        nginx(tmp_path / "nginx", link.partition("/home/")[0], documented(GUIDE)[0]) as proxy,
        httpx.Client(verify=proxy.trust(), trust_env=False, follow_redirects=True, timeout=60) as web,
    ):
        site = f"{proxy.url}/letopis"
        assert web.get(site + httpx.URL(link).path).status_code == 404
        game = web.post(f"{link}/new", data={"start": "nations"}).url
        invitation = re.search(r"/join/[\w-]+", web.post(game, data={"do": "invite", "limit": 2}).text)[0]
        player = visit(site + invitation, viewport=PHONE, ignore_https_errors=True)
        player.get_by_label("Your country's name").fill("Peru")
        player.get_by_role("button", name="Sign up").click()
        player.wait_for_url(f"{site}/s/*")
        web.post(game, data={"do": "admit 0"})
        desk = site + re.search(r'id="desk"[^>]*href="([^"]+)', web.post(game, data={"do": "start"}).text)[1]
        player.reload()
        player.fill("#sheet", "industry 1m")
        player.get_by_role("button", name="Hand in").click()
        player.wait_for_selector("#receipt")
        for page in (
            site,
            player.url,
            desk,
            *(f"{desk}/page/{name}" for name in ("report", "figures", "links", "form")),
        ):
            paths = re.findall(r'(?:href|src|action)="(/[^"]*)', web.get(page).text)
            assert paths and all(path.startswith("/letopis/") for path in paths)


def test_after_a_restart_it_is_on_again_only_at_the_same_address(tmp_path, listeners):
    home = Home(tmp_path)
    for address, site in {"192.168.7.7": None, OURS: f"http://{OURS}:8000"}.items():
        home.change_settings(network=address)
        network = home_site(home, 8000).state.network
        network.resume()
        found = network.site
        network.stop()
        assert found == site
    assert [host for host, _ in listeners] == [OURS]
