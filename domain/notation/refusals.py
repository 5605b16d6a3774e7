"""Why a line cannot be read, and what to write instead."""

from ..core.errors import Invalid
from ..core.models import AT
from ..core.text import Message, Text, excerpt
from .clauses import BOUNDARIES, Attempt
from .grammar import Rule
from .names import NEAR_MISS, UNKNOWN
from .reader import Passage
from .scan import END
from .tokens import NUMBER, QUOTED, WORD

# A diagnosis looks no further than this from where the reading stopped.
REACH = 40

TWO_READINGS = Text(
    "this may be read as “{first:order}” or as “{second:order}”",
    "это можно прочесть как «{first:order}» и как «{second:order}»",
)
CONDITION = Text(
    "“{typed}” sets a condition, and orders take none: an order is given outright or not at all",
    "«{typed}» — это условие, а условных приказов нет: приказ либо отдан, либо нет",
)
NEGATION = Text(
    "“{typed}” may deny or take back an order",
    "«{typed}», возможно, отрицает или отменяет приказ",
)
CHOICE = Text("“{typed}” leaves a choice", "«{typed}» оставляет выбор")
MEASURE = Text(
    "“{typed}” would be ignored as a remark; put it right after its number",
    "«{typed}» было бы пропущено как примечание; поставьте это сразу после числа",
)
ANOTHERS_DEED = Text(
    "this reads as something that {country:name} does; begin with the order, and name the country after it",
    "похоже, что действует страна {country:name}; начните с приказа, а страну назовите после него",
)
RUN_ON = Text(
    "it is unclear whether “{rest}” is a new order; put it on a line of its own, in full",
    "непонятно, новый ли приказ «{rest}»; напишите его полностью на отдельной строке",
)
TANGLED = Text(
    "the line can be read in too many ways; give one order a line",
    "строку можно прочесть слишком многими способами; пишите по одному приказу в строке",
)
TWICE = Text("{key:word} is given twice; keep one of the two", "«{key:word}» указано дважды; оставьте одно из двух")
BAD_JSON = Text(
    'this is not an order in JSON; write one like {{"order": "say", "text": "Hello"}}, on one line',
    'это не приказ в JSON; пишите в одну строку, например {{"order": "say", "text": "Привет"}}',
)
LACKS = Text("the order does not say {labels}", "в приказе не сказано: {labels}")
UNSURE = Text("it is not clear what “{typed}” orders", "непонятно, что приказано в «{typed}»")
UNREAD = Text("“{typed}” does not fit the order", "не удалось понять «{typed}»")
NO_ORDER = Text("“{typed}” is not an order", "«{typed}» — не приказ")
LIKE_THIS = Text("{fault}; write it like “{example:order}”", "{fault}; образец: «{example:order}»")
OR_A_REMARK = Text(
    "{fault}; correct it, or put // before what is only a remark",
    "{fault}; исправьте или поставьте // перед тем, что не является приказом",
)


def require_harmless(remark: Passage, follows_order: bool) -> None:
    """A remark is ignored only if the order means the same without it."""
    if found := find(remark, "condition", 0, remark.size):
        raise Invalid(CONDITION(typed=found))
    first = next((at for at in range(remark.size) if remark.kind(at) in (WORD, NUMBER)), 0)
    for phrase, text in (("choice", CHOICE), ("retraction", NEGATION)) if follows_order else ():
        if found := find(remark, phrase, first, first + 1):
            raise Invalid(text(typed=found))
    measures = remark.reader.grammar.phrase("measure").match(remark, first) if follows_order else []
    if any(remark.kind(end) not in (WORD, NUMBER) for end, _ in measures):
        raise Invalid(MEASURE(typed=remark.typed(first, measures[0][0])))


def find(scan: Passage, phrase: str, start: int, end: int) -> str | None:
    """The text from the first use of a phrase whose words never change their form."""
    pattern = scan.reader.grammar.phrase(phrase)
    for at in range(start, min(end, scan.size)):
        if scan.word(at) in (pattern.first or ()) and pattern.match(scan, at):
            return excerpt(scan.typed(at, at + 8).rstrip(")]"), 40)
    return None


def why(scan: Passage, start: int, attempt: Attempt | None) -> Message:
    stop = attempt.at if attempt else start
    if scan.word(start) == "{":
        return BAD_JSON()
    for phrase, text in (("condition", CONDITION), ("negation", NEGATION), ("choice", CHOICE)):
        if found := find(scan, phrase, stop, stop + REACH) or find(scan, phrase, start, start + 1):
            return text(typed=found)
    rule = attempt.rule if attempt and attempt.began else opening(scan, start)
    fault = _fault(scan, start, attempt if attempt and attempt.began else None, stop)
    examples = [order for order in scan.reader.examples if rule and order["order"] == rule.form.kind]
    if not (rule and examples):
        return OR_A_REMARK(fault=fault)
    return LIKE_THIS(
        fault=fault, example=min(examples, key=lambda order: sum(need.isdisjoint(order) for need in rule.needs))
    )


def opening(scan: Passage, at: int) -> Rule | None:
    """The order that the words here begin like."""
    rules = scan.reader.grammar.rules_from(scan.forms(at))
    return next(
        (rule for rule in rules if rule.is_for(scan.reader.author) and rule.cue.match(scan, at)),
        None,
    )


def _fault(scan: Passage, start: int, attempt: Attempt | None, stop: int) -> Message:
    if attempt and (
        scan.kind(stop) == END or scan.word(stop) in BOUNDARIES or (stop == scan.size - 1 and scan.word(stop) == ":")
    ):
        keys = [need - {f"_{key}" for key in need} for need in attempt.missing] or [frozenset([attempt.rule.form.tail])]
        if labels := list(dict.fromkeys(name for need in keys if (name := label(scan, need)))):
            return LACKS(labels=labels)
    for at in range(stop, min(stop + REACH, scan.size)):
        if scan.forms(at) == {WORD} or (scan.kind(at) == QUOTED and at <= stop + 1):
            return _unknown(scan, at)
    rest = excerpt(scan.typed(stop if attempt and stop < scan.size else start, stop + REACH))
    return UNREAD(typed=rest) if attempt else NO_ORDER(typed=rest)


def _unknown(scan: Passage, at: int) -> Message:
    typed = excerpt(scan.tokens[at].text if scan.kind(at) == QUOTED else scan.typed(at, at + 1))
    near = scan.reader.nearest_name(typed)
    return NEAR_MISS(typed=typed, near=near) if near else UNKNOWN(typed=typed)


def label(scan: Passage, keys: frozenset[str]) -> Text | None:
    labels = scan.reader.grammar.labels
    return next((labels[key] for key in sorted(keys) if key in labels), None)


def without_keys(fault: Message) -> Message:
    """One who typed an order in words knows its line, and nothing of a key such as `budget.army`."""
    problem = fault.values["problem"] if fault.text is AT else fault
    return problem if isinstance(problem, Message) else fault
