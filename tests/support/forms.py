"""Reading an order's form off a page."""

from html.parser import HTMLParser


class Filled(HTMLParser):
    """What a browser would send of the order's form as it stands."""

    def __init__(self, page):
        super().__init__()
        self.fields, self.options, self.radios, self._open = {}, {}, set(), None
        self.feed(page[page.index('<form id="order"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if found.get("type") == "radio":
            self.radios.add(found["name"])
        if tag == "input" and (found.get("type") not in ("checkbox", "radio") or "checked" in found):
            self.fields[found["name"]] = found.get("value", "on")
        elif tag in ("select", "textarea"):
            self._open = found["name"], tag
        elif tag == "option":
            self.options.setdefault(self._open[0], []).append(found["value"])
            if "selected" in found or self._open[0] not in self.fields:
                self.fields[self._open[0]] = found["value"]

    def handle_data(self, data):
        if self._open and self._open[1] == "textarea":
            self.fields[self._open[0]], self._open = data.removeprefix("\n"), None
