"""The rulebook's editor, in a browser."""

from support.browser import PHONE


def test_a_mistake_is_marked_on_its_line_as_it_is_typed(gm, visit):
    page = visit(f"{gm.url}{gm.draft('example:barns')}/rulebook", viewport=PHONE)
    text = page.get_by_label("The rulebook")
    sound = text.input_value()
    text.fill(f'{sound}rule "Slip" for countries\n  grian += 1')
    marked = page.wait_for_selector("#lines .bad")
    assert marked.text_content() == "  grian += 1" and "grain" in marked.get_attribute("data-says")
    # The copy under the text wraps as the text does, or else the marks would slide off their lines.
    assert text.evaluate("(area) => area.scrollHeight") == page.evaluate(
        "document.querySelector('#lines').scrollHeight"
    )
    text.fill(sound)
    page.wait_for_selector("#lines .bad", state="detached")
