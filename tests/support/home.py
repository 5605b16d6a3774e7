"""A real home on a free port of the loopback."""

import re
import threading
from contextlib import contextmanager
from html import unescape

import httpx

from letopis.replay.front.home import Home
from letopis.web.home.site import home_site
from letopis.web.server import listen, server_for, site_of


class Visitor:
    """The GM, or anyone else, with no browser."""

    def __init__(self, home, client):
        self.home, self.client = home, client
        self.link = f"/home/{home.settings.key}"
        self.url = str(client.base_url.join(self.link))

    def get(self, path="", **query):
        return self.client.get(self.link + path, params=query)

    def post(self, path, files=None, **form):
        return self.client.post(self.link + path, data=form, files=files)

    def draft(self, start="nations", countries="", **form):
        """The path of a new game's page."""
        game = self.post("/new", start=start).url.path.removeprefix(self.link)
        saved = self.post(game, do="save", **{"title": "Our game", "language": "en", "more": countries} | form)
        assert saved.status_code == 200, self.problem(saved)
        return game

    def started(self, start="nations", countries="Mexico\nChina", **form):
        game = self.draft(start, countries, **form)
        begun = self.post(game, do="start")
        assert begun.status_code == 200, self.problem(begun)
        return game

    def entry(self, game):
        return self.home.entry(game.rpartition("/")[2])

    def invite(self, game, limit=8):
        return re.search(r"/join/[\w-]+", self.post(game, do="invite", limit=limit).text)[0]

    @staticmethod
    def problem(page):
        found = re.search(r'id="problem"[^>]*>(.*?)</p>', page.text, re.S)
        return found and unescape(found[1])

    @staticmethod
    def words(page):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", page.text)).split())


@contextmanager
def running(folder):
    with listen("127.0.0.1", 0) as listener:
        home = Home(folder)
        app = home_site(home, listener.getsockname()[1])
        server = server_for(app)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        options = {"trust_env": False, "verify": False, "timeout": 60, "follow_redirects": True}
        try:
            with httpx.Client(base_url=site_of(listener), headers={"Accept": "text/html"}, **options) as client:
                yield Visitor(home, client)
        finally:
            app.state.network.stop()
            server.should_exit = True
            thread.join()
