"""The map on the site, at a phone's width."""

from support.browser import PHONE

ROWS = "\n".join(f"  Land {at} | {at % 15} | {at // 15}" for at in range(300))
SETUP = {
    "game": "custom",
    "rulebook": f'game "Wide"\nmap lands\n  name | x | y\n{ROWS}\n\nfigures for lands\n  public owner: country\n',
    "countries": [{"id": "peru", "name": "Peru"}],
    "start": {"tables.lands.Land 16.owner": "peru"},
}
UNDER_THE_NAME = """name => {
  const box = name.getBoundingClientRect();
  return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).dataset.region;
}"""


def test_a_large_map_fits_a_phone_and_is_enlarged_until_its_names_can_be_read(campaign, serve, visit):
    (site,) = serve(campaign(SETUP))
    page = visit(site.url("peru", "/page/report"), viewport=PHONE)
    assert page.locator(".map svg").bounding_box()["width"] < PHONE["width"]
    assert page.locator('[data-region="Land 16"] title').text_content() == "Land 16: Peru"
    page.get_by_label("Enlarge").check()
    name = page.locator(".map text", has_text="Land 0")
    name.scroll_into_view_if_needed()
    assert name.bounding_box()["height"] >= 12
    assert name.evaluate(UNDER_THE_NAME) == "Land 0"
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
