"""The verdicts of the turns that stand, as one viewer may know them."""

import re
from collections.abc import Collection, Iterable

from letopis.domain.common.running.campaign import SecretOpened
from letopis.domain.common.verdicts.events import ActionJudged, ActionUnanswered
from letopis.domain.core.events import GM
from letopis.domain.core.setup import folded
from letopis.projections import verdicts
from letopis.projections.answers import Answer
from letopis.store.records import topics

from ..inputs.lemmas import lemmas
from ..inputs.parsing import whole_text
from ..reader import LogReader
from .reading import all_facts


def precedents(reader: LogReader, viewer: str, find: str) -> Answer:
    formatter, find = reader.formatter(reader.state(viewer)), whole_text(find).strip()
    seen = reader.seen_by(viewer, topics=topics(ActionJudged, ActionUnanswered, SecretOpened))
    found = _in_turns(reader, viewer, (record.turn for record in seen))
    if find:
        found = [one for one in found if _matches(find, one.words(formatter))]
    return verdicts.precedents(formatter, reader.title(formatter), viewer, found, find)


def latest_on(reader: LogReader, countries: Collection[str], most: int) -> dict[str, list[verdicts.Precedent]]:
    """For the GM: the last few on each country's actions, newest first. Only the turns that hold them are read."""
    turns: dict[str, list[int]] = {country: [] for country in countries}
    for record in filter(reader.stands, reader.records(topics=topics(ActionJudged))):
        turns.get(record.event.country, []).append(record.turn)
    found = _in_turns(reader, GM, (turn for own in turns.values() for turn in own[-most:]))
    return {country: [one for one in found[::-1] if one.event.country == country][:most] for country in countries}


def _in_turns(reader: LogReader, viewer: str, turns: Iterable[int]) -> list[verdicts.Precedent]:
    facts = (fact for turn in sorted(set(turns)) for fact in all_facts(reader, viewer, turn) if not fact.undone)
    return verdicts.gathered(facts)[0]


def _matches(sought: str, text: str) -> bool:
    """Each word is in the text as it is typed, or in another of its Russian forms."""
    text = folded(text)
    missing = [word for word in folded(sought).split() if word not in text]
    forms = {lemma for word in re.findall(r"[а-я]+", text) for lemma in lemmas(word)} if missing else set()
    return all(forms & lemmas(word.strip(".,!?«»")) for word in missing)
