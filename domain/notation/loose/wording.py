"""The words of talk, which are the same in every game: denial, time, doubt, courtesy and second thoughts.

Each is a regular expression over a sentence's words, in lower case and with single spaces. `*` ends a stem, `…` stands
for up to three words, and `0` for a number. A mark is a word: "," or "'t".
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property


@dataclass(frozen=True, eq=False)
class Wording:
    """It is compiled on first use, so that a command starts quickly."""

    source: str

    @cached_property
    def regex(self) -> re.Pattern[str]:
        text = re.sub(r"\n *", "", self.source).replace("*", r"\w*").replace(" … ", r" (?:\S+ ){0,3}?")
        return re.compile(rf"(?<!\S)(?:{text or '(?!)'})(?!\S)", re.MULTILINE)

    def search(self, text: str) -> bool:
        return bool(self.regex.search(text))

    def match(self, text: str) -> bool:
        return bool(self.regex.match(text))


@cache
def words(source: str) -> Wording:
    return Wording(source)


def listed(source: str) -> frozenset[str]:
    return frozenset(source.split())


_TURN = "(ход*|цикл*|год*|раунд*|круг*|turn|turns|year|years|round|rounds)"

# «Денег не надо» is said of a gift, and calls nothing off.
_NO_RETURN = "".join(f"(?<!{word} )" for word in ("возвращать", "отдавать", "платить", "денег", "платы", "оплаты"))

# They carry no meaning of their own, even where a game has them as a thing's name: "за", "for".
SMALL_WORDS = listed(
    """а без бы в вам вас ваш ведь во вон вот все всем всех всего вы где да для до его ее еще ж же за и из или им их
    к как ко ли меня мне мы на над нам нас не нет ни но ну о об он она они от по под при про против с со так там
    те то тоже только тут ты у уже уж чем что это эти этот эту я a about again against all also an and any are as
    at be but by can do for from get go has have here i in into is it its just let like me more my no not now of
    off on one onto or our out per please s so some than that the their them then there these they this those to
    too up us we will with yes you your"""
)
US, YOU = listed("нам мне us me"), words("тебе|тебя|вам|вас|you")
# To whom these are said is the one that is to pay.
PAY_UP = listed("дай дайте верни верните отдай отдайте плати платите заплати заплатите гони гоните")
FROM, EXCEPT = listed("у от from"), listed("кроме except")
# An author's will, where no verb shows it.
WILLING = words("соглас(ен|на|ны)|готов(а|ы)?|пусть|пускай|пора|надо|нужно|i|we|let|please")

NEGATION = words(
    f"""{_NO_RETURN}не(?! (против|возража*|забуд*|забыть|забыва*|жале*|только|менее|более|больше 0|меньше|меня*))|ни
    |никак*|никого
    |никому|никуда|ничего|нельзя|никогда|нет$|отказ*|отклон*|обойд(ет|ут|ем)ся|подожд(ет|ут)|потерп(ит|ят)|перебь*
    |can wait
    |без(?! (изменен*|услов*|процент*|возврат*))
    |not(?! (only|forget))|no(?! ([.] 0|more than|less|problem|worries|change*|strings|interest))|never|nothing|none
    |nobody
    |no way|'t(?! (forget|mind))|dont|wont|without|declin*|refus*|reject*|neither|nor"""
)
# "Эмбарго вводить не буду": the denial follows what it denies.
DENIED_AFTER = words(
    """не (буд*|надо|нужн*|стан*|хо[тч]*|план*|собира*|трога*|стоит|намерен*|интерес*|светит|пойд*|видать)|нет$|отказ*
    |отклон*|обойд(ет|ут|ем)ся|подожд*|потерп*|перебь*|can wait|declin*|refus*|reject*|nothing|ничего
    |not (needed|now|yet|this)"""
)
CONDITION = words(
    """если(?! (что|чо|че|можно|не (сложно|трудно|затруднит)|коротко|честно|я (правильно|верно|не ошиб*)))|ежели|коли
    |иначе|при условии|с условием|в случае|в противном случае|как только|только (после|при|когда)|в зависимости
    |(?<!^а )когда(?! (смо[жг]*|захоч*))
    |при перв*|при (нападении|атаке|отказе|согласии|успехе|неудаче|победе|поражении)
    |if(?! (possible|anything|i may|you (can|please)|that 's (ok|okay|fine)|my math*))|unless|otherwise|or else|provided
    |providing|assuming|only (when|after|once)|(?<!just )in case|as (long|soon) as|on condition|in the event|depending
    |^should|^once|^when(?! (is|are|does|do|will|can)( |$))"""
)
VAGUE = words(
    """(?<!ая )(?<!ую )часть|больш(ая|ую) часть|кус(ок|очек)|клочок|most of|немного|немножко|несколько
    |сколько (нибудь|то)
    |сколько (не жалко|надо|нужно
    |сочт*|посчита*)|чуть
    |чуток|побольше|поменьше|малость|0 друг*|0 <hyphen> 0(?! <hyphen>)|сколько потребуется|enough(?= to)|some|a few
    |part of|a bit|a little|several"""
)
HEDGE = words(
    """может(?! (быть )?(уже|сам))|возможно|наверно*|пожалуй бы|вероятно
    |скорее всего|подумыва*|думаю|подума(ю|ем|ть)|раздумыва*|не знаю|не решил*
    |не уверен*|или|либо|примерно|около|где то|порядка|штук 0|на (твое|ваше) усмотрение
    |сам* (реши*|раскидай*|распредели*)|реши* (за меня|сам*)|то ли|как (считаешь|думаешь)|whichever
    |maybe|perhaps|might|probably|possibly|thinking|consider*|not sure|or|either|roughly|around 0|about 0
    |approx*|or so|up to you|готов(а|ы)?|могу|можем|мог* бы|willing|ready to|prepared to|could|your call|шутка|шучу
    |kidding|joke|(вариант|option) (0|[абab])|план б|plan b"""
)
# Verbs that turn an order round, or only speak of it.
CONTRARY = words(
    """(по)?треб(ую|уем|овать|уй*)|долж(ен|на|ны) (мне|нам)|(мне|нам) долж(ен|на|ны)
    |угрож*|(при)?гро[зж](у|им|и|ите|ить)|прода(ю|ем|ть|м|дим|й*)|снош*|снос(им|ить|и)|снес*|распус*|распущ*|увол*
    |увольн*|расформ*|демобилиз*|утилизир*|потерял*|(спасибо|благодар*) … за|owes? (me|us)|demand*|threat*|sell*
    |demolish*
    |disband*|dismiss*|lost|would(?! (also )?(like|love))|thanks?( you)? for|готов(ится|ятся|имся|люсь) к
    |должно (стать|быть)|дов(ести|еду|едем|ожу|одим)|перед этим|before that"""
)
JUDGING = words(
    """слишком|дорог(о|ой|ая|ие|овато)|невозмож*|исключен(а|о|ы)?|невыгод*|бессмысл*|бесполезн*|нереальн*|неприемлем*
    |ран(о|овато)|поздно|опасн(о|а|ы)|рискован(но|на|ны)|глупо*|перебор|жирно|накладно
    |(это )?(грабеж|безумие|самоубийство|роскошь|ошибка|бред|миф)
    |(?<!хотел )(?<!хотела )(?<!хотели )(?<!хотелось )(?<!хотя )бы|(?<!i )(?<!we )would
    |too (much|many|early|late|dear|costly|expensive|risky)|impossible|pointless|useless|out of the question"""
)
ALREADY = words("уже|давно|already")
IN_ALL = words("итого|всего|в (сумме|итоге)|станет|стало|будет|получится|in (all|total)|total|makes|making")
OF_THEM = words("из (них|которых|этих|этой суммы)|в том числе|of (which|them|these|those|whom)")
AGREEING = words(
    """соглас(ен|на|ны)|соглаша(юсь|емся)|принима(ю|ем)|принято|подтвержда(ю|ем)|по рукам|идет|беру|берем|плачу|заплачу
    |добро|оформляй(те)?|лады|agreed?|accept(ed)?|deal"""
)
# Words that bear on the message's orders from outside them.
OVERRULING = words(
    """это … (черновик|пример)|^черновик|(?<=я )еще подумаю$|не окончательн*|умнож(ь|ьте|ить)|удво(й|йте|ить)
    |повтор(и|ите|ить|яю
    |яем) … (ход|приказы|бюджет)
    |(is|just|only) a draft|double (it|everything)|repeat … (turn|orders|budget)"""
)
SWAPPING = words("(по)?меня* … местами|местами (по)?меня*|наоборот(?= [)]|$)|swap")
MAKING = words("стро(ю|им|ить)|постро*|покупа(ю|ем)|купить|создаю|создаем|создать|build|buy")
# What follows is a share of the rest.
OF_THE_REST = words("из (оставш*|остат*|остальн*)|(of|from) (the rest|the remainder|what ('s|is) left)")
THE_SAME = words("(тот|ту|те|той|тех) же|the same")
LAST_TURN = words("прошл*|предыдущ*|last|previous")
PER_UNIT = words("за (штуку|шт|единицу|кажд*|один|одну)|each|apiece|per (?!hundred)\\w+")
COMPARED = words("на 0( \\w+)? (больше|меньше)|0( \\w+)? (more|less|fewer) than")
NOT_YET = words("(но|хотя|but) (пока )?(нет|не сейчас|рано|not (yet|now))( [.])?$|(надо|можно|стоило|неплохо) бы")
NO_ORDER = words("(это )?(пока |еще )?не приказ|not an order|просто (для|к) (сведени*|справк*|информаци*)|just fyi")
AS_IT_IS = words(
    """как (есть|был*|обычно|всегда)|без изменений|прежн*|не меня*|as (it )?is|unchanged|no changes?
    |(stays?|remains?) the same"""
)
LATER = words(
    f"""(следующ*|след|будущ*) ([.] )?({_TURN}|раз)|^потом|потом(?= ,|$)|в будущем|на будущее|позже|попозже|позднее
    |завтра|скоро
    |когда нибудь
    |(в|на) (друг*|трет*|четверт*|пят*|втор*|последн*) ({_TURN}|раз)|на {_TURN} вперед
    |не сейчас|наперед|задумк*|^следующий :|через один
    |через (0 )?{_TURN}|в дальнейшем|next ({_TURN}|time)|later|tomorrow|soon|someday|eventually|in the future
    |in 0 {_TURN}"""
)
PLANNING = words("план*|собира*|намерен*|буд(у|ем|ет)|хо[тч]*|верн*|отда*|plan*|will|'ll|intend*|going to|hope")
SMILEY = re.compile(r"(?<!\S)[:;]-?(?:[)(]+|[DPpДР](?!\w))|(?<!\w)[xX]D+(?!\w)|\({2,}(?![\w(])")
WISHING = words("хотел(а|и|ось)? бы|бы хотел(а|и)?")
NOW = words(f"сейчас|теперь|пока|(этот|этом|текущ*) {_TURN}|now|this {_TURN}|meanwhile")
EARLIER = words(
    f"""хотел[аи]?(?! бы)|собирал*|думал*|was going to|wanted to|(?<!за )(?<!от )(прошл*|предыдущ*|позапрошл*
    |том) ({_TURN}|раз|парти*|игр*)|вчера
    |(last|previous) ({_TURN}|time)|yesterday"""
)
HAVE = words(
    """у (меня|нас)|имею|имеем|имеется|есть|было|был|была|итак 0|доход*|приход|баланс|на счет*|на руках|население
    |казна|в казне
    |сто(ит|ят|ил*)(?= (0|дорого|дешево))|хват(ит|ает)|(i|we) (have|had|'ve got|got)|treasury|balance|income
    |population|costs?|was|were"""
)
KEEP = words(
    """коп(лю|им|ить)|накоп*|сберег*|сохран*|приберег*|придерж*|отклад*|отлож*|остав(ля*|лю|им|ить|ь)|оста(ет|нет|ют)ся
    |осталось|остат(ок|ке)|сальдо|приход|leave(?= [$]? ?0)|сдач*|резерв*|запас*|заначк*|кубышк*|казн(у|е)|черный день
    |(по)?леж(ит|ат)
    |sav(e|ed|es|ing|ings)
    |keep*|kept|reserve|bank*|leaves|leaving|left|leftover|remain(s|der)|remaining(?! 0)|rainy day|stays?|unspent"""
)
STAYING = words("оставля(ю|ем)|остав(ь|ьте|ить)|оста(ет|ют)ся|leav(e|ing)|stays?|remains?")
BALANCE = words("остат(ок|ке)|осталось|сальдо|приход|^в казне|left|leaves")
TOTAL = words(
    """итого|итог|ровно(?= 0)|(?<!прежде )(?<!скорее )всего(?= (: |<dash> |на |расход* |потра* )?0)|в сумме|суммарно
    |общ* (сумм*|расход*)
    |сумма|потрачено
    |выходит|получается|total*|in all|altogether|sum|that 's(?= 0)|that (is|makes)(?= 0)|comes to"""
)
REASON = words(
    """чтоб*|дабы|потому|так как|поскольку|ибо|ведь|а то|раз уж|пока(?= (\\w+ )?(никто|он[аи]?) … не)|(?<= )хотя|в знак
    |в честь|ради|в ответ|в отместку
    |в благодарность
    |в обмен|взамен|за то|из за|на случай|котор*|спасибо|благодар*|because|since|so that|so (they|we|he|it|the|nobody)
    |although|though|in (return|exchange|response)|as a (token|sign|thank*)|thanks?|which|who"""
)
# Another stretch of the sentence begins at these.
TURNING = words(
    """а|но|зато|однако|(?<!хватит )(?<!достаточно )и|пусть|пускай|затем|потом(?! ,|$)|поэтому|так что
    |but|and|then|so|while|plus|плюс|[+](?! 0 (к|to) )"""
)
QUESTION = words(
    "почему|зачем|сколько|когда|как(ой|ая|ие|ое)?|можно|могу|можем|разве|ли|кто|why|how|what|when|can|could|may|does|is"
)
REPORTED = words(
    """предлага(ет|ют|л*)|предложил*|прос(ит|ят|ил*)|писал*|пишет|написал*|сказал*|говор(ит|ят)|обеща(ет|л*)|угрожа*
    |требует|хочет|хотят|зовет|звал*|уговарива*|клянчи*|слух*|said|says|wrote|writes|offered|offers|asked|asks|wants
    |promised|promises|threaten*|rumou?r*"""
)
COURTESY = words(
    """привет*|здравствуй*|здрасьте|добр* (день|вечер|утро|времени)|хай|салют|мастер*|гм|спасибо|спс|удачи|пока$
    |уважени*
    |извин*|прости*|сорри|сори|до (встречи|связи)|слава|здравствует|ура|жду|ждем|hi|hello|hey|dear|gm|thanks|thank
    |cheers|take care|(дай|дайте) знать|let me know|tell me|regards|sorry|luck|long live|glory|hail|sent from
    |отправлено|^(from|to|subject|date|от|кому|тема|дата) :"""
)
# A funding ratio that is noted after its sum.
_AFTER_A_SUM = "|".join(f"(?<={sum} {mark})" for sum in ("0", "млн", "кк") for mark in ("[(] ", "<dash> ", ", это "))
NOTED_RATIO = words(f"({_AFTER_A_SUM}|(?<=млн )(?=кф 0( [)])?$))кф (= |: )?0")
# Numbers that are no amounts.
ASIDE = words(
    f"""{_TURN} (№ |# |: (?=0$))?0(?! (млн|млрд|кк|к|m|k|bn))|0 (<hyphen> )?((й|ый|ой|ий|го|м|ом|st|nd|rd|th) )?{_TURN}
    |(верн(ет|ут)|отда(ст|дут)|с возвратом|вернуть обещал*)( мне| нам| уже)? 0( млн| млрд| кк)?(?= через)
    |(?<=из )0(?= (моих|наших|своих))|под 0 (%|процент*)|(at )?0 % (interest|годовых)
    |0 (дн*|день|час*|минут*|недел*|лет|days?|hours?|minutes?|weeks?|утра|вечера
    |ночи|am|pm|январ*|феврал*|март*|апрел*|мая|июн*|июл*|август*|сентябр*|октябр*|ноябр*|декабр*)|(№|#|no|n) 0
    |no\\s[.]\\s0|(часа|минут|дня) на 0|(?<=[)] )= 0( млн| млрд| кр| bn)?( (из|of|/) 0)?|(?<=0 )(из|out of) 0|(приказ*|§
    |ст|ст [.]|указ|директива|письмо|order|часть|пункт|версия|part|v|ps|upd
    |edit) 0|{NOTED_RATIO.source}|((?<=все )|(?<=всем )|(?<=всех )|(?<=всеми ))0(?= (стать|направл|отрасл|сфер)*)"""
)

# These leave no doubt that the author has changed their mind about something.
RETHINKING = words(
    """^(ой|упс|стоп|нет ,|не ,|неа)|^не не|(хотя|а|ой|эх|так|но|^или)( ,)? (нет|не ,|стоп)|передумал*|вернее
    |тьфу
    |погорячил(ся|ась)|шучу|kidding|исправ(ь|ьте|ление|ляю)|(по)?правка|ошибочка|верни как было|перепутал*
    |(?<!не )ошиб(ся|лась)|опечат(ка|ался
    |алась)
    |обсчита*|виноват(а)? ,|отставить|подумал* еще|(извини*|прости*|сорри|ладно) ,(?= (на )?0)|(а|хотя) (, )?ладно
    |oops|wait ,|hang on|no wait|scratch that|make (that|it)
    |on (second thoughts?|reflection)|changed my mind|change of plan|correction|^no ,|sorry ,(?= 0)|typo"""
)
SECOND_THOUGHT = words(
    f"""{RETHINKING.source}|^(хотя|ах|нет)|(?<!смысла )(?<!денег )(?<!больше )(?<!армии )нет ,|или нет|пожалуй|точнее
    |лучше|вместо|все (таки|же)|исправ*|поправ*
    |замени*
    |заменя*|поменя*
    |погоди*|стой|подожди*|стоп|впрочем|вру|пересчитал*|то есть(?= 0)|хватит и|сверху|wait|actually|instead|rather
    |i mean*|(?<!the )change|on top|hmm|хм"""
)
UPDATE = words(r"upd|update|апд|упд|edit|p\s[.]\ss|ps|п\s[.]\sс|пс|зы|з\s[.]\sы")
ADDING = words("еще|также|тоже|плюс|вдобавок|забыл*|добав*|^и|^[+]|also|too|plus|add|forgot|another|more|^and|as well")
CANCEL = words(
    f"""отмен*|отбой|отставить|передумал*|вычерк*|зачерк*|забудь*|убер(и|ите)|убира*
    |{_NO_RETURN}не (надо|нужн*|выполня*|считай*|учитыва*)
    |отзыва*|шутка|шучу|cancel*|scratch|scrap|forget|drop|skip|ignore|disregard|never ?mind|call* (\\w+ )?off
    |strike that
    |kidding|changed my mind|belay"""
)
PUTTING_OFF = words(
    f"""отлож*|отклад*|придержи*|снима(ю|ем)|отзыва(ю|ем)|подожд*|обожд*|повремен*|{_NO_RETURN}не (надо|нуж*)
    |убер*|убра*|вычерк*|зачерк*|забудь*|отмен*|отбой|на следующ* {_TURN}
    |can wait|postpon*|hold off|cancel*|scratch|strike|drop"""
)
STRIKING = words("(за|вы)черкни(те)?|забудь(те)?|forget|scratch")
PASSING = words(
    """(ход )?(пропуска(ю|ем)|пропущу)(?= (ход|этот|,)|$)|пас|пасую|переда(ю|ем|вай) ход|нич(его|е) не (делаю|делаем
    |трачу|тратим)
    |без приказов
    |(приказов|распоряжений) … (нет|не будет)|no orders|(i|we) pass|(skip|skipping|passing) … turn|do(ing)? nothing"""
)
# Each points to one of the orders above, by its index; or to all of them.
PLACES: dict[Wording, int | None] = {
    words("перв(ое|ый|ую)|first"): 0,
    words("втор(ое|ой|ую)|second"): 1,
    words("трет(ье|ий|ью)|third"): 2,
    words("последн(ее|ий|юю)|last (one|line|order)"): -1,
    words("все это|это все|all (of )?th(is|at)"): None,
}
INSTEAD_OF = words("(вместо|а не|instead of|rather than|, not|^не(?= 0)|не(?= \\w+ , а ))( the| an?)?( 0)?")
LESS = words(
    """выч(ти*|есть|ита*)|урез*|уреж*|сократ*|сокращ*|уменьш*|сним*|снять|сниз*|сниж*|пониз*|пониж*|минус|убав*
    |забер*|забира*|реж*|меньше|ниже|cut|reduce|lower|drop|decrease|minus|subtract|less|take"""
)
MORE = words(
    """добав*|прибав*|увелич*|докин*|докид*|накин*|подним*|поднять|повы[сш]*|плюс|еще|больше|выше|сверху
    |add|increase|raise|another|on top"""
)
MOVED = words("перекин*|перекид*|перебро*|перенес*|перелож*|перевед*|перелей*|move|shift|transfer")

EACH = words("по (0|\\w+е)|кажд*|поровну|пополам|each|apiece|both|equally|evenly|split")
AT_HOME = words("дома|в обороне|в гарнизон*|стеречь|home")
BOTH = words("об[ае]|об[ео]и(х|м|ми)|both")
EQUALLY = words("поровну|пополам|равными долями|equally|evenly")
PRONOUN = words(
    """там|туда|оттуда|ему|ей|им|их|его|ее|ним|ними|ней|нее|него|нему|них|нем|этот|эту|этого|it|them|him|her|there
    |they|their"""
)
# What follows describes a country, and does not name it.
WHO = words("кто|who|whoever")
THERE = words("там|туда|(ему|ей|им|у них) же|there(?! (is|are|'s))")
LIKEWISE = words("то же самое|тоже самое|аналогично|так же|тем же|(the )?same|likewise|ditto")
SCALE = words("(в|in) (млн|миллионах|лямах|кк|тыс|тысячах|millions|thousands)|(млн|миллионы|millions)(?! 0)")
