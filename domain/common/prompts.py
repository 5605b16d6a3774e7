"""How a form asks for each order that every game has."""

from ..core.orders import Prompt
from ..core.text import Text

COUNTRY = Text("Country", "Страна")
REASON = Text("Reason", "Причина")
PUBLIC_REASON = Text("Reason; everyone sees it", "Причина; её увидят все")
FIGURE = Text("What to change", "Что изменить")
EFFECTS = Text("Effects", "Последствия")

SAY = Prompt(
    Text("Statement or letter", "Заявление или письмо"),
    Text("It is delivered with the turn's report.", "Его доставят вместе с отчётом за ход."),
    {
        "text": Text("Text", "Текст"),
        "to": Text("Only for these countries; with none, for everyone", "Только этим странам; без отметок — всем"),
    },
)
ACTION = Prompt(
    Text("Free action", "Свободное действие"),
    Text("Something that the rules do not cover. The GM judges it.", "То, чего нет в правилах. Исход решит мастер."),
    {
        "text": Text("What you do", "Что вы делаете"),
        "public": Text("Openly, for all to see", "Открыто, на виду у всех"),
    },
)
ADJUST = Prompt(
    Text("Adjust a figure", "Поправить показатель"),
    Text(
        "The country is told the change and the reason. The others learn only that the GM stepped in.",
        "Страна узнает об изменении и его причине. Остальные — только о том, что мастер вмешался.",
    ),
    {"field": FIGURE, "reason": REASON},
)
DECREE = Prompt(
    Text("Decree", "Издать указ"),
    Text(
        "Set anything that the game keeps: an owner, a level, a relation. It is told like an adjustment.",
        "Задайте любое значение: владельца, уровень, отношения. О нём сообщают так же, как о поправке.",
    ),
    {"path": FIGURE, "reason": REASON},
)
NARRATE = Prompt(
    Text("Narrate", "Рассказать"),
    Text("Your own story, in the turn's report.", "Ваш собственный рассказ в отчёте за ход."),
    {
        "text": Text("The story", "Рассказ"),
        "to": Text("Only for these countries; with none, for everyone", "Только этим странам; без отметок — всем"),
    },
)
AMEND = Prompt(
    Text("Amend the rules", "Изменить правила"),
    Text(
        "Change any of the values. Everyone is told, and earlier turns keep their rules.",
        "Измените нужные значения. Об этом узнают все, а прошлые ходы останутся при прежних правилах.",
    ),
    {"rules": Text("House rules", "Настройки партии"), "reason": PUBLIC_REASON},
)
JOIN = Prompt(
    Text("Admit a country", "Принять страну"),
    Text("A figure that is left empty gets its usual start.", "Пустой показатель получит обычное начальное значение."),
    {
        "country": Text("The new country", "Новая страна"),
        "country.name": Text("Name", "Название"),
        "country.npc": Text("It has no player", "У неё нет игрока"),
        "reason": PUBLIC_REASON,
    },
)
RETIRE = Prompt(
    Text("Retire a country", "Вывести страну из игры"),
    Text(
        "It stays on the map, but is not awaited and cannot win.",
        "Она останется на карте, но её не ждут, и победить она не может.",
    ),
    {"country": COUNTRY, "back": Text("Bring it back instead", "Наоборот, вернуть её в игру"), "reason": PUBLIC_REASON},
)
RENAME = Prompt(
    Text("Rename a country", "Переименовать страну"),
    Text("The old name is still understood in orders.", "Прежнее название по-прежнему можно писать в приказах."),
    {"country": COUNTRY, "name": Text("New name", "Новое название"), "reason": PUBLIC_REASON},
)
END = Prompt(
    Text("End the game", "Закончить игру"),
    Text("No more sheets are taken after it.", "После этого приказы больше не принимаются."),
    {"winners": Text("Winners", "Победители"), "reason": PUBLIC_REASON},
)
VERDICT = Prompt(
    Text("Verdict", "Вердикт"),
    Text(
        "Whoever sees the action is told the answer, the odds and the roll.",
        "Ответ, шансы и бросок узнают те, кто видит действие.",
    ),
    {
        "text": Text("Your answer", "Ваш ответ"),
        "effects": EFFECTS,
        "roll": Text("Odds: let a die decide", "Шансы: пусть решит кубик"),
        "roll.sides": Text("Sides of the die", "Граней у кубика"),
        "roll.needs": Text("Your answer holds on this or more", "Ответ выше в силе, если выпадет не меньше"),
        "otherwise": Text("If the roll fails", "Если бросок неудачен"),
        "otherwise.text": Text("The answer then", "Ответ в этом случае"),
        "otherwise.effects": EFFECTS,
    },
)
