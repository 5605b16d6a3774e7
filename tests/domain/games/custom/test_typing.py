"""Orders are typed as their headings spell them, and as players would put them."""

import pytest

from letopis.projections.forms import forms_for
from letopis.replay import Campaign
from support.rulebooks import created, example

pytestmark = pytest.mark.usefixtures("here")

ODD = """
table lands: Tor, Old Ford

order march: March {n} from {source: lands} to {place: lands}
order tax: Set the tax to {rate: from 0 to 100}%
order lend: Lend {n: step 0.5} at {rate: step 0.01} to {whom: country or me = me}
order plan: Five-year plan {on: flag}
order sail: Sail {n} days
order drift: Sail {n} weeks
order swear: Swear to {whom: country} that {words: text}
order wait
"""


@pytest.mark.parametrize(
    ("game", "typed", "order"),
    [
        ("udely", "Оброк 2,5", {"order": "обложить", "ставка": "2.5"}),
        ("udely", "Строю мельницу", {"order": "построить", "здание": "мельница"}),
        ("udely", "нанимаю 1 дружинника", {"order": "нанять", "сколько": 1}),
        ("udely", "передаю 10 гривен Рязани", {"order": "подарить", "кому": "ryazan", "сколько": 10}),
        ("udely", "Иду в набег на Рязань с 5 дружинниками", {"order": "набег", "цель": "ryazan", "сколько": 5}),
        ("udely", "Продать половину зерна", {"order": "продать", "сколько": 2, "товар": "зерно"}),
        ("udely", "голосуем за себя", {"order": "голос", "кандидат": "tver"}),
        ("frontier", "Hire 2 horsemen", {"order": "recruit", "n": 2, "kind": "knight"}),
        ("frontier", "Recruit militia", {"order": "recruit", "kind": "militia"}),
    ],
)
def test_an_order_is_read_in_any_case_and_order(game, typed, order):
    setup = example(game)
    assert Campaign.create("game.db", setup).check(setup["countries"][0]["id"], typed)["orders"] == [order]


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("March 5 from Old Ford to Tor", {"order": "march", "n": 5, "source": "Old Ford", "place": "Tor"}),
        ("Set the tax to 15%", {"order": "tax", "rate": 15}),
        ("Lend 2.5 at 15% to b", {"order": "lend", "n": "2.5", "rate": "0.15", "whom": "b"}),
        ("Lend 1 at 0.5", {"order": "lend", "n": 1, "rate": "0.5"}),
        ("Five-year plan yes", {"order": "plan", "on": True}),
        ("Sail 2 weeks", {"order": "drift", "n": 2}),
        ("Swear to b that we come in peace", {"order": "swear", "whom": "b", "words": "we come in peace"}),
        ("wait", {"order": "wait"}),
    ],
)
def test_an_odd_heading_is_read_and_written_back(typed, order):
    campaign = created(ODD)
    assert campaign.check("a", typed)["orders"] == [order]
    assert '{"order"' not in "".join(campaign.check("a", [order]).posts())


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("Вложить 2 млн в науку", {"order": "наука", "н": 2}),
        ("Вкладываем в науку 2", {"order": "наука", "н": 2}),
        ("Вложить 500 тыс. в науку", {"order": "наука", "н": "0.5"}),
        ("Вложить миллиард в науку", {"order": "наука", "н": 1000}),
        ("Нанять 5 тыс. солдат", {"order": "найм", "н": 5}),
        ("Нанять 1 млн солдат", {"order": "найм", "н": 1000}),
        ("Move 2 thousand from b to c", {"order": "send", "n": 2, "one": "b", "other": "c"}),
        ("Lend 2 million at 3", {"order": "lend", "n": 2, "rate": 3}),
    ],
)
def test_a_slot_counts_in_its_headings_unit(typed, order):
    campaign = created(
        """
        приказ наука: Вложить {н: шаг 0,1} млн в науку
        приказ найм: Нанять {н} тыс. солдат
        order send: Move {n} thousand from {one: country} to {other: country}
        order lend: Lend {n} million at {rate}
        """
    )
    assert campaign.check("a", typed)["orders"] == [order]
    assert '{"order"' not in "".join(campaign.check("a", [order]).posts())


def test_an_order_within_a_longer_sentence_is_read_or_offered_first():
    campaign = created("приказ наука: Вложить {н} млн в науку\nприказ найм: Нанять {н} тыс. солдат")
    text = "В этом году мы решили вложить 3 миллиона в науку"
    answers = {problem["id"]: 1 for problem in campaign.check("a", text)["problems"]}
    assert campaign.check("a", text, answers=answers)["orders"] == [{"order": "наука", "н": 3}]


def test_two_slots_of_one_type_go_by_their_prepositions():
    order = {"order": "march", "n": 5, "source": "Old Ford", "place": "Tor"}
    assert created(ODD).check("a", "March to Tor from Old Ford 5")["orders"] == [order]
    campaign = created("карта края: Урал, Балканы\nприказ идти: Идти из {откуда: края} в {куда: края}", "ru.db")
    assert campaign.check("a", "Идём в Балканы с Урала")["orders"] == [
        {"order": "идти", "откуда": "Урал", "куда": "Балканы"}
    ]


def test_what_could_be_either_of_two_orders_is_not_guessed():
    assert not created(ODD).check("a", "Sail 2")["accepted"]


def test_the_gm_types_adjustments_by_the_rulebooks_names():
    campaign = Campaign.create("game.db", example("udely"))
    (order,) = campaign.check("gm", "Поправка: Тверь, склад зерно +3: находка")["orders"]
    assert order == {"order": "adjust", "country": "tver", "field": "склад.зерно", "add": 3, "reason": "находка"}


def test_the_order_form_shows_orders_that_hold():
    campaign = Campaign.create("game.db", example("frontier"))
    report = "".join(campaign.posts("text", "red"))
    for line in ("Research Iron", "Fortify North Cape", "Claim Pinewood"):
        assert f"// {line}\n" in report
        assert campaign.check("red", line)["accepted"]


def test_the_gms_own_order_has_a_form():
    campaign = created(ODD + "gm order flood: Flood {place: lands} for {who: country} by {n = 1} {hard: flag}")
    form = forms_for(campaign._log_reader().formatter(), "gm")["flood"]
    assert [(one.label, one.type) for one in form.inputs({})] == [
        ("Place", "choice"),
        ("Who", "choice"),
        ("N", "line"),
        ("Hard", "choice"),
    ]
    order = form.order({"order.place": "Tor", "order.who": "b", "order.hard": "no"})
    assert campaign.check("gm", [order])["orders"] == [{"order": "flood", "place": "Tor", "who": "b", "hard": False}]


@pytest.mark.parametrize(
    "heading",
    [
        "Купить {n} Т-34",
        "Операция «Буря» {n}",
        'Plan "Blue Sky" {n}',
        "Plan 5 for {n}",
        "Raise the king's tax by {n}",
        "Если война, нанять {n}",
        "Pay ${n}",
        "Pay {n}/turn",
    ],
)
def test_a_heading_with_digits_quotes_or_marks_is_typed_as_it_stands(heading):
    campaign, typed = created(f"order x: {heading}\norder y: Купить {{n}} Т-72"), heading.replace("{n}", "2")
    assert campaign.check("a", typed)["orders"] == [{"order": "x", "n": 2}]
    assert typed in "".join(campaign.check("a", [{"order": "x", "n": 2}]).posts())


@pytest.mark.parametrize(
    ("verb", "typed"),
    [
        ("Вторгнуться", "Вторгаемся"),
        ("Установить", "Устанавливаем"),
        ("Захватить", "Захватываю"),
        ("Напасть", "Нападаем"),
        ("Вложить", "Вкладываем"),
        ("Повысить", "Повышаем"),
        ("Открыть", "Открываем"),
        ("Собрать", "Собираем"),
        ("Перевести", "Переводим"),
        ("Выделить", "Выделяем"),
    ],
)
def test_a_verb_is_read_in_its_other_aspect(verb, typed):
    assert created(f"приказ х: {verb} {{н}}").check("a", f"{typed} 2")["orders"] == [{"order": "х", "н": 2}]


def test_an_orders_name_in_place_of_its_heading_is_read():
    campaign = created("таблица строи: Монархия, Диктатура\nприказ реформа: Установить {какой: строи}")
    assert campaign.check("a", "Реформа: диктатура")["orders"] == [{"order": "реформа", "какой": "Диктатура"}]


def test_orders_that_differ_in_their_last_word_may_share_a_verb():
    campaign = created("приказ наука: Вложить {н} в науку\nприказ армия: Вложить {н} в армию")
    orders = campaign.check("a", "Вложить 10 в науку и 20 в армию")["orders"]
    assert orders == [{"order": "наука", "н": 10}, {"order": "армия", "н": 20}]


@pytest.mark.parametrize(
    ("row", "typed"),
    [
        ("фермы", "5 ферм"),
        ("пушки", "1 пушку"),
        ("крестьяне", "5 крестьян"),
        ("лучники", "2 лучника"),
        ("подводные лодки", "5 подводных лодок"),
        ("archers", "1 archer"),
    ],
)
def test_a_row_that_is_named_in_the_plural_is_read_in_any_form(row, typed):
    campaign = created(f"таблица вещи: танк, {row}\nприказ купить: Купить {{н}} {{что: вещи}}")
    answer = campaign.check("a", f"Купить {typed}")
    assert (answer["orders"], answer["remarks"]) == ([{"order": "купить", "н": int(typed[0]), "что": row}], [])


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("Adjust: a, calm = 70%: so", "set", "0.7"),
        ("Amend: rate = 20%: so", "rules", {"settings": {"rate": "0.2"}}),
        ("Adjust: a, calm +10%: so", "percent", 10),
    ],
)
def test_the_gm_sets_a_share_in_percent_as_the_rulebook_does(typed, key, value):
    campaign = created("setting rate = 10%\nfigures for countries\n  calm = 50% step 1%")
    assert campaign.check("gm", typed)["orders"][0][key] == value
