"""Who can open the home page, and what it can reach."""

import pytest

from letopis.replay import Campaign


def test_only_its_own_link_opens_it(gm):
    with gm.entry(game := gm.started()).open() as table:
        desk = table.links()["gm"]
    for key in ("x", desk.removeprefix("/s/"), gm.home.settings.key[:-1], "я"):
        for path in ("", "/new", "/settings", "/static/home.js", game, f"{game}/download?viewer=gm"):
            assert gm.client.get(f"/home/{key}{path}").status_code == 404
        assert gm.client.post(f"/home/{key}/new", data={"start": "nations"}).status_code == 404
    assert len(gm.home.entries()) == 1
    assert all(gm.home.settings.key not in gm.client.get(path).text for path in ("/", desk, f"{desk}/page/links"))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        # A name that was pointed at this machine is its own origin.
        {"Host": "rebound.example", "Origin": "http://rebound.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "127.0.0.1.rebound.example"},
        {"X-Forwarded-For": "203.0.113.5"},
    ],
)
def test_no_other_site_and_no_proxy_acts_on_it(gm, headers):
    assert gm.client.post(f"{gm.link}/new", data={"start": "nations"}, headers=headers).status_code in (403, 404)
    assert gm.home.entries() == []


@pytest.mark.parametrize("title", ["../../out", "C:\\out", "/tmp/out", "con", "settings", "papers", "..", "💥"])
def test_a_title_is_no_path(gm, tmp_path, title):
    setup = f"game = 'nations'\ntitle = '{title}'\ncountries = [{{id = 'peru'}}]"
    game = gm.post("/new", {"file": ("s.toml", setup)}, do="rulebook").url.path.removeprefix(gm.link)
    gm.post(game, do="start")
    assert [file.parent for file in tmp_path.rglob("*.db") if file.parent.suffix != ".backups"] == [gm.home.path]
    assert gm.entry(game).name != "con"
    gm.post(game, do="delete", confirmation=title)
    assert sorted(file.name for file in tmp_path.rglob("*")) == ["home", "papers", "scratch", "settings.json"]


def test_a_campaign_outside_the_folder_is_out_of_reach(gm, tmp_path):
    Campaign.create(tmp_path / "outside.db", {"game": "nations", "countries": [{"id": "peru"}]}).close()
    (gm.home.path / "linked.db").symlink_to(tmp_path / "outside.db")
    for name in ("..%2Foutside", "..%5Coutside", "%2E%2E", "linked"):
        assert gm.get(f"/games/{name}/download", viewer="gm").status_code == 404
