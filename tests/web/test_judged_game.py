"""A game made from a bare spreadsheet, played in a browser on a phone, on actions and verdicts alone."""

from pathlib import Path

import pytest

from letopis.domain.core.dice import Dice, secret
from support.browser import PHONE
from support.command import letopis

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[test]'").expect
expect.set_options(timeout=20_000)

TABLE = "Страна;Казна;Армия;Наука\nАфины;1 200;40;3\nСпарта;800;90;1\n"
FIGURES = ("Казна", "Армия", "Наука")


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def pick(effects, figure, how, amount):
    row = effects.locator(".change").last
    row.get_by_label("Показатель").select_option(label=figure)
    row.get_by_label("Как").select_option(label=how)
    row.get_by_label("Сколько").fill(amount)


def test_five_turns_on_actions_and_verdicts_alone(here, serve, visit):
    Path("table.csv").write_text(TABLE, encoding="cp1251")
    letopis("init", "custom", "--from", "table.csv", "--lang", "ru", "--out", "setup.toml")
    Path("setup.toml").write_text('seed = "s"\n' + Path("setup.toml").read_text("utf-8-sig"), "utf-8")
    letopis("new", "game.db", "setup.toml")
    (site,) = serve(str(Path("game.db").resolve()))
    gm, athens, sparta = (visit(site.url(who), viewport=PHONE) for who in ("gm", "afiny", "sparta"))
    army = 90

    for turn in range(1, 6):
        for who, page, sheet in (
            ("afiny", athens, f"Действие: строим библиотеку № {turn},\nчтобы привлечь учёных"),
            ("sparta", sparta, f"Действие: тайно готовим поход № {turn}"),
        ):
            page.goto(site.url(who))
            page.fill("#sheet", sheet)
            press(page, "Сдать приказы")

        gm.goto(site.url("gm"))
        expect(gm.locator("#actions")).to_contain_text("чтобы привлечь учёных")
        expect(gm.locator("#actions .dossier").first).to_contain_text("Наука")
        expect(gm.locator("#actions")).to_contain_text(f"Открыта {turn - 1}-я" if turn > 1 else "ждёт вердикта")
        assert fits(gm)
        press(gm, "Вынести вердикт", "link")
        gm.get_by_label("Ваш ответ", exact=False).first.fill(f"Открыта {turn}-я библиотека")
        pick(gm.locator("[id='order.effects']"), "Казна", "убавить", "100")
        press(gm, "Ещё последствие")
        pick(gm.locator("[id='order.effects']"), "Наука", "прибавить", "1")
        expect(gm.locator("#foreseen")).to_contain_text(f"Наука {turn + 2} → {turn + 3}")
        press(gm, "Сохранить")

        press(gm, "Вынести вердикт", "link")
        gm.get_by_label("Ваш ответ").first.fill("Поход удался")
        pick(gm.locator("[id='order.effects']"), "Армия", "прибавить, %", "10")
        gm.get_by_text("Шансы: пусть решит кубик").click()
        gm.get_by_label("Граней у кубика").fill("20")
        gm.get_by_label("если выпадет не меньше").fill("11")
        gm.get_by_text("Если бросок неудачен").click()
        gm.get_by_label("Ответ в этом случае").fill("Поход сорвался")
        pick(gm.locator("[id='order.otherwise.effects']"), "Армия", "убавить", "5")
        for words in (f"Армия {army} → {army + army // 10}", f"Армия {army} → {army - 5}", "Иначе (50%)"):
            expect(gm.locator("#foreseen")).to_contain_text(words)
        assert fits(gm)
        press(gm, "Сохранить")
        press(gm, f"Посчитать ход {turn}")

        rolled = Dice(secret("s", turn)).roll("verdict/sparta/1", 20).value
        army += army // 10 if rolled >= 11 else -5
        sparta.goto(site.url("sparta", "/page/report"))
        expect(sparta.locator("main")).to_contain_text(f"Выпало {rolled} — {'успех' if rolled >= 11 else 'неудача'}")
        assert "библиотек" not in sparta.content()

    countries = site.ask("view", "gm")["countries"]
    assert [[countries[id][name] for name in FIGURES] for id in countries] == [[700, 40, 8], [800, army, 1]]
    causes = {("afiny", "Казна"): "библиотеку № 5", ("afiny", "Наука"): "Открыта 5-я", ("sparta", "Армия"): "поход № 5"}
    for who, page in (("afiny", athens), ("sparta", sparta)):
        for figure in FIGURES:
            page.goto(site.url(who, "/page/figures"))
            page.locator("a.why:visible", has_text=figure).first.click()
            expect(page.locator("#why")).to_contain_text(causes.get((who, figure), "не менялся"))

    athens.goto(site.url("afiny"))
    press(athens, "Вердикты", "link")
    athens.get_by_label("Найти похожий случай").fill("библиотека 3-я")
    press(athens, "Найти")
    expect(athens.locator("main li")).to_have_count(1)
    assert fits(athens)
    assert site.ask("replay")["same"]
