"""The syntax of one line. Lark is slow to start, so only those who parse a new text import this."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer

from ....core.text import Message, Text, excerpt
from .. import limits
from .syntax import MOST_LISTED, Node, Source
from .tokens import BRACKETS
from .words import RESERVED, key

# A terminal that begins with _ is left out of the tree. The first one says what kind of line to expect.
GRAMMAR = """
start: _DECLARATION declaration | _FIGURE figure | _STATEMENT statement | _SLOT slot | _FORMULA formula

declaration: _GAME TEXT                                  -> game
    | _SETTING NAME EQUALS sum                           -> setting
    | _FIGURES holder?                                   -> figures
    | _RANKING NAME _COLON formula                       -> ranking
    | MARK? _RULE TEXT holder?                           -> rule
holder: _FOR (NAME | COUNTRIES)

figure: named indexes? (_COLON type)? _clause*
named: MARK? NAME
indexes: _OPEN_INDEX index (_parting index)* _CLOSE_INDEX
index: (NAME _COLON)? (NAME | COUNTRIES)
slot: NAME (_COLON type?)? _clause*
type: NAME | COUNTRIES | COUNTRIES _OR ME
_clause: initial | least | most | step | always | seen
initial: EQUALS formula
least: _FROM sum
most: _TO sum
step: _STEP sum
always: _ALWAYS formula
seen: _SEEN _BY? NAME _COLON formula

statement: _LIMIT formula per?                           -> limit
    | _REQUIRE formula otherwise?                        -> require
    | _COST path _COLON formula                          -> cost
    | _RESERVE path _COLON formula                       -> reserve
    | path (EQUALS | CHANGE) formula _remarks?           -> change
    | _MOVE formula _COLON path _ARROW path _remarks?    -> move
    | _LET NAME EQUALS formula                           -> let
    | _WHEN formula                                      -> if
    | _ELSE _WHEN formula                                -> else_if
    | _ELSE                                              -> else
    | _FOR NAME IN sum where? by?                        -> for
    | _REPEAT formula                                    -> repeat
    | _STOP                                              -> stop
    | _TELL _hearer (_parting _hearer)* TEXT             -> tell
    | _VOID path? TEXT                                   -> void
    | _ELIMINATE formula                                 -> eliminate
    | _WIN formula                                       -> win
per: _PER NAME
otherwise: _ELSE TEXT
_remarks: after | because | after because
after: _AFTER formula (TURN | NAME)
because: _BECAUSE TEXT
where: _WHERE formula
by: _BY formula
_hearer: path | EVERYONE | GM

?formula: both | both (_OR both)+                        -> either
?both: denial | denial (_AND denial)+
?denial: comparison | _NOT denial                        -> not
?comparison: sum | sum ((COMPARE | EQUALS | IN) sum)+
?sum: product | product ((PLUS | MINUS) product)+
?product: signed | signed (TIMES signed)+
?signed: path
    | MINUS signed                                       -> minus
    | path _POWER signed                                 -> power
?path: NAME | NUMBER | TEXT | DICE | YES | NO | NOTHING | ME | THIS | TURN | COUNTRIES
    | _OPEN formula _CLOSE                               -> group
    | path _DOT NAME                                     -> field
    | path _OPEN_INDEX _arguments _CLOSE_INDEX           -> indexed
    | (NAME | IF) _OPEN _inside? _CLOSE                  -> call
_inside: _arguments | formula where | formula where? each
each: _COLON formula
_arguments: formula | _arguments _parting formula
_parting: COMMA | _SEMICOLON

%declare _DECLARATION _FIGURE _STATEMENT _SLOT _FORMULA _GAME _SETTING _FIGURES _RANKING _RULE MARK
%declare _LIMIT _REQUIRE _COST _RESERVE _MOVE _LET _WHEN _ELSE _FOR _REPEAT _STOP _TELL _VOID _ELIMINATE _WIN
%declare _FROM _TO _STEP _ALWAYS _SEEN _BY _PER _AFTER _BECAUSE _WHERE _OR _AND _NOT IN IF EVERYONE GM
%declare NAME NUMBER TEXT DICE YES NO NOTHING ME THIS TURN COUNTRIES EQUALS CHANGE COMPARE PLUS MINUS TIMES
%declare _POWER _DOT COMMA _SEMICOLON _COLON _ARROW _OPEN _CLOSE _OPEN_INDEX _CLOSE_INDEX
"""

UNEXPECTED = Text("`{found}` cannot stand here. {remedy}", "`{found}` здесь стоять не может. {remedy}")
CUT_SHORT = Text("the line ends too soon. {remedy}", "строка оборвана. {remedy}")
KEYWORD = Text(
    "`{found}` is a keyword, so it cannot be a name. If you meant a name, choose another. {remedy}",
    "`{found}` — служебное слово, именем оно быть не может. Если это имя, выберите другое. {remedy}",
)
LIKE_A_DIE = Text(
    "`{found}` is spelt like a die, so it cannot be a name; choose another",
    "`{found}` пишется как кубик, поэтому именем быть не может; выберите другое",
)
UNCLOSED = Text(
    "the text has no closing quotation mark; end it on the same line, with the mark that pairs the first",
    "у текста нет закрывающей кавычки; закройте его на той же строке парной кавычкой",
)
TOO_DEEP = Text(
    "the formula has too many brackets within brackets; name some of its parts with `let`, or as derived figures",
    "в формуле слишком много вложенных скобок; вынесите её части в `пусть` или в вычисляемые показатели",
)
_LIKE = Text("Such a line looks like this: {sample}", "Такая строка пишется так: {sample}")
_BY_FIRST_WORD = ("_DECLARATION", "_STATEMENT")
_SAMPLES = {
    "_GAME": Text('game "Barns"', "игра «Амбары»"),
    "_SETTING": Text("setting tax = 2", "параметр налог = 2"),
    "_FIGURES": Text("figures for countries", "показатели для стран"),
    "_RANKING": Text("ranking wealth: gold", "рейтинг богатство: казна"),
    "_DECLARATION": Text('rule "Harvest" for countries', "правило «Урожай» для стран"),
    "_FIGURE": Text(
        "public gold = 20 from 0 to 100 step 0.5 (a name has _ for a space)",
        "открыто казна = 20 от 0 до 100 шаг 0,5 (вместо пробела в имени ставят _)",
    ),
    "_SLOT": Text("Hire {{n: from 1 to 9 = 1}} {{kind: units}}", "Нанять {{сколько: от 1 до 9 = 1}} {{кого: войска}}"),
    "_FORMULA": Text('tell me "You have {{gold}}."', "сообщить мне «В казне {{казна}}.»"),
    "_LIMIT": Text("limit 1 per land", "лимит 1 на землю"),
    "_REQUIRE": Text('require gold > 5 else "Too poor."', "требуется казна > 5 иначе «Мало денег.»"),
    "_COST": Text("cost gold: 2 * n", "стоит казна: 2 * сколько"),
    "_RESERVE": Text("reserve troops: n", "занимает дружина: сколько"),
    "_MOVE": Text("move 5: victim.gold -> gold", "перенести 5: цель.казна -> казна"),
    "_LET": Text("let share = gold / 2", "пусть доля = казна / 2"),
    "_WHEN": Text(
        "if gold > 5, with what follows from it on the next lines, indented",
        "если казна > 5, а что из этого следует — на строках ниже, с отступом",
    ),
    "_ELSE": Text(
        "else, or else if gold > 5, on a line of its own", "иначе или иначе если казна > 5, отдельной строкой"
    ),
    "_FOR": Text("for p in lands where p.owner = me", "для з из земли где з.владелец = я"),
    "_REPEAT": Text("repeat 3", "повторить 3"),
    "_TELL": Text('tell me, gm "Done."', "сообщить мне, мастеру «Готово.»"),
    "_VOID": Text('void "Too late."', "отменить «Поздно.»"),
    "_ELIMINATE": Text("eliminate me", "выбывает я"),
    "_WIN": Text("win me", "побеждает я"),
    "_STATEMENT": Text(
        'gold += 2 * fields after 1 turn because "Harvest" (`after` and `because` may be left out)',
        "казна += 2 * поля через 1 ход причина «Урожай» (`через` и `причина` не обязательны)",
    ),
}


class _Given(Lexer):
    """The tokens are made beforehand, since what is a keyword depends on its place."""

    def __init__(self, _: Any) -> None:
        pass

    def lex(self, nodes: Sequence[Node]) -> Iterator[Token]:  # type: ignore[override]
        for node in nodes:
            token = Token(node.kind, "")
            token.value = node
            yield token


def _built(kind: str, children: list[Any]) -> Any:
    """Lark calls this for each rule that it has matched. It splices the children of one whose name begins with _."""
    if kind[0] == "_":
        return Tree(kind, children)
    nodes = [child.value if type(child) is Token else child for child in children]
    return Node(str(kind), "", nodes[0].at, nodes[-1].end, [node for node in nodes if node.kind[0] != "_"])


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer=_Given, tree_class=_built, keep_all_tokens=True)


def parse(source: Source, expected: str, tokens: Sequence[Node], whole: Node) -> Node | None:
    """The tree of a line, or None once its mistake is noted."""
    if len(source.mistakes) >= MOST_LISTED:
        return None
    if max(accumulate(BRACKETS.get(token.kind, 0) for token in tokens), default=0) > limits.FORMULA_DEPTH:
        source.refuse(whole, TOO_DEEP)
        return None
    try:
        start: Any = _parser().parse([whole._replace(kind=expected), *tokens])
    except UnexpectedToken as error:
        sample = _SAMPLES.get(tokens[0].kind if tokens and expected in _BY_FIRST_WORD else "", _SAMPLES[expected])
        _complain(source, whole, error, _LIKE(sample=sample))
        return None
    node: Node = start.parts[0]
    if node.depth() > limits.FORMULA_DEPTH:
        source.refuse(whole, TOO_DEEP)
        return None
    return node


def _complain(source: Source, whole: Node, error: UnexpectedToken, remedy: Message) -> None:
    if error.token.type == "$END":
        source.refuse(whole, CUT_SHORT, remedy=remedy)
        return
    token: Node = error.token.value
    problem = UNCLOSED if token.kind == "unclosed" else UNEXPECTED
    if "NAME" in error.expected and (token.kind == "DICE" or key(token.text) in RESERVED) and token.kind != "TEXT":
        problem = LIKE_A_DIE if token.kind == "DICE" else KEYWORD
    place = whole if source.line(token) == source.line(whole) else whole._replace(at=token.at)
    source.refuse(place, problem, found=excerpt(source.quote(token), 30), remedy=remedy)
