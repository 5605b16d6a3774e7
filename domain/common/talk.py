"""Statements, letters and the GM's own stories."""

from typing import Any

from ..core.events import Events
from ..core.turn import Turn
from .orders import Narrate, Say
from .outcomes import LetterSent, StatementMade, StoryTold


def speak(turn: Turn[Any]) -> Events:
    for say in turn.orders(Say):
        if say.to:
            letter = LetterSent(author=say.author, addressees=sorted(set(say.to)), text=say.text)
            yield letter.to(say.author, *say.to).because(say)
        else:
            yield StatementMade(author=say.author, text=say.text).to_all().because(say)
    for narrate in turn.orders(Narrate):
        story = StoryTold(text=narrate.text)
        yield (story.to(*narrate.to) if narrate.to else story.to_all()).because(narrate)
