"""A question to the person at the terminal. A script is asked nothing: it finds the warnings in the answer."""

import sys
from collections.abc import Sequence

from letopis.replay import Campaign, Refused
from letopis.replay.front import Answer, Text

from .output import warn

GO_ON = Text("Go on? [y/N] ", "Продолжить? [д/Н] ")
DECLINED = Text("as you asked, nothing was done", "как вы и просили, ничего не сделано")
QUESTION = Text("Line {line}: {message}", "Строка {line}: {message}")
CHOOSE = Text("Type a number, or just Enter to stop: ", "Введите номер (пустая строка — выйти): ")
NO_SUCH_CHOICE = Text("The choices go from 1 to {most}.", "Нужна цифра от 1 до {most}.")
YES = ("y", "yes", "д", "да")


def is_watched() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def confirm(campaign: Campaign, warnings: Sequence[str]) -> None:
    if not warnings or not is_watched():
        return
    for warning in warnings:
        warn(warning)
    print(campaign.say(GO_ON()), end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in YES:
        raise Refused(DECLINED())


def ask(campaign: Campaign, receipt: Answer) -> dict[str, int]:
    """The answer to a refused sheet's first question. A script gets none."""
    problems = receipt["problems"]
    if not (question := next((problem for problem in problems if "choices" in problem), None)) or not is_watched():
        return {}
    numbers = [str(number) for number in range(1, len(question["choices"]) + 1)]
    print(
        f"\n{shown(campaign.say(QUESTION(line=str(question['line']), message=question['message'])))}", file=sys.stderr
    )
    for number, choice in zip(numbers, question["choices"], strict=True):
        print(f"  {number}. {shown(choice['label'])}", file=sys.stderr)
    while True:
        print(campaign.say(CHOOSE()), end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            print(file=sys.stderr)  # The end of input leaves the cursor on the prompt's line.
        if not (typed := line.strip().rstrip(".)")):
            return {}
        if typed in numbers:
            return {question["id"]: int(typed)}
        print(campaign.say(NO_SUCH_CHOICE(most=len(numbers))), file=sys.stderr)


def shown(text: str) -> str:
    """A player's words must not steer the GM's terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)
