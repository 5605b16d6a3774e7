"""What people read. After a change of wording, run with LETOPIS_REWRITE=1, and read the files in reviewed/ again."""

import os
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest

from letopis.domain.common.orders import ORDERS as COMMON
from letopis.domain.games import game_named
from letopis.projections.formats import posts
from letopis.replay import Campaign
from support.rulebooks import created

LOGS = Path(__file__).parents[2] / "logs"
REVIEWED = Path(__file__).parent / "reviewed"
GAMES = ("nations", "realpolitik", "planets")
# The notation's own tests cover how orders are written.
ORDERS = ("Order form", "Бланк приказов", "Orders that counted", "Учтённые приказы")


@cache
def sample(game, language):
    return Campaign.read(LOGS / f"{game}.jsonl", language)


def text(report):
    document = report.document()
    kept = [chapter for chapter in document.chapters if chapter.title not in ORDERS]
    return posts(replace(document, chapters=kept), "text")[0].replace("\xa0", " ") + "\n"


def nations(here, *countries, **setup):
    countries = [{"id": f"c{n}", **country} for n, country in enumerate(countries)]
    return Campaign.create(here / "game.db", {"game": "nations", "language": "ru", "countries": countries, **setup})


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("game", "viewer", "turn"), [("nations", "chile", 9), ("realpolitik", "norway", 8), ("planets", "empire", 3)]
)
def test_a_report_reads_as_it_did_when_it_was_reviewed(game, viewer, turn, language):
    told, file = text(sample(game, language).report(viewer, turn)), REVIEWED / f"{game}.{language}.txt"
    if os.environ.get("LETOPIS_REWRITE"):
        file.write_text(told, encoding="utf-8", newline="\n")
    assert told == file.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_every_public_report_has_news_and_one_hash_in_sight(game):
    campaign = sample(game, "ru")
    for turn in range(campaign.view()["turn"] + 1):
        chapters = campaign.report("public", turn)["chapters"]
        assert "Главное" in [chapter["title"] for chapter in chapters[:2]]
        in_sight = str([chapter for chapter in chapters if not chapter.get("folded")])
        assert len(re.findall("[0-9a-f]{64}", in_sight)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_no_id_or_key_appears_in_a_report_or_the_rules(game):
    campaign = sample(game, "ru")
    ids = "|".join(campaign.view()["countries"])
    for told in [campaign.rules(), *(campaign.report("gm", turn) for turn in range(0, 11, 2))]:
        assert not re.search(rf"\b({ids}|rebels)\b|\b[a-z]+_[a-z]+\b|[{{}}]|--[a-z]", text(told))


def test_the_end_says_why_the_winner_won():
    assert (
        "Победу одерживает Египет! Побеждает самая населённая страна. У победителя 15 832 864 жителя. "
        "Следом идёт Китай: 15 285 357 жителей."
    ) in text(sample("nations", "ru").report())


def test_a_realpolitik_player_is_told_all_since_their_own_move():
    campaign = sample("realpolitik", "en")
    titles = [[chapter["title"] for chapter in campaign.report("russia", turn)["chapters"]] for turn in (10, 13)]
    assert not [title for title in titles[0] if title.startswith("Since")]
    assert [title for title in titles[1] if title.startswith("Since")] == [
        f"Since your last move: round 3, {mover}'s move" for mover in ("Germany", "Mexico", "Norway")
    ]


def test_names_are_declined_and_verbs_agree(tmp_path):
    given = {"name": "Мордор", "gender": "м", "forms": "Мордора, Мордору, Мордор, Мордором, в Мордоре"}
    with nations(tmp_path, {"name": "США"}, given, {"name": "Зорги"}, {"name": "Франция"}) as campaign:
        campaign.submit("c0", [{"order": "embargo", "target": id} for id in ("c1", "c2")])
        campaign.submit("c2", [{"order": "quarantine", "target": "c3"}])
        campaign.submit("gm", [{"order": "epidemic", "country": "c3"}])
        campaign.resolve(force=True)
        told = text(campaign.report("gm"))
        assert "США вводят эмбарго против Мордора." in told
        assert "США вводят эмбарго против страны «Зорги»." in told
        assert "Страна «Зорги» закрывает на карантин границу с Францией." in told
        assert "Во Франции вспыхивает эпидемия." in told
        assert "Вы вводите эмбарго против Мордора." in text(campaign.report("c0"))
        assert "склоняться они не будут: Зорги." in text(campaign.report("gm", 0))
        assert campaign.declensions()["names"]["Франция"]["forms"][3] == "Францией"
        forms = ["Зоргов", "Зоргам", "Зоргов", "Зоргами", "Зоргах"]
        rename = {"order": "rename", "country": "c2", "name": "Зорги", "forms": forms, "reason": "падежи"}
        campaign.submit("gm", [rename], now=True)
        assert "Зорги закрывают на карантин" in text(campaign.report("gm"))
        assert campaign.replay()


def test_a_factor_that_did_not_count_is_left_out_and_an_empty_treasury_is_not(tmp_path):
    with nations(tmp_path, {"name": "Перу", "treasury": 100}, {"name": "Чили", "treasury": 0}) as campaign:
        campaign.submit("c0", [{"order": "budget", "industry": 100}])
        campaign.resolve(force=True)
        assert "Доход: 100 на промышленность × 5 = 500." in text(campaign.report("c0"))
        assert re.search(r"казна +0 +0\n", text(campaign.report("c1")))
        assert "казна: 0" in campaign.view("c1").posts()[0]
        campaign.resolve(force=True)
        assert "Дохода нет: промышленность не получила денег." in text(campaign.report("c0"))


def test_the_rules_have_the_house_rules_put_in(tmp_path):
    with nations(tmp_path, {"name": "Перу"}, {"name": "Чили"}, rules={"agent_price": 21}) as campaign:
        assert "Агент стоит 21 монету за ход" in text(campaign.rules())
        assert re.search(r"Цена агента +100 +21\n", text(campaign.rules()))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_show_every_order_as_it_is_typed(game, language):
    chapters = sample(game, language).rules()["chapters"]
    [orders] = [chapter["blocks"][0]["items"] for chapter in chapters if chapter["title"] in ("Orders", "Приказы")]
    assert len(orders) == sum(kind.for_countries and kind not in COMMON for kind in game_named(game).kinds.values())
    assert not [order for order in orders if "{" in order]


def test_a_diff_lists_the_rankings_only_among_the_figures():
    changed = sample("nations", "en").diff("gm", 5)
    assert changed["added"] and "RankingsPublished" not in str(changed["removed"] + changed["added"])


def test_a_receipt_warns_of_useless_research_and_of_a_country_with_no_planet(tmp_path):
    setup = {"game": "planets", "countries": [{"id": "a"}], "planets": [{"id": "mars", "owner": "a"}]}
    with Campaign.create(tmp_path / "game.db", setup) as campaign:

        def remarks(author, **order):
            return " ".join(campaign.check(author, [order])["remarks"])

        assert "level 1 of government unlocks nothing" in remarks("a", order="research", tech="government")
        assert "level 2 of small arms unlocks nothing" in remarks("a", order="research", tech="small_arms")
        assert not remarks("a", order="research", tech="ground_vehicles")
        assert "joins with no planet" in remarks("gm", order="join", country={"id": "b"}, reason="late")
        assert not remarks("gm", order="join", country={"id": "b", "planets": ["mars"]}, reason="late")


def test_a_statement_too_long_to_post_is_cut_short(tmp_path):
    with nations(tmp_path, {"name": "Перу"}) as campaign:
        campaign.submit("c0", [{"order": "say", "text": "*" * 990_000}])
        campaign.resolve()
        parts = campaign.posts("discord")
        assert len(parts) < 30 and "Текст слишком длинный" in "".join(parts)
        assert "*" * 990_000 in campaign.posts("text")[0]


RULEBOOK = """// Пашите и продавайте.
игра «Амбары»
параметр цена_поля = 4
таблица товары / товаров
  название | спрос
  зерно    | 20

показатели для стран
  казна = 10
  открыто поля = 3
показатели для товаров
  открыто курс = 2
показатели
  открыто запас[товары] = 7
приказ пахать: Вспахать {сколько} полей
  стоит казна: цена_поля * сколько
  поля += сколько
правило «Ярмарка» для товаров
  курс += 1
  запас[это] -= 1
"""


def test_a_game_from_a_rulebook_gets_its_rules_and_its_news(tmp_path):
    countries = [{"id": "tver", "name": "Тверь"}, {"id": "ryazan", "name": "Рязань"}]
    setup = {
        "game": "custom",
        "language": "ru",
        "rulebook": RULEBOOK,
        "rules": {"цена_поля": 5},
        "countries": countries,
    }
    with Campaign.create(tmp_path / "game.db", setup) as campaign:
        rules = text(campaign.rules())
        assert "Пишите так: Вспахать ‹сколько› полей" in rules and "Расход — казна: 5 * сколько." in rules
        campaign.submit("tver", [{"order": "пахать", "сколько": 2}])
        campaign.resolve(force=True)
        told = text(campaign.report())
        assert "У Твери растёт показатель «поля»: было 3, стало 5." in told
        assert re.search(r"  курс\n.*\n +зерно +2 → 3\n", told) and "Запас: зерно 7 → 6" in told
        assert re.search(r"казна +10 +0\n", text(campaign.report("tver")))


def test_an_amendment_is_told_in_words(tmp_path):
    with nations(tmp_path, {"name": "Перу"}) as campaign:
        campaign.submit("gm", [{"order": "amend", "rules": {"death_rate": "0.05"}, "reason": "мор"}], now=True)
        assert "мастер меняет правила: «Смертность за ход» — 0,05." in text(campaign.report())


SHARES = """
    игра «Доли»

    таблица земли / земель
      название | цена
      Долина   | 1

    показатели для стран
      открыто налог = 50% от 0 до 1 шаг 0,01

    показатели для земель
      открыто владелец: страна

    открыто правило «Раздел» для стран
      налог += 5%
      если я.налог < 40% и к6 > 0
        земли[Долина].владелец = я
"""


def test_an_own_game_tells_shares_lands_and_dice_in_words(here):
    countries = [{"id": "a", "name": "Тверь", "налог": "30%"}, {"id": "b", "name": "Рязань"}]
    with created(SHARES, countries=countries, language="ru") as game:
        game.resolve(force=True)
        told = text(game.report())
        assert "+5%: Тверь, налог: 30% → 35%" in game.explain("countries.a.налог").posts()[0]
    assert "Рязань, налог: 50% → 55% (Раздел +5%)." in told and "было 30%, стало 35%" in told and "0,5" not in told
    assert "Тверь получает владение «Долина» (Раздел)." in told and "Бросок d6 (Раздел: Тверь): " in told


@pytest.mark.parametrize(
    ("game", "roll"),
    [
        ("nations", "(перейдёт ли эпидемия из Египта в Перу)"),
        ("planets", "(атака отряда «Гвардия» (Империя) в раунде 1 на Марсе)"),
        ("planets", "(вспыхнет ли восстание на Марсе)"),
    ],
)
def test_a_die_is_told_by_what_it_was_for(game, roll):
    rolls = [event["text"] for event in sample(game, "ru").log("gm")["events"] if ".DieRolled" in event["topic"]]
    assert any(roll in one for one in rolls) and not any("/" in one for one in rolls)


def test_a_public_report_says_each_thing_once():
    planets, oil = (partial(sample(game, "ru").report, "public") for game in ("planets", "realpolitik"))
    assert "На Церере начинается бой. Союз занимает эту ничейную планету." in text(planets(2))
    assert "На Марсе вспыхивает восстание. Лига отнимает у Империи планету." in text(planets(3))
    assert "Главное\n───────\n\n• Население всех стран растёт на 10%.\n• Лига лидирует" in text(planets(4))
    assert text(oil(2)).count("строит") == 1
    assert "Oil embargo  идёт голосование → принята" in text(oil(9)) and "Oil embargo" not in text(oil(10))


def test_a_change_that_all_share_is_told_once(here):
    with nations(here, {"name": "США"}, {"name": "Перу"}) as game:
        game.resolve(force=True)
        assert "Главное\n───────\n\n• Население всех стран сокращается на 1%.\n• Пока все" in text(game.report())
