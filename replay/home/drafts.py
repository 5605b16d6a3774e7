"""A game in preparation: its setup, as the GM shapes it, until it is started."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property

from pydantic import ValidationError

from letopis.campaign import playing
from letopis.campaign.commands import founding
from letopis.domain.core.errors import Invalid, Refused
from letopis.domain.core.house_rules import HouseRules
from letopis.domain.core.models import Json, invalid
from letopis.domain.core.names import latin_id, unfit_names
from letopis.domain.core.setup import Named, folded
from letopis.domain.core.state import merged
from letopis.domain.core.text import Language, Text, excerpt
from letopis.domain.games import game_named
from letopis.domain.games.custom.checker import require_valid
from letopis.domain.games.custom.reading.words import key
from letopis.domain.games.custom.running.program import program_of
from letopis.domain.games.custom.starts import stand_ins
from letopis.projections.answers import Answer
from letopis.projections.folds import Folds
from letopis.projections.formatter import Formatter
from letopis.projections.forms.choices import Choices
from letopis.projections.forms.controls import Values
from letopis.projections.forms.rules import RuleChanges

from ..campaign import Campaign
from ..simulation import simulate
from .folder import Entry, Home

# How many games the bots play at a try, and for how long.
GAMES, TURNS = 8, 20
LONGEST_NAME = 60

NO_NAME = Text("give the country a name", "дайте стране название")
LONG_NAME = Text(
    "a country's name may have at most {most} letters", "в названии страны может быть не больше {most} букв"
)
NAME_TAKEN = Text("the name “{name}” is taken; choose another", "название «{name}» уже занято; выберите другое")
NO_COUNTRIES = Text(
    "the game has no country yet; name one, or invite players",
    "в игре ещё нет ни одной страны; впишите их или пригласите игроков",
)
UNANSWERED = Text(
    "first admit or turn down those who are waiting: {names}", "сначала примите или отклоните заявки: {names}"
)

Names = Mapping[str, list[str]]


@dataclass(frozen=True)
class Draft:
    setup: Json

    @property
    def language(self) -> Language:
        return "ru" if self.setup.get("language") == "ru" else "en"

    @property
    def names(self) -> dict[str, list[str]]:
        """By id. The first is the one that it goes by."""
        countries = self.setup["countries"]
        return {one["id"]: [one.get("name") or one["id"], one["id"], *one.get("aliases", ())] for one in countries}

    @cached_property
    def whole(self) -> Json:
        """As the campaign will be made from it."""
        if not self.setup["countries"]:
            raise Invalid(NO_COUNTRIES())
        return game_named(self.setup["game"]).signup.settle(self.setup, self.language)

    def check(self) -> None:
        _founded(self.whole)

    def house_rules(self, language: Language) -> RuleChanges:
        """As a form, whose answer is what was changed in it."""
        return RuleChanges(self._stand_in(self.setup.get("rules", {}), language), "rules", "", at_start=True)

    def choices(self, language: Language) -> Choices:
        with suppress(Refused):
            return Choices(self._stand_in(self.setup.get("rules", {}), language))
        # A rulebook with a mistake in it leaves nothing to choose.
        return Choices(Formatter(language))

    def tried(self, language: Language) -> Answer:
        """With stand-ins, if nobody has signed up yet."""
        seated = self if self.setup["countries"] else Draft(self.setup | {"countries": self._extras(3)})
        return simulate(seated.whole, games=GAMES, turns=TURNS, jobs=1, language=language)

    def _stand_in(self, rules: Json, language: Language) -> Formatter:
        """It knows the rules, though the game may have no country yet."""
        kept = {key: self.setup[key] for key in ("game", "rulebook") if key in self.setup}
        general = {key: rule for key, rule in rules.items() if not isinstance(rule, list)}
        setup = kept | {"rules": general, "countries": self._extras(1)}
        return Formatter(language, _founded(setup).public.tree)

    def _extras(self, count: int) -> list[Json]:
        named = stand_ins(self.setup["rulebook"]) if "rulebook" in self.setup else []
        return named + [{"id": f"bot{number}"} for number in range(len(named) + 1, count + 1)]


def prepare(home: Home, setup: Json) -> Entry:
    with home.new_entry(setup["title"]) as entry, entry.changing() as papers:
        papers.setup = setup
    return entry


def draft_of(entry: Entry) -> Draft:
    entry.require_unstarted()
    return Draft(entry.papers().setup or {})


@contextmanager
def editing(entry: Entry) -> Iterator[Draft]:
    """Whoever had signed up for a country that is struck out is turned down."""
    with entry.changing() as papers:
        entry.require_unstarted()
        yield (draft := Draft(papers.setup or {}))
        papers.setup = draft.setup
        for applicant in papers.invitation.applicants if papers.invitation else ():
            if applicant.country and applicant.country not in draft.names:
                applicant.state, applicant.country = "declined", None


def new_country(name: str, present: Names) -> Json:
    """Its id and its name, which none of those present can be mistaken for."""
    name = " ".join(name.split())
    if not name or len(name) > LONGEST_NAME:
        raise Invalid(LONG_NAME(most=LONGEST_NAME) if name else NO_NAME())
    taken = {folded(one) for id, names in present.items() for one in (id, *names)}
    if folded(name) in taken:
        raise Invalid(NAME_TAKEN(name=excerpt(name)))
    country = {"id": latin_id(name, taken), "name": name}
    try:
        Named.model_validate(country)
    except ValidationError as error:
        raise invalid(error, []) from None
    for fault in unfit_names({country["id"]: [name]}, present):
        raise Invalid(fault)
    return country


def rename(draft: Draft, country: Json, name: str) -> None:
    """A rulebook's tables may call it by the old name, which then stays as an alias."""
    old = draft.names[country["id"]][0]
    if name.strip() != old:
        others = {id: names for id, names in draft.names.items() if id != country["id"]}
        country["name"] = new_country(name, others)["name"]
        if folded(old) in folded(draft.setup.get("rulebook", "")):
            country["aliases"] = [*country.get("aliases", ()), old]


def guessed_forms(name: str) -> list[str]:
    """How Russian reports would decline it, if the dictionary can tell."""
    say = Formatter("ru", {"countries": {"it": (country := {"name": name, "aliases": []})}}).declining()
    forms = say.names.declension(country).forms
    return [*forms[:-1], say.names.said("it", "name.in")] if forms else []


def set_forms(country: Json, gender: str, forms: str) -> None:
    try:
        named = Named.model_validate({"id": country["id"], "gender": gender or None, "forms": forms.strip() or None})
    except ValidationError as error:
        raise invalid(error, []) from None
    country.update(gender=named.gender, forms=named.forms)


def set_house_rules(draft: Draft, values: Values, language: Language) -> None:
    """A rule that lists countries is typed with their names."""
    meanings = game_named(draft.setup["game"]).world.house_rules.about()
    lists = {f"rules.{key}": key for key, about in meanings.items() if isinstance(about.example, list)}
    changes = draft.house_rules(language).read({name: values[name] for name in values if name not in lists})["rules"]
    ids = {folded(name): id for id, names in draft.names.items() for name in names}
    for name in lists.keys() & values.keys():
        typed = [one.strip() for one in values[name].split(",") if one.strip()]
        changes[lists[name]] = [ids.get(folded(one), one) for one in typed] or None
    rules = merged(draft.setup.get("rules", {}), changes)
    draft._stand_in(rules, language)
    draft.setup["rules"] = rules


def set_rulebook(draft: Draft, text: str) -> None:
    """Even with mistakes, so that no work is lost. The value of a setting that it no longer has is dropped."""
    draft.setup["rulebook"] = text
    with suppress(Refused):
        require_valid(text)
        declared, rules = program_of({"rulebook": text}).book.settings, draft.setup.get("rules", {})
        settings = {name: value for name, value in (rules | rules.get("settings", {})).items() if key(name) in declared}
        common = {name: rule for name, rule in rules.items() if name in HouseRules.model_fields}
        draft.setup["rules"] = common | {"settings": settings}


def start(entry: Entry) -> None:
    """Those who signed up keep their links: the seats are made in the same transaction as the campaign."""
    with entry.changing() as papers:
        draft, invitation = draft_of(entry), papers.invitation
        if invitation and invitation.waiting:
            raise Refused(UNANSWERED(names=[one.name for one in invitation.waiting]))
        plan = founding.plan(draft.whole)
        with Campaign._first_step(entry.file) as step:
            founding.found(step, plan)
            for applicant in invitation.applicants if invitation else ():
                if applicant.country:
                    step.store.seat(applicant.country, applicant.token)
                    applicant.token = None
        papers.setup = None
    entry.keep_backups()


def _founded(setup: Json) -> Folds:
    plan, folds = founding.plan(setup), Folds()
    playing.begin(folds, plan.filed, plan.rules_version)
    return folds
