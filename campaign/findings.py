"""What an audit can find wrong with an event."""

from letopis.domain.core.text import Message, Text

AT_LINE = Text(
    "{name}, line {line:plain} ({topic}, turn {turn:plain}): {fault}",
    "{name}, строка {line:plain} ({topic}, ход {turn:plain}): {fault}",
)
AT_EVENT = Text("{name}, {place}: {fault}", "{name}, {place}: {fault}")
ILL_FORMED = Text("it is not a well-formed event", "это не правильно составленное событие")
OUT_OF_ORDER = Text("it cannot stand at this point of a campaign", "в этом месте кампании оно стоять не может")


class Finding(Exception):
    """The audit adds the place at which it was raised."""

    def __init__(self, fault: Message) -> None:
        self.fault = fault


def require(condition: object, fault: Text) -> None:
    if not condition:
        raise Finding(fault())
