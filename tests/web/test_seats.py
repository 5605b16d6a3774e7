"""Every route, with every link."""

import re
from pathlib import Path

import pytest

from letopis.replay import Campaign
from letopis.web.app import create_app
from letopis.web.guard import HEADERS
from letopis.web.seats import LINK
from letopis.web.served import ServedCampaigns

# From the app's own table, so that a new route is tried without anyone remembering to.
EVERY_ROUTE = [
    (verb.upper(), path) for path, verbs in create_app(ServedCampaigns([])).openapi()["paths"].items() for verb in verbs
]
ROUTES = [(method, path.removeprefix(LINK)) for method, path in EVERY_ROUTE if path.startswith(LINK)]
THE_GMS = {"/retract", "/deadline", "/resolve", "/rollback", "/redo", "/reveal", "/page/desk", "/page/posts"}
THE_GMS |= {"/page/form", "/page/links", "/page/schedule", "/page/pile", "/close", "/reopen", "/answer"}
# Anyone may read these, and only the GM set them.
THE_GMS_TO_SET = {"/schedule"}
THE_PLAYERS = {"/sheet", "/check", "/page/orders", "/page/verdict", "/page/taps", "/dispute", "/page/disputes"}
DIGESTS = re.compile(r"[0-9a-f]{32,}")


def play(site, secret):
    """China does something secret in a turn that is redone, and hands in another such sheet."""
    sheet = f"counterintelligence: {secret} agents"
    site.ask("submit", "china", sheet, by_player=True)
    site.ask("resolve", force=True)
    site.ask("rollback", 1, "a test")
    site.ask("redo")
    site.ask("submit", "china", sheet, by_player=True)


def attempt(site, link, method, path, headers=None, **query):
    """With all that any route could ask for, so that only the seat can be why it is refused."""
    status = site.ask("status")
    given = {"fingerprint": status["fingerprint"], "receipt": "", "reason": "why"}
    given |= {"time": "2001-01-01", "force": "1", "note": "wrong"} | ({"turn": 1} if path == "/rollback" else {})
    query = given | {"path": "countries.mexico.population"} | query
    form = (
        {"data": query | {"do": "resolve", "sheet": "industry 1m"}} if "/page/" in path else {"content": "industry 1m"}
    )
    return site.client.request(method, link + path, params=query, headers=headers, **form if method == "POST" else {})


def below_header(answer):
    return answer.text.rpartition("</header>")[2]


def test_only_three_routes_need_no_link():
    assert [route for route in EVERY_ROUTE if not route[1].startswith(LINK)] == [
        ("GET", "/"),
        ("GET", "/static/{name}"),
        ("GET", "/check.html"),
    ]


def test_no_link_does_what_is_another_seats(site):
    play(site, 7717)
    before = site.log()
    links = {who: site.links[who] for who in ("mexico", "china", "public")}
    links["anyone"] = f"/c/{site.ask('status')['campaign']}"
    for who, link in links.items():
        for method, path in ROUTES:
            reads_disputes = (method, path) == ("GET", "/page/disputes")
            is_the_gms = path in THE_GMS or (method == "POST" and path in THE_GMS_TO_SET)
            if is_the_gms or (path in THE_PLAYERS and who in ("public", "anyone") and not reads_disputes):
                assert attempt(site, link, method, path).status_code == 403, (who, method, path)
            elif method == "POST":
                assert path in THE_PLAYERS
            for other in {"gm", "mexico", "china", "nobody"} - {who}:
                claimed = attempt(site, link, method, path, **{"as": other, "who": other})
                # The header is left out, as its language switch repeats the address.
                assert claimed.status_code == 403 or (
                    method == "GET" and below_header(claimed) == below_header(attempt(site, link, method, path))
                ), (who, method, path, other)
    assert site.log() == before


def test_no_answer_depends_on_what_another_country_did_in_secret(campaign, serve):
    """Two campaigns differ only in China's secrets, so they must look the same to everyone else."""
    sites = serve(campaign(), campaign())
    play(sites[0], 7717)
    play(sites[1], 12)
    sites[1].ask("retract", "china", "so that only one has a sheet")

    def seen(site, who, method, path):
        answer = attempt(site, site.links[who], method, path)
        return answer.status_code, DIGESTS.sub("", answer.text.replace(site.links[who], ""))

    for who in ("mexico", "public"):
        for method, path in ROUTES:
            one, other = (seen(site, who, method, path) for site in sites)
            if path == "/export":
                one, other = (len(text.splitlines()) for _, text in (one, other))
            assert one == other, (who, method, path)
    assert seen(sites[0], "gm", "GET", "/view") != seen(sites[1], "gm", "GET", "/view")


def test_a_hidden_figure_is_refused_like_one_that_is_not_there(site):
    for route in ("/explain", "/page/why"):
        hidden, absent = (site.get("mexico", route, path=f"countries.china.{key}") for key in ("treasury", "luck"))
        assert hidden.status_code == absent.status_code == 404
        assert hidden.text.replace("treasury", "luck") == absent.text


def test_no_get_changes_anything_or_shows_another_link_or_the_address(site):
    play(site, 7717)
    before = site.log()
    for who, link in site.links.items():
        hidden = [other[3:] for other in site.links.values() if other != link] + ["hidden-address"]
        for path in (path for method, path in ROUTES if method == "GET"):
            answer = attempt(site, link, "GET", path, **{"who": "china"} if who == "gm" else {})
            assert answer.status_code in ((200,) if who == "gm" else (200, 403, 404)), (who, path)
            assert not any(secret in answer.text for secret in hidden), (who, path)
            assert {name: answer.headers[name] for name in HEADERS} == HEADERS
    assert site.log() == before
    front = site.client.get("/").text + site.get("gm", "/export").text
    assert not any(link[3:] in front for link in site.links.values())


def test_an_unknown_link_gets_404_on_every_route(site):
    token, id = site.links["gm"][3:], site.ask("status")["campaign"]
    for link in (f"/s/{token[:-1]}", f"/s/{token}x", f"/c/{token}", f"/x/{token}", f"/s/{id}", "/s/gm", "/s/%00я"):
        assert {attempt(site, link, method, path).status_code for method, path in ROUTES} == {404}


def test_a_link_opens_one_campaign(campaign, serve):
    one, other = serve(campaign(title="One"), campaign(title="Other"))
    other.post("mexico", "/sheet", "industry 1m")
    assert [site.get("gm", "/status").json()["in"] for site in (one, other)] == [[], ["mexico"]]
    chronicles = re.findall(r'href="(/c/\w+)"', one.client.get("/").text)
    assert [one.client.get(f"{link}/status").json()["title"] for link in chronicles] == ["One", "Other"]


def test_a_renewed_link_ends_at_once(site):
    assert site.get("mexico").is_success
    renewed = site.ask("links", ["mexico"])
    assert {attempt(site, site.links["mexico"], *route).status_code for route in ROUTES} == {404}
    assert site.client.get(renewed["mexico"]).is_success
    assert site.get("china").is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site", "Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_make_no_change(site, headers):
    play(site, 7717)
    before = site.log()
    for path in (path for method, path in ROUTES if method == "POST"):
        assert attempt(site, site.links["gm"], "POST", path, headers, who="china").status_code == 403
    assert site.log() == before
    assert attempt(site, site.links["mexico"], "GET", "", headers).is_success


def test_the_sites_own_pages_can_even_behind_a_proxy(site):
    for headers in (
        {"Sec-Fetch-Site": "same-origin", "Origin": "null"},
        {"Sec-Fetch-Site": "same-origin", "Origin": "https://club.example"},
        {"Origin": "https://club.example", "Host": "club.example"},
        {"Origin": "https://club.example", "X-Forwarded-Host": "club.example"},
    ):
        assert site.post("mexico", "/sheet", "industry 1m", headers).is_success


def test_a_failed_store_is_not_named_and_closes_no_other(campaign, serve):
    broken, sound = serve(campaign(), campaign())
    Path(broken.address).unlink()
    for answer in (broken.get("mexico"), broken.client.get(broken.links["gm"], headers={"Accept": "text/html"})):
        assert answer.status_code == 503
        assert "hidden-address" not in answer.text
    assert sound.get("mexico").is_success
    assert sound.client.get("/").text.count('href="/c/') == 1


def test_a_crash_is_logged_without_the_link(site, monkeypatch, caplog):
    def crash(*_):
        raise RuntimeError(f"it broke at {site.links['mexico']}")

    monkeypatch.setattr(Campaign, "view", crash)
    answer = site.get("mexico", "/view")
    assert (answer.status_code, answer.headers["Cache-Control"]) == (500, "no-store")
    assert "it broke" not in answer.text
    assert "it broke at /s/<link>" in caplog.text
    assert site.links["mexico"][3:] not in caplog.text
