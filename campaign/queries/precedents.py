"""The verdicts of the turns that stand, as one viewer may know them."""

import re

from letopis.domain.common.running.campaign import SecretOpened
from letopis.domain.common.verdicts.events import ActionJudged, ActionUnanswered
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
    found = []
    for turn in sorted({record.turn for record in seen}):
        found += verdicts.gathered(fact for fact in all_facts(reader, viewer, turn) if not fact.undone)[0]
    if find:
        found = [one for one in found if _matches(find, one.words(formatter))]
    return verdicts.precedents(formatter, reader.title(formatter), viewer, found, find)


def _matches(sought: str, text: str) -> bool:
    """Each word is in the text as it is typed, or in another of its Russian forms."""
    text = folded(text)
    missing = [word for word in folded(sought).split() if word not in text]
    forms = {lemma for word in re.findall(r"[а-я]+", text) for lemma in lemmas(word)} if missing else set()
    return all(forms & lemmas(word.strip(".,!?«»")) for word in missing)
