"""Giving orders by taps alone, in a browser that is on a country's order page."""


def settle(page):
    page.wait_for_selector("#tapping[open]:not([data-busy])")


def press(page, value):
    page.click(f'#taps button[value="{value}"]')
    settle(page)


def open_taps(page):
    page.click("#start-tapping")
    settle(page)


def fill_in(page, kind, **blanks):
    """An amount takes its button: "half", "rest" or "more". A list takes its ticks. None is the first choice."""
    press(page, f"open {kind}")
    for key, value in blanks.items():
        if isinstance(value, list):
            for one in value:
                page.check(f'#taps [name="order.{key}.{one}"]')
                settle(page)
        elif page.locator(select := f'#taps select[name="order.{key}"]').count():
            page.select_option(select, **{"index": 1} if value is None else {"value": str(value)})
            settle(page)
        else:
            press(page, f"{value} order.{key}")


def tap_order(page, kind, **blanks):
    fill_in(page, kind, **blanks)
    press(page, "add")
    assert page.locator("#tapped").count(), page.inner_text("#taps")


def hand_in(page):
    page.click("#tapped-all")
    with page.expect_navigation():
        page.click("#hand-in .main")
    page.wait_for_selector("#receipt")


# Any country can give these in any turn of its own.
SHEETS = {
    "nations": [("budget", {"industry": "half", "medicine": "half", "army": "rest"})],
    "realpolitik": [("build", {"building": None, "count": "half"})],
    "planets": [("tax", {"planet": None, "rate": 2}), ("build", {"planet": None, "building": "farm"})],
}


def tap_a_sheet(page, game):
    """Taps a sheet of that game and hands it in. It gives the text that the taps wrote."""
    open_taps(page)
    for kind, blanks in SHEETS[game]:
        tap_order(page, kind, **blanks)
    text = page.input_value("#sheet")
    hand_in(page)
    return text
