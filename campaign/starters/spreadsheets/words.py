"""The words by which the parts of a table are known. Each pattern is for text in small letters, with е for ё."""

import re

from letopis.domain.core.setup import folded

COUNTRY = re.compile(
    r"(название |имя )?(стран[аы]|государств[оа]|держав[аы]|наци[яи]|фракци[яи]|княжеств[оа]|королевств[оа])"
    r"|(country|countries|nations?|states?|factions?|realms?|kingdoms?|empires?)( name)?"
)
NAME = re.compile(r"название|наименование|имя|дом|клан|племя|name|house|clan|tribe")
FIGURE = re.compile(
    r"(показател|параметр|характеристик|ресурс|стать)\w+|(figure|stat|statistic|indicator|parameter|metric|resource)s?"
)
TOTAL = re.compile(
    r"(итого|всего)\b.*|(общий )?итоги?|(общая )?сумма|в сумме|среднее|в среднем|минимум|максимум"
    r"|(grand |sub|sub-|world )?totals?|total(,| for| of| all)\b.*|sum|average|mean|minimum|maximum|σ|∑"
)
# A total only if its numbers are the others' sums.
WORLD = re.compile(r"|(весь )?мир|в мире|все( страны)?|(the )?world|all( countries)?|overall")
SHORT_NAME = re.compile(r"[^\W\d]+([ '-][^\W\d]+){0,2}")
SERIAL = re.compile(r"|№( ?п/?п)?|п/п|#|n|no|nr|номер")
UNITS = re.compile(r"ед\.? ?изм\w*|единиц[аы]( измерения)?|units? of measure\w*|unit")
REMARKS = re.compile(r"(примечани|комментари|заметк|пометк)\w+( \w+)?|(gm'?s? )?(note|remark|comment)s?")
FIGURE_NAME = re.compile(
    r"\b(казн|населен|арми|войск|солдат|доход|расход|налог|золот|деньг|бюджет|ввп|территор|площад|флот|стабильн|наук"
    r"|технолог|нефт|зерн|еда\b|продовольств|промышлен|эконом|дружин|настроен|уровен|очки|долг|престиж|влияни|мораль"
    r"|желез|дерев|камен[ья]\b|пехот|танк|правител|столиц|религи|игрок|рост\b|прирост|ресурс|культур|корабл|завод|тыс\b"
    r"|мана\b|маги[яи]|вера\b|слава\b|сила\b|оборон|атак|защит|производств|торговл|счасть|коррупц|энерги|металл|руда\b"
    r"|mana\b|magic|faith|glory|power\b|strength|defen[cs]e|attack|production|trade\b|happiness|corruption|energy|steel"
    r"|млн|treasur|populat|arm(y|ies)\b|troop|soldier|income|expens|tax|gold\b|money|budget|gdp|territor|area\b|fleet"
    r"|navy|stabilit|scien|tech|oil\b|grain|food|industr|econom|mood|level|points|debt|prestige|influence|morale|iron\b"
    r"|wood\b|stone\b|infantry|tanks|ruler|leader|capital|religion|player|growth|cultur|ships|factor(y|ies)|manpower)|%"
)
COUNTRY_NAME = re.compile(
    r"\b(королевство|империя|республика|княжество|царство|ханство|герцогство|федерация|союз|орда|орден|лига|ссср|сша"
    r"|kingdom|empire|republic|duchy|principality|federation|union|league|horde|ussr|usa)\b"
)
YES = re.compile(r"да|yes|true|истина|есть|\+|[✓✔✅☑]\ufe0f?")
NO = re.compile(r"нет|no|none|false|ложь|[-–—−✗✘❌☐]")

LEVEL = re.compile(
    r"уровен|настроен|стабильн|мораль|лояльн|отношен|ранг|эпох|level|mood|stabilit|morale|loyal|rank|era\b"
)
# Levels, from the lowest.
SCALE = tuple(
    re.compile(rf"(?:{stems})")
    for stems in (
        r"нет$|отсутств|нулев|none$|no$",
        r"ужасн|критич|катастроф|хаос|бунт|минимальн|terrible|awful|critical|chaos|revolt|minimal",
        r"низк|слаб|плох|мал|бедн|отстал|ропот|волнени|low|weak|bad|poor|small|unrest",
        r"ниже средн|below average",
        r"средн|норм|обычн|умерен|поко[йи]|споко|medium|average|normal|moderate|fair|middl|calm",
        r"выше средн|above average",
        r"высок|сильн|хорош|больш|богат|развит|доволь|high|strong|good|large|big|rich|content",
        r"отличн|огромн|превосходн|максимальн|процвет|excellent|huge|great|superb|maximal|bliss",
    )
)
VERY = re.compile(r"(очень|крайне|very|extremely) ")


def means(pattern: re.Pattern[str], text: str) -> bool:
    return bool(pattern.fullmatch(folded(text).rstrip(":. ")))


def height(level: str) -> float | None:
    """Its place on the scale, if it is a known word."""
    word = VERY.sub("", folded(level))
    place = next((at for at, stems in enumerate(SCALE) if stems.match(word)), None)
    if place is None or word == folded(level):
        return place
    return place + (0.5 if place > len(SCALE) / 2 else -0.5)
