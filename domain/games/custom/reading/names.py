"""What may be a name, and what a type's name means."""

from ....core.quantities import Number
from ....core.text import Text, excerpt
from . import words
from .model import COUNTRY, NUMBER, UNKNOWN, Holder, Rulebook, Type
from .syntax import Node, Source
from .words import key

# An order and a country have keys of these names already.
TAKEN = ("order", "author", "id", "name", "aliases", "eliminated")

TWICE = Text(
    "the name `{name}` is already declared in line {line:plain}; rename one of the two",
    "имя `{name}` уже объявлено в строке {line:plain}; переименуйте одно из двух",
)
NOT_A_NAME = Text(
    "`{name}` cannot be a name. A name begins with a letter, has only letters, digits and _, and is neither a keyword "
    "nor spelt like a die",
    "`{name}` не годится как имя. Имя начинается с буквы, состоит из букв, цифр и _, не совпадает со служебным словом "
    "и не похоже на кубик",
)
IS_TAKEN = Text(
    "Letopis itself uses the name `{name}` here; choose another",
    "имя `{name}` здесь занято самой программой; выберите другое",
)
NO_TYPE = Text(
    "there is no type or table `{name}`; a type is number, flag, text, country or a table's name.{hint}",
    "типа или таблицы `{name}` нет; тип — это число, флаг, текст, страна или имя таблицы.{hint}",
)
NO_TABLE = Text(
    "there is no table `{name}`; name a table, or countries.{hint}",
    "таблицы `{name}` нет; укажите таблицу или страны.{hint}",
)
WRITE_A_NUMBER = Text("write a number here, not a formula", "здесь нужно число, а не формула")
BAD_STEP = Text("a step must be above 0", "шаг должен быть больше 0")
ONLY_FOR_NUMBERS = Text(
    "only a number has `from`, `to` and `step`; take this away", "`от`, `до` и `шаг` бывают только у чисел; уберите это"
)
CLAUSE_TWICE = Text("this is given twice in the line; keep one", "это указано в строке дважды; оставьте одно")


def fit_for_a_name(source: Source, node: Node, name: str, *, spaces: bool = False) -> bool:
    fits = words.is_name(key(name) if spaces else name)
    if not fits:
        source.refuse(node, NOT_A_NAME, name=excerpt(name))
    return fits


def type_named(book: Rulebook, node: Node, name: str) -> Type:
    if key(name) in book.tables:
        return book.tables[key(name)].member
    if words.RESERVED.get(key(name)) == "COUNTRIES":
        return COUNTRY
    if not name or key(name) in words.TYPES:
        return Type(words.TYPES[key(name)]) if name else NUMBER
    hint = book.source.nearest(name, [*book.tables, *words.TYPES, "country", "страна"])
    book.source.refuse(node, NO_TYPE, name=excerpt(name), hint=hint)
    return UNKNOWN


def holder_named(book: Rulebook, name: Node) -> Holder | None:
    holder = book.countries if name.kind == "COUNTRIES" else book.tables.get(key(name.text))
    if holder is None:
        hint = book.source.nearest(name.text, [*book.tables, "countries", "стран"])
        book.source.refuse(name, NO_TABLE, name=excerpt(name.text), hint=hint)
    return holder


def written_number(node: Node) -> Number | Text:
    """The value of a formula that is only a number, or why it is not."""
    if node.kind in ("minus", "group"):
        value = written_number(node.parts[-1])
        return value if isinstance(value, Text) or node.kind == "group" else -value
    return words.number(node.text) if node.kind == "NUMBER" else WRITE_A_NUMBER


def type_and_step(book: Rulebook, node: Node) -> tuple[Type, Number | None]:
    """Those of a figure or a slot."""
    source, named = book.source, node.part("type")
    type = type_named(book, named, named.parts[0].text) if named else NUMBER
    for place, clause in enumerate(node.parts):
        if node.part(clause.kind) is not node.parts[place]:
            source.refuse(clause, CLAUSE_TWICE)
        elif clause.kind in ("least", "most", "step") and type not in (NUMBER, UNKNOWN):
            source.refuse(clause, ONLY_FOR_NUMBERS)
    if not (clause_of_step := node.part("step")):
        return type, None
    step = written_number(clause_of_step.parts[0])
    if isinstance(step, Text) or step <= 0:
        source.refuse(clause_of_step, step if isinstance(step, Text) else BAD_STEP)
        return type, None
    return type, step


def mark_of(node: Node) -> str:
    return words.MARKS[key(mark.text)] if (mark := node.part("MARK")) else ""
