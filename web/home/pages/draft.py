"""The page of a game that is not yet started."""

from typing import Any

from fastapi import Response

from letopis.replay import Refused
from letopis.replay.front import Formatter, excerpt
from letopis.replay.front.home import Entry, drafts, signup, zone_named

from ...bodies import Fields
from ..door import Visit
from .steps import COMMON, Step, invitation_shown


def show(visit: Visit, entry: Entry, /, **values: Any) -> Response:
    """A form that was refused comes back as it was typed."""
    draft, typed = drafts.draft_of(entry), values.get("form", {})
    invitation = invitation_shown(visit, entry)
    countries = [_row(draft, invitation["offer"], country, typed) for country in draft.setup["countries"]]
    shown = {"setup": draft.setup, "countries": countries, **_rules(visit, draft, typed)}
    return visit.show("draft", entry=entry, **shown, **invitation, **values)


def _row(draft: drafts.Draft, offer: signup.Offer, country: dict[str, Any], typed: Fields) -> dict[str, Any]:
    id, forms = country["id"], country.get("forms") or ""
    name, chosen = draft.names[id][0], typed if f"{id}.name" in typed else offer.choices.fill(country, f"{id}.")
    return {
        "id": id,
        "name": typed.get(f"{id}.name", name),
        "gender": typed.get(f"{id}.gender", country.get("gender") or ""),
        "forms": typed.get(f"{id}.forms", forms if isinstance(forms, str) else ", ".join(forms)),
        "guess": ", ".join(drafts.guessed_forms(name)) if draft.language == "ru" else None,
        "choices": offer.choices.inputs(chosen, f"{id}."),
    }


def _rules(visit: Visit, draft: drafts.Draft, typed: Fields) -> dict[str, Any]:
    try:
        rules = draft.house_rules(visit.language)
    except Refused as mistakes:
        return {"rules": [], "mistakes": Formatter(visit.language)(mistakes.message)}
    return {"rules": rules.inputs(rules.fill(draft.setup) | typed)[0].parts, "mistakes": None}


def keep(visit: Visit, entry: Entry, form: Fields) -> None:
    """The page is one form, and every button saves it first."""
    with drafts.editing(entry) as draft:
        setup, zone = draft.setup, form.get("timezone", "").strip()
        setup["title"] = excerpt(" ".join(form["title"].split()), 200) or setup["title"]
        setup["language"] = "ru" if form.get("language") == "ru" else "en"
        setup["timezone"] = str(zone_named(zone)) if zone else None
        setup["countries"] = [one for one in setup["countries"] if form.get(f"{one['id']}.name", "kept").strip()]
        choices = draft.choices(visit.language)
        for country in setup["countries"]:
            id = country["id"]
            if name := form.get(f"{id}.name"):
                drafts.rename(draft, country, name)
                country |= choices.read(form, f"{id}.")
            if f"{id}.forms" in form:
                drafts.set_forms(country, form.get(f"{id}.gender", ""), form[f"{id}.forms"])
        for name in filter(str.strip, form.get("more", "").splitlines()):
            setup["countries"].append(drafts.new_country(name, draft.names))
        if any(name.startswith("rules.") for name in form):
            drafts.set_house_rules(draft, form, visit.language)
    # They are in the list now, though the step that follows may be refused.
    form.pop("more", None)


def _try(visit: Visit, entry: Entry, form: Fields) -> dict[str, Any]:
    return {"outcome": drafts.draft_of(entry).tried(visit.language).document()}


def _start(visit: Visit, entry: Entry, form: Fields) -> str:
    drafts.start(entry)
    return visit.of(entry, done="start")


STEPS: dict[str, Step] = COMMON | {
    "save": lambda visit, entry, form: visit.of(entry, done="save"),
    "rulebook": lambda visit, entry, form: visit.of(entry, "/rulebook"),
    "try": _try,
    "start": _start,
}
