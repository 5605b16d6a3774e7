"""What a player is told of an order: why it is refused, and what its receipt remarks."""

from ...core.text import Text

TERM_MISSING = Text("a motion of the kind {kind} needs {key}", "в резолюции вида {kind} нужно указать {key}")
TERM_ALIEN = Text("a motion of the kind {kind} takes no {key}", "в резолюции вида {kind} не бывает {key}")
SEATS_FIXED = Text(
    "nobody can join this game: its seats are fixed at the opening",
    "в эту игру нельзя войти позже: места распределяются при подготовке",
)
HANDICAPPED = Text(
    "{building:word}: your handicap ({handicap:word}) bars it",
    "{building:word}: строить нельзя, у вас {handicap:word}",
)
NO_PLANT = Text(
    "to recruit {unit:word} you need a working {plant:word}; a plant works from the round after it is built",
    "{unit:word}: нужен действующий {plant:word}; завод работает со следующего круга после постройки",
)
ODD_REBELS = Text("rebels are funded in multiples of {band}", "число повстанцев должно быть кратно {band}")
NOT_THE_MOVER = Text(
    "only the mover sells arms, and that is {mover:name}", "технику продают только в свой ход, а ходит {mover:name}"
)
NAME_USED = Text("there has been a motion “{name}”; choose another name", "резолюция «{name}» уже была; назовите иначе")
NOT_OCCUPIER = Text("you do not occupy {target:name}", "вы не оккупируете страну {target:name}")
TOO_FEW_THERE = Text("your units in {target:name}: only {units:#}", "{target:name.in} у вас только {units:#}")
NOBODY_THERE = Text("you have no units in {target:name}", "{target:name.in} нет ваших войск")
HELD_BY_ANOTHER = Text(
    "{target:name} is occupied by {occupier:name}, so nobody else can station units there",
    "{target:name} под оккупацией: размещать там войска может только {occupier:name}",
)
GROUND_ONLY = Text("only infantry and tanks can join a garrison", "в гарнизон берут только пехоту и танки")
NOT_IN_THE_ATTACK = Text(
    "more are to be lost first than attack: {unit:word}", "{unit:word}: в первых потерях указано больше, чем в атаке"
)

WILL_OCCUPY = Text(
    "The attack on {target:name} will occupy it, if it wins with a ground strength of {needed} or more left.",
    "Атака на {target:name.acc} закончится оккупацией, если после победы уцелеют наземные войска силой от {needed}.",
)
CANNOT_OCCUPY = Text(
    "The attack on {target:name} cannot occupy it: its ground strength is {strength}, and a garrison needs {needed}.",
    "Оккупации {target:name.gen} не будет: сила наземных войск в атаке {strength}, а гарнизону нужно {needed}.",
)
WILL_NOT_OCCUPY = Text(
    "The attack on {target:name} will not occupy it, even if it wins: the order does not say to occupy.",
    "Оккупации {target:name.gen} не будет даже при победе: в приказе она не указана.",
)
WILL_RISE = Text(
    "The attack on {target:name} is an uprising: it occupies nothing, and its survivors stay at home.",
    "Это восстание {target:name.in}: оккупации не будет, уцелевшие останутся дома.",
)
WILL_NOT_RAZE = Text("So it will raze nothing.", "Поэтому ничего не будет снесено.")
