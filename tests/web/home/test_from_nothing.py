"""From an empty folder to a rollback, in a phone's browser alone. The one command is the one that the launchers run."""

import pytest

from support import taps
from support.browser import PHONE
from support.command import COMMAND
from support.launching import launched

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect

TITLES = {"nations": "Нации", "realpolitik": "RealPolitiK", "planets": "Планеты"}
COUNTRIES = ("Атлантида", "Лемурия")


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    with launched(*COMMAND, "home", tmp_path_factory.mktemp("empty"), "--port", "0", "--no-browser") as printed:
        yield printed


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def sign_up(player, country, game):
    player.get_by_label("Название вашей страны").fill(country)
    if game == "nations":
        player.get_by_label("Особенность").select_option("economist")
    if game == "realpolitik":
        player.get_by_label("Нет нефти").check()
    press(player, "Записаться")
    expect(player.locator("#state")).to_contain_text("Заявка подана")
    return player.url


@pytest.mark.parametrize("game", TITLES)
def test_a_game_is_made_played_explained_and_rolled_back(link, visit, game):
    gm = visit(link, viewport=PHONE, locale="ru")
    press(gm, "Создать игру", "link")
    press(gm, TITLES[game])
    press(gm, "Открыть запись")
    invitation = gm.locator("#invitation").evaluate("(link) => link.href")
    players = {country: visit(invitation, viewport=PHONE) for country in COUNTRIES}
    seats = {country: sign_up(player, country, game) for country, player in players.items()}
    press(gm, "Проверить заявки")
    for _ in COUNTRIES:
        press(gm, "Принять")
    press(gm, "Начать игру")
    press(gm, "Стол мастера", "link")

    for turn in (1, 2):
        awaited = gm.locator("#sheets li:has(.waiting) a").all_inner_texts()
        assert awaited
        for country in map(str.strip, awaited):
            players[country].goto(seats[country])
            assert taps.tap_a_sheet(players[country], game)
        gm.reload()
        press(gm, f"Посчитать ход {turn}")
        expect(gm.locator("#outcome")).to_be_visible()

    player = players[COUNTRIES[0]]
    player.goto(seats[COUNTRIES[0]])
    press(player, "Показатели", "link")
    figure = player.locator("a.why:visible").first
    figure.click()
    expect(player.locator("#why")).to_contain_text(figure.locator("b").inner_text())

    gm.get_by_text("Откатить ход").click()
    gm.locator("#rollback [name=reason]").fill("Проверяем откат")
    press(gm, "Откатить")
    player.goto(seats[COUNTRIES[0]])
    expect(player.locator("main")).to_contain_text("Проверяем откат")
    press(gm, "Пересчитать")
    expect(gm.get_by_role("button", name="Посчитать ход 3")).to_be_visible()
