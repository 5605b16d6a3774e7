"""A doubt as a question with choices, and the answers that a sheet came with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..core.errors import UsageError
from ..core.text import Message, Text, excerpt

Choice = TypeVar("Choice")

MOST_CHOICES = 5

AS_ORDERS = Text("{orders:order}", "{orders:order}")
NOT_AN_ORDER = Text("It is not an order", "Это не приказ")
NO_SUCH_QUESTION = Text(
    "there is no question {id} about this text; check it again without that answer",
    "вопроса {id} к этому тексту нет; проверьте его заново без этого ответа",
)
BAD_ANSWER = Text(
    "“{answer}” is not an answer; write the question's id and the number of a choice, like 2=1",
    "«{answer}» — не ответ; укажите номер вопроса и номер варианта, например 2=1",
)
NO_SUCH_CHOICE = Text(
    "{question}; answer {id} with a number from 1 to {last}", "{question}; ответ на вопрос {id} — число от 1 до {last}"
)


@dataclass(frozen=True, slots=True)
class Question(Message):
    """A problem that an answer settles. Its id is the same for the same text and state."""

    id: str
    # The likeliest first. An answer counts them from 1.
    choices: Sequence[Message]


def read_answers(written: Iterable[str]) -> dict[str, int]:
    """Answers as a command line or an address has them: "2=1". Of two to one question, the later counts."""
    answers = {}
    for answer in written:
        if not (found := re.fullmatch(r"\s*([\w.]{1,20})\s*=\s*([0-9]{1,6})\s*", answer)):
            raise UsageError(BAD_ANSWER(answer=excerpt(answer)))
        answers[found[1]] = int(found[2])
    return answers


class Interview:
    """Takes each answer that was given, and keeps the questions that have none."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.used: dict[str, int] = {}
        self.problems: list[tuple[int | None, Message]] = []
        self._known: set[str] = set()

    def ask(self, id: str, line: int, doubt: Message, choices: Sequence[tuple[Message, Choice]]) -> Choice | None:
        """What the answer chose, or None while the question is open."""
        self._known.add(id)
        if type(answer := self.answers.get(id)) is int and 1 <= answer <= len(choices):
            self.used[id] = answer
            return choices[answer - 1][1]
        if id in self.answers:
            doubt = NO_SUCH_CHOICE(question=doubt, id=id, last=len(choices))
        self.problems.append((line, Question(doubt.text, doubt.values, id, [label for label, _ in choices])))
        return None

    def strays(self) -> list[Message]:
        return [NO_SUCH_QUESTION(id=excerpt(id)) for id in self.answers if id not in self._known]
