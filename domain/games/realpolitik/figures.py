"""Who knows what in RealPolitiK, and what its things are called."""

from typing import Annotated, Any

from ...core.figures import Figure, everyone, gm_alone
from ...core.models import Distinct, Flag, Words
from ...core.quantities import Amount, Whole
from ...core.text import Text
from .decrees import decree_abroad, decree_banned, decree_status, decree_vote, refuse_clock
from .rules import Choice, Good, Status

FIGURES = (
    Figure("round", Text("round", "круг"), everyone, Any, refuse_clock),
    Figure("mover", Text("mover", "ходит"), everyone, Any, refuse_clock, spec="name"),
    Figure("order", Text("order of play", "очерёдность"), everyone, Any, refuse_clock, spec="name"),
    Figure("motions.*.status", Text("status", "статус"), everyone, Status, decree_status, spec="word"),
    Figure(
        "motions.*.votes.*",
        Text("votes", "голоса"),
        everyone,
        Choice,
        decree_vote,
        concerns=lambda world, path: (path[-1],),
        spec="word",
    ),
    Figure("countries.*.income", Text("income, bn", "доход, млрд"), everyone, Amount, adjustable=True, diagram=True),
    Figure("countries.*.treasury", Text("treasury, bn", "казна, млрд"), holds=Amount, adjustable=True),
    Figure("countries.*.harsh_climate", Text("harsh climate", "суровый климат"), holds=Flag),
    Figure("countries.*.no_oil", Text("no oil", "нет нефти"), holds=Flag),
    Figure("countries.*.enterprises.*", Text("enterprises", "предприятия"), everyone, Whole),
    Figure("countries.*.plants.*", Text("plants", "военные заводы"), everyone, Whole),
    Figure("countries.*.new_plants.*", Text("new plants", "новые заводы"), holds=Whole),
    Figure("countries.*.forces.*", Text("forces", "войска"), everyone, Whole),
    Figure("countries.*.recruits.*", Text("recruits", "новобранцы"), holds=Whole),
    Figure("countries.*.away.*", Text("on the way home", "войска на пути домой"), everyone, Whole),
    Figure("countries.*.incoming.*", Text("arms in transit", "техника в пути"), everyone, Whole),
    Figure("countries.*.abroad.*.*", Text("units abroad", "войска за рубежом"), everyone, Whole, decree_abroad),
    Figure("countries.*.occupied_by", Text("occupied by", "оккупант"), everyone, Words | None, spec="name"),
    Figure(
        "countries.*.banned",
        Text("banned at the last payout", "под запретом при последней выплате"),
        everyone,
        Annotated[list[Good], Distinct],
        decree_banned,
        spec="word",
    ),
    # The briefing tells in a sentence of those that are still in force.
    Figure(
        "countries.*.sanctions.*",
        Text("last round of sanctions", "последний круг санкций"),
        everyone,
        Whole,
        quiet=True,
    ),
    Figure(
        "countries.*.blockades.*", Text("last round of blockade", "последний круг блокады"), everyone, Whole, quiet=True
    ),
    Figure("countries.*.fallen", Text("government fallen", "правительство пало"), everyone, Flag),
    Figure("countries.*.fell_in", Text("round of the last coup", "круг последнего переворота"), everyone, Whole),
    Figure("countries.*.pinned", Text("pinned by rebels", "сковано повстанцами"), everyone, Whole, adjustable=True),
    Figure("countries.*.rebels", Text("rebels in hiding", "повстанцы в подполье"), gm_alone, Whole, adjustable=True),
)

WORDS = {
    "motions": Text("UN motions", "резолюции ООН"),
    "food": Text("food", "продовольствие"),
    "oil": Text("oil", "нефть"),
    "cars": Text("cars", "автомобили"),
    "computers": Text("computers", "компьютеры"),
    "farm": Text("farm", "ферма"),
    "oil_rig": Text("oil rig", "нефтевышка"),
    "car_factory": Text("car factory", "автозавод"),
    "it_company": Text("IT company", "IT-компания"),
    "tank_plant": Text("tank plant", "танковый завод"),
    "aircraft_plant": Text("aircraft plant", "авиазавод"),
    "missile_plant": Text("missile plant", "ракетный завод"),
    "farm.all": Text("farms", "фермы"),
    "oil_rig.all": Text("oil rigs", "нефтевышки"),
    "car_factory.all": Text("car factories", "автозаводы"),
    "it_company.all": Text("IT companies", "IT-компании"),
    "tank_plant.all": Text("tank plants", "танковые заводы"),
    "aircraft_plant.all": Text("aircraft plants", "авиазаводы"),
    "missile_plant.all": Text("missile plants", "ракетные заводы"),
    "infantry": Text("infantry", "пехота"),
    "tanks": Text("tanks", "танки"),
    "aircraft": Text("aircraft", "самолёты"),
    "missiles": Text("missiles", "ракеты"),
    "harsh_climate": Text("harsh climate", "суровый климат"),
    "no_oil": Text("no oil", "нет нефти"),
    "bombing": Text("bombing", "бомбардировка"),
    "demolition": Text("demolition", "снос"),
    "yes": Text("yes", "за"),
    "no": Text("no", "против"),
    "abstain": Text("abstain", "воздерживается"),
    "open": Text("open", "идёт голосование"),
    "passed": Text("passed", "принята"),
    "lapsed": Text("lapsed", "снята"),
    "income": Text("income", "доход"),
    "army": Text("army", "армия"),
    "no_deal": Text("the other side did not name the same terms", "другая сторона не назвала тех же условий"),
    "not_open": Text("no motion of that name is open", "голосование по резолюции с таким названием не идёт"),
    "name_shared": Text(
        "another motion of this turn has the same name", "в этом ходу внесена ещё одна резолюция с тем же названием"
    ),
}

NOUNS = {
    "farm": Text("farm|farms", "ферма|фермы|ферм"),
    "oil_rig": Text("oil rig|oil rigs", "нефтевышка|нефтевышки|нефтевышек"),
    "car_factory": Text("car factory|car factories", "автозавод|автозавода|автозаводов"),
    "it_company": Text("IT company|IT companies", "IT-компания|IT-компании|IT-компаний"),
    "tank_plant": Text("tank plant|tank plants", "танковый завод|танковых завода|танковых заводов"),
    "aircraft_plant": Text("aircraft plant|aircraft plants", "авиазавод|авиазавода|авиазаводов"),
    "missile_plant": Text("missile plant|missile plants", "ракетный завод|ракетных завода|ракетных заводов"),
    "building": Text("building|buildings", "постройка|постройки|построек"),
    "infantry": Text("infantry|infantry", "пехотинец|пехотинца|пехотинцев"),
    "tanks": Text("tank|tanks", "танк|танка|танков"),
    "aircraft": Text("aircraft|aircraft", "самолёт|самолёта|самолётов"),
    "missiles": Text("missile|missiles", "ракета|ракеты|ракет"),
    "rebel": Text("rebel|rebels", "повстанец|повстанца|повстанцев"),
    "round": Text("round|rounds", "круг|круга|кругов"),
    "farm.acc": Text("farm|farms", "ферму|фермы|ферм"),
    "oil_rig.acc": Text("oil rig|oil rigs", "нефтевышку|нефтевышки|нефтевышек"),
    "it_company.acc": Text("IT company|IT companies", "IT-компанию|IT-компании|IT-компаний"),
    "building.acc": Text("building|buildings", "постройку|постройки|построек"),
    "infantry.acc": Text("infantry|infantry", "пехотинца|пехотинца|пехотинцев"),
    "missiles.acc": Text("missile|missiles", "ракету|ракеты|ракет"),
    "rebel.acc": Text("rebel|rebels", "повстанца|повстанца|повстанцев"),
    "partisan": Text("partisan|partisans", "партизан|партизана|партизан"),
}
