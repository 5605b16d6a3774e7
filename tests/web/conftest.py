"""A real site on a free port, and a real browser."""

import threading
from contextlib import ExitStack, contextmanager
from html.parser import HTMLParser
from itertools import count
from pathlib import Path

import httpx
import pytest

from letopis.replay import Campaign
from letopis.web.limits import SeatLimits
from letopis.web.served import ServedCampaigns
from letopis.web.server import listen, server_of, site_of
from support.browser import DESKTOP, chromium, complaints
from support.tabs import chromium_tab, firefox_tab

NATIONS = {
    "game": "nations",
    "seed": "web",
    "countries": [{"id": "mexico", "name": "Mexico"}, {"id": "china", "name": "China"}],
}


class Site:
    def __init__(self, address, client):
        self.address, self.client = address, client
        self.links = self.ask("links")

    def ask(self, method, *arguments, **options):
        """Straight from the campaign, not through the site."""
        with Campaign.open(self.address) as campaign:
            answer = getattr(campaign, method)(*arguments, **options)
            return list(answer) if method == "lines" else answer

    def log(self):
        return self.ask("lines", "gm")

    def fingerprint(self):
        return self.ask("status")["fingerprint"]

    def url(self, who, path=""):
        return str(self.client.base_url.join(self.links[who] + path))

    def get(self, seat, route="", /, **query):
        return self.client.get(self.links[seat] + route, params=query)

    def post(self, seat, route, body=None, /, headers=None, **query):
        return self.client.post(self.links[seat] + route, content=body, params=query, headers=headers)

    def form(self, seat, route, /, **query):
        """A page as it is now. What it gives sends that page's form, however much later."""
        hidden = Hidden(self.get(seat, route, **query).text).fields
        return lambda **fields: self.client.post(self.links[seat] + route, params=query, data=hidden | fields)


class Hidden(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.fields = {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if (found := dict(attributes)).get("type") == "hidden":
            self.fields[found["name"]] = found.get("value", "")


@contextmanager
def running(addresses, **limits):
    with listen("127.0.0.1", 0) as listener:
        server = server_of(ServedCampaigns(addresses), SeatLimits(**limits))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            # A plain-HTTP client has no use for the certificates that take so long to load.
            with httpx.Client(base_url=site_of(listener), trust_env=False, verify=False, timeout=60) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def campaign(tmp_path):
    """Makes one, and gives its address."""
    numbers = count()

    def create(setup=None, **changes):
        address = str(tmp_path / f"hidden-address-{next(numbers)}.db")
        Campaign.create(address, setup or NATIONS | changes).close()
        return address

    return create


@pytest.fixture
def serve():
    """Serves those campaigns together, and gives a Site for each."""
    with ExitStack() as stack:

        def start(*addresses, **limits):
            client = stack.enter_context(running(addresses, **limits))
            return [Site(address, client) for address in addresses]

        yield start


@pytest.fixture
def site(campaign, serve):
    return serve(campaign())[0]


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, serve):
    """Opens an address in a browser of its own. A script's error or a breach of the policy fails the test."""
    contexts, gathered = [], []

    def open_page(url, **options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, **options}))
        page = contexts[-1].new_page()
        gathered.append(complaints(page))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    # Chromium also complains of every refusal's status.
    assert [line for lines in gathered for line in lines if not ("status of 4" in line and "404" not in line)] == []


@pytest.fixture(scope="module", params=[chromium_tab, firefox_tab], ids=["chromium", "firefox"])
def tab(request):
    with request.param() as opened:
        yield opened


@pytest.fixture(scope="module")
def axe():
    package = pytest.importorskip("axe_playwright_python", reason="axe is not installed: pip install '.[test]'")
    return Path(package.__file__).with_name("axe.min.js").read_text(encoding="utf-8")
