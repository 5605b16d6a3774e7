import pytest

from letopis.domain.core.game import Piece, Scene
from letopis.projections.document import Chapter, Document, Paragraph, Table, Verbatim
from letopis.projections.formats import posts
from letopis.projections.pictures import Area, battlefield, treemap
from letopis.projections.replay_page import Battle, Frame, Round, replay_page
from support.browser import DESKTOP, PHONE, chromium, complaints

MARKUP = '</script></template></title></svg><script>document.title = "x"</script><img src="a.png"><!--'


def fighting(number, words):
    scene = Scene("mars", number, 8, 8, [Piece(words, "a", number, 0, 5)], [])
    return Round(number, battlefield(words, scene, {"a": words}, "en"), [f"{words} {number}"])


def frame(turn, words="Мир"):
    blocks = [Paragraph(words), Table(["Column"] * 12, [["9" * 20] * 12]), Verbatim("f" * 200), Paragraph("w" * 200)]
    document = Document(f"Report {turn}", "en", [Chapter(words, blocks)])
    battle = Battle(words, [fighting(number, words) for number in range(3)])
    return Frame(turn, document, [treemap(words, [Area("a", words, turn)], "en")], [battle])


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file, and afterwards holds that it fetched nothing and met no error."""
    file, visits = tmp_path / "replay.html", []

    def visit(html, **options):
        file.write_text(html, encoding="utf-8")
        page, requests = browser.new_page(offline=True, **options), []
        page.on("request", lambda request: requests.append(request.url))
        visits.append((page, requests, complaints(page)))
        page.goto(file.as_uri())
        return page

    yield visit
    for page, requests, errors in visits:
        page.close()
        assert (requests, errors) == ([file.as_uri()], [])


def shown(page):
    return page.locator(".title").inner_text(), *page.locator("output").all_inner_texts()


def test_it_opens_on_the_last_turn_and_walks_by_button_slider_and_key(visit):
    page = visit(replay_page("Game", "en", [frame(turn) for turn in (4, 5, 6)]))
    assert shown(page) == ("Report 6", "Turn 6", "Start")
    assert page.get_by_label("Next turn").is_disabled()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    assert shown(page)[0] == "Report 5"
    page.get_by_label("Previous turn").click()
    assert shown(page)[0] == "Report 4"
    page.get_by_role("slider", name="Turn").press("ArrowRight")
    assert shown(page)[0] == "Report 5"
    page.get_by_role("slider", name="Turn").fill("2")
    assert shown(page)[0] == "Report 6"


def test_another_turn_is_shown_from_its_beginning_but_another_round_where_it_is(visit):
    page = visit(replay_page("Game", "en", [frame(turn, "Мир " * 300) for turn in (4, 5)]), viewport=PHONE)
    page.get_by_label("Next round").scroll_into_view_if_needed()
    down = page.evaluate("scrollY")
    page.get_by_label("Next round").click()
    assert page.evaluate("scrollY") == down > PHONE["height"]
    page.get_by_label("Previous turn").dispatch_event("click")
    assert shown(page)[0] == "Report 4"
    assert 0 <= page.locator(".title").bounding_box()["y"] < PHONE["height"] / 2


def test_a_battle_has_its_own_slider_and_keeps_its_place(visit):
    page = visit(replay_page("Game", "en", [frame(1), frame(2)]))
    page.get_by_label("Previous turn").click()
    page.get_by_label("Next round").click()
    page.keyboard.press("ArrowRight")
    assert shown(page) == ("Report 1", "Turn 1", "Round 2")
    page.get_by_label("Next turn").click()
    page.get_by_label("Previous turn").click()
    page.get_by_label("Previous round").click()
    assert page.locator(".rounds li").all_inner_texts() == ["Мир 1"]


def test_players_text_stays_text(visit):
    page = visit(replay_page(MARKUP, "ru", [frame(1, MARKUP), frame(2, MARKUP)]))
    page.get_by_label("Предыдущий ход").click()
    assert page.title() == page.locator("h1").inner_text() == page.locator("article p").first.inner_text() == MARKUP
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nothing_is_wider_than_the_screen(visit, viewport):
    page = visit(replay_page("W" * 200, "en", [frame(1)]), viewport=viewport)
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_a_long_campaign_lays_out_one_turn_at_a_time(visit):
    page = visit(replay_page("Game", "en", [frame(turn) for turn in range(1, 201)]))
    page.get_by_role("slider", name="Turn").fill("99")
    assert shown(page)[:2] == ("Report 100", "Turn 100")
    assert page.locator("svg").count() == 2


def test_the_last_turn_can_be_read_without_scripts(visit):
    page = visit(replay_page("Game", "en", [frame(1), frame(2)]), java_script_enabled=False)
    assert page.locator(".title").inner_text() == "Report 2"
    assert page.get_by_role("slider").count() == 0


def test_a_campaign_with_no_turns_says_so(visit):
    assert "No turn has been played" in visit(replay_page("Game", "en", [])).inner_text("main")


def test_a_report_as_a_page_is_styled_under_its_own_policy(visit):
    page = visit(posts(frame(1).document, "html")[0], viewport=PHONE)
    assert page.evaluate("getComputedStyle(document.querySelector('.figure')).textAlign") == "right"
