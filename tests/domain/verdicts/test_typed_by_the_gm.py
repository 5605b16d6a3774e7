"""Verdicts, percents, and figures and house rules by their names."""

import re
from pathlib import Path

import pytest

from letopis.replay import Campaign
from support.specimens import SPECIMENS

RULEBOOK = """параметр налог = 2
таблица настроения: Хаос, Покой, Восторг
таблица земли
  имя | урожай
  Долина | 2

показатели для стран
  золотой_запас = 25
  настроение: настроения = Покой
показатели для земли
  открыто владелец: страна
показатели
  открыто цена_нефти = 5
"""
OWN = {"game": "custom", "rulebook": RULEBOOK, "countries": [{"id": "mexico", "name": "Мексика"}]}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    setups = {name: SPECIMENS[name].setup for name in ("nations", "realpolitik")} | {"custom": OWN}
    made = {name: Campaign.create(tmp_path_factory.mktemp(name) / "game.db", setup) for name, setup in setups.items()}
    for game in made.values():
        game.submit("mexico", [{"order": "action", "text": text} for text in ("A library", "A fleet")])
    yield made
    for game in made.values():
        game.close()


def read(game, text):
    receipt = game.check("gm", text)
    assert not receipt["problems"]
    return receipt["orders"]


def adjust(field, country="mexico", **change):
    return {"order": "adjust", "country": country, "field": field, **change}


def decree(path, value):
    return {"order": "decree", "path": path, "set": value}


WHOLE = {
    "order": "verdict",
    "country": "mexico",
    "action": 2,
    "roll": {"sides": 20, "needs": 12},
    "text": "Ура: вышло.\n\nВторой абзац.",
    "effects": [adjust("treasury", add=-1_500_000), adjust("population", "china", percent=-5)],
    "otherwise": {"text": "Увы.", "effects": [decree("countries.mexico.infected", True)]},
}


@pytest.mark.parametrize(
    "text",
    [
        "Вердикт: Мексика, действие 2, d20 от 12: Ура: вышло.\n\nВторой абзац.\n"
        "Последствия: казна -1,5 млн; население Китая −5%\nИначе: Увы.\nПоследствие: эпидемия = да",
        "Verdict on Mexico's action 2, 12+ on a d20: Ура: вышло.\n\nВторой абзац.\n"
        "Effect: treasury -1.5m\nEffect: China, population -5%\n\nOtherwise: Увы.\n- Effect: epidemic = yes",
        "#приказы\nвердикт по действию №2 Мексики:\nУра: вышло.\n\nВторой абзац.\nБросок: к20, нужно 12\n"
        "Эффект: деньги -1 500 000; Китай население -5 %\nИначе:\nУвы.\n"
        "Эффект: countries.mexico.infected = true\n#конец",
    ],
)
def test_a_verdict_is_read_whole(games, text):
    assert read(games["nations"], text) == [WHOLE]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_verdict_is_printed_as_it_can_be_typed(games, language):
    with Campaign.open(games["nations"]._store.name, language) as game:
        (printed,) = game.check("gm", [WHOLE]).document().chapters[0].blocks[0].items
        assert printed.startswith("Verdict: " if language == "en" else "Вердикт: ")
        assert read(game, printed) == [WHOLE]


def test_a_verdicts_text_ends_at_the_next_order(games):
    orders = read(games["nations"], "Вердикт Мексике: да\nПоправка: Китай, казна +5: приз\nВердикт: Мексика №2: нет")
    assert [(order["order"], order.get("text")) for order in orders] == [
        *(("verdict", "да"), ("adjust", None), ("verdict", "нет"))
    ]


@pytest.mark.parametrize(
    ("game", "text", "order"),
    [
        ("nations", "Поправка: Мексика, казна -10%", adjust("treasury", percent=-10)),
        ("nations", "Adjust Mexico's soldiers +12.5%", adjust("soldiers", percent="12.5")),
        ("nations", "Указ: особенность Перу = шпион", decree("countries.peru.perk", "spy")),
        ("nations", "Decree Peru, technologies medicine = 2", decree("countries.peru.techs.medicine", 2)),
        (
            "nations",
            "Изменить правила: число ходов = 12, цена агента = 50",
            {"rules": {"turns": 12, "agent_price": 50}},
        ),
        ("nations", "Amend the rules, agent price = 50", {"rules": {"agent_price": 50}}),
        ("nations", "Изменить правила, действия = 1", {"rules": {"actions": 1}}),
        ("realpolitik", "Указ: Мексика, войска танки = 40", decree("countries.mexico.forces.tanks", 40)),
        ("custom", "Поправка: золотой запас Мексики +5", adjust("золотой_запас", add=5)),
        ("custom", "Поправка: Мексика, настроение = Восторг", adjust("настроение", set="Восторг")),
        ("custom", "Поправка: цена нефти +20%", {"order": "adjust", "field": "world.цена_нефти", "percent": 20}),
        ("custom", "Указ: владелец Долины = Мексика", decree("tables.земли.Долина.владелец", "mexico")),
        ("custom", "Изменить правила: налог = 3", {"rules": {"налог": 3}}),
    ],
)
def test_a_figure_or_a_house_rule_goes_by_its_name(games, game, text, order):
    assert read(games[game], f"{text}: так надо") == [{"order": "amend", **order, "reason": "так надо"}]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Вердикт: всё хорошо", 1, "name the country"),
        ("Вердикт: Атлантида: да", 1, "name the country"),
        ("Вердикт: Мексика, d20: да", 1, "what it must show"),
        ("Вердикт: Мексика: да\nПоследствие: удача +1", 2, "there is no figure “удача”"),
        ("Вердикт: Мексика: да\nПоследствие: казна побольше", 2, "is no change"),
        ("Вердикт: Мексика: да\nПоследствие: доход +1", 2, "can only be set"),
        ("Вердикт: Мексика: да\nПоследствие: технологии +1", 2, "say which"),
        ("Вердикт: Мексика: да\nИначе: нет", 1, "needs odds"),
        ("Вердикт: Мексика: да\nРассказ: жили-были\nПоследствие: казна +1", 3, "right under its verdict"),
        ("Изменить правила: бонус = 1: так надо", 1, "say which"),
    ],
)
def test_a_slip_is_named_on_its_line(games, text, line, words):
    (problem,) = games["nations"].check("gm", text)["problems"]
    assert (problem["line"], words in problem["message"]) == (line, True), problem


def test_a_player_types_an_action_over_several_lines(games):
    receipt = games["custom"].check(
        "mexico", "Действие: строим библиотеку,\nчтобы привлечь учёных.\nОна будет большой."
    )
    assert receipt["orders"] == [
        {"order": "action", "text": "строим библиотеку,\nчтобы привлечь учёных.\nОна будет большой."}
    ]


@pytest.mark.parametrize("page", ["verdicts.md", "verdicts-ru.md"])
def test_the_manuals_examples_are_read(here, page):
    text = (Path(__file__).parents[3] / "docs" / page).read_text(encoding="utf-8")
    action, verdict, others = re.findall(r"(?ms)^```\w+\n(.*?)^```", text)
    countries = [{"id": "mexico", "name": "Мексика"}, {"id": "china", "name": "Китай", "npc": True}]
    with Campaign.create("game.db", {"game": "nations", "countries": countries}) as game:
        assert game.submit("mexico", action)["orders"][0]["text"].count("\n") == 1
        (judged,) = read(game, verdict)
        assert (len(judged["effects"]), judged["otherwise"]["effects"]) == (3, [adjust("treasury", percent=-10)])
        assert [order["order"] for order in read(game, others)] == ["adjust", "decree", "amend"]
        assert read(game, "Указ: Китай, без игрока = нет: пришёл игрок")[0]["set"] is False
