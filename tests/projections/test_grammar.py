import ast
import re
from pathlib import Path

import pytest

from letopis.domain.core.text import Text
from letopis.projections.formatter import Formatter
from letopis.projections.grammar.dictionary import analyzer, guess
from letopis.projections.grammar.verbs import agreeing

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "gender", "forms"),
    [
        ("Египет", "m", "Египта, Египту, Египет, Египтом, Египте"),
        ("Чад", "m", "Чада, Чаду, Чад, Чадом, Чаде"),
        ("Крым", "m", "Крыма, Крыму, Крым, Крымом, Крыму"),
        ("Перу", "n", "Перу, Перу, Перу, Перу, Перу"),
        ("США", "pl", "США, США, США, США, США"),
        ("КИТАЙ", "m", "КИТАЯ, КИТАЮ, КИТАЙ, КИТАЕМ, КИТАЕ"),
        ("Южная Корея", "f", "Южной Кореи, Южной Корее, Южную Корею, Южной Кореей, Южной Корее"),
        ("Вольный Союз", "m", "Вольного Союза, Вольному Союзу, Вольный Союз, Вольным Союзом, Вольном Союзе"),
        ("Империя Зла", "f", "Империи Зла, Империи Зла, Империю Зла, Империей Зла, Империи Зла"),
        ("Эльдария", "f", "Эльдарии, Эльдарии, Эльдарию, Эльдарией, Эльдарии"),
        ("Церера", "f", "Цереры, Церере, Цереру, Церерой, Церере"),
        ("Эльфы", "pl", "Эльфов, Эльфам, Эльфов, Эльфами, Эльфах"),
    ],
)
def test_a_name_that_the_dictionary_knows_is_declined(name, gender, forms):
    assert guess(name) == (gender, forms.split(", "))


@pytest.mark.parametrize(
    "name", ["Мордор", "Зоргаша", "Germany", "Босния и Герцеговина", "Коста Рика", "Сектор-7", " "]
)
def test_any_other_is_left_alone(name):
    assert guess(name).forms is None


def test_every_russian_verb_in_a_template_agrees_as_the_dictionary_says():
    sources = [path for folder in ("domain", "projections", "campaign") for path in (ROOT / folder).rglob("*.py")]
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in sources)
    strings = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    verbs = set(re.findall(r"\{~([а-яё]+)\}", " ".join(map(str, strings))))
    assert len(verbs) > 50
    for verb in verbs:
        readings = [reading for reading in analyzer().parse(verb) if reading.tag.person == "3per"]
        for person, grammemes in (("pl", {"plur", "3per"}), ("you", {"plur", "2per"})):
            assert agreeing(verb, person, "ru") in {reading.inflect(grammemes).word for reading in readings}


@pytest.mark.parametrize(
    ("template", "language", "you", "said"),
    [
        ("{a:name} {~наносит} удар по {b:name.dat}.", "ru", None, "США наносят удар по Кубе."),
        ("{a:name} {~наносит} удар по {b:name.dat}.", "ru", "a", "Вы наносите удар по Кубе."),
        ("{b:name.in} мир {c:name.with}.", "ru", None, "На Кубе мир со Швецией."),
        ("{both:name} {~был|была|было|были|были} правы.", "ru", None, "Куба и Швеция были правы."),
        ("{both:name} {~уходит} {a:name.from}.", "ru", "c", "Вы и Куба уходите из США."),
        ("{c:whose ваша армия} бежит.", "ru", None, "Армия Швеции бежит."),
        ("{c:about}доход: 5.", "ru", "c", "Доход: 5."),
        ("{c:name} {~carries} {~its} flag {a:name.into}.", "en", "c", "You carry your flag to США."),
        ("{c:name} is here.", "en", "c", "Швеция is here."),
    ],
)
def test_a_template_declines_and_agrees(template, language, you, said):
    tree = {"countries": {"a": {"name": "США"}, "b": {"name": "Куба"}, "c": {"name": "Швеция"}}}
    assert Formatter(language, tree).declining(you)(Text(template), a="a", b="b", c="c", both=["b", "c"]) == said


def test_forms_do_not_outlive_the_name_that_they_were_given_for():
    declension = {"name": "Мордор", "gender": "m", "forms": ["Мордора"] * 5}
    tree = {"countries": {"a": {"name": "Гондор", "declension": declension}}}
    assert Formatter("ru", tree)(Text("у {a:name.gen}"), a="a") == "у страны «Гондор»"


@pytest.mark.parametrize(
    ("given", "said"), [("Зергах", "в Зергах"), ("на Зергах", "на Зергах"), ("у Зергов", "у Зергов")]
)
def test_the_gm_may_choose_the_preposition_for_where(given, said):
    declension = {"name": "Зерги", "gender": "pl", "forms": [given] * 5}
    tree = {"countries": {"a": {"name": "Зерги", "declension": declension}}}
    assert Formatter("ru", tree)(Text("{a:name.in}"), a="a") == said
