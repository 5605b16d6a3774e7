"""Each sentence of `--help`, with its Russian. A test says which are missing."""

from letopis.replay.front import Text

SENTENCES = (
    Text("Show this message and exit.", "Показать эту справку."),
    Text(
        "Resolve the turns of a forum game, and keep a log that settles every argument. Start with `letopis demo`.",
        "Считает ходы форумной игры и ведёт журнал, который решает любой спор. Начните с `letopis demo --lang ru`.",
    ),
    Text(
        "Seal the sheets, and leave the dice to a public beacon's coming round. Post what it prints at once.",
        "Закрыть ход: скрепить приказы, а кубики отдать будущему раунду открытого маяка. Ответ сразу опубликуйте.",
    ),
    Text("The time that you need to post the fingerprint.", "Сколько минут вам нужно, чтобы опубликовать отпечаток."),
    Text("Another beacon than drand's: its /info page.", "Другой маяк вместо drand: его страница /info."),
    Text("Take sheets again in a closed turn, in public.", "Снова принимать приказы в закрытом ходу. Это увидят все."),
    Text(
        "A closed turn's round; by default it is fetched from drand.",
        "Раунд маяка для закрытого хода; по умолчанию он запрашивается у drand.",
    ),
    Text(
        "Enter a player's dispute of a figure, and print its receipt.",
        "Внести жалобу игрока на показатель и напечатать квитанцию.",
    ),
    Text("The country that complains.", "Страна, которая подаёт жалобу."),
    Text("What the player says is wrong.", "Что, по словам игрока, не так."),
    Text(
        "List the disputes that a viewer may see. With --as gm, that is all of them.",
        "Показать жалобы, которые видит читатель. С --as gm — все.",
    ),
    Text("Only those that await an answer.", "Только те, что ждут ответа."),
    Text(
        "That one, with its working, its sheet and a replay.",
        "Одну жалобу: с расчётом показателя, приказами и повтором хода.",
    ),
    Text(
        "Uphold a dispute, or turn it down. The player's report tells the answer.",
        "Признать жалобу или отклонить её. Ответ попадёт в отчёт игрока.",
    ),
    Text("The dispute's code, or its beginning.", "Код жалобы или его начало."),
    Text("Whether the player is right.", "Прав ли игрок."),
    Text("Print the version.", "Показать версию."),
    Text(
        "Play a short campaign, dispute a turn, roll it back and replay it all.",
        "Сыграть короткую кампанию, оспорить ход, откатить его и всё пересчитать.",
    ),
    Text("Starting", "Начало"),
    Text(
        "Leave its files there, with a sample log of each game.", "Оставить там её файлы и образцы журналов всех игр."
    ),
    Text("The language; by default the campaign's.", "Язык; по умолчанию — язык кампании."),
    Text(
        "Print a commented setup file, with every house rule. `init custom` starts a game of your own.",
        "Напечатать файл настроек со всеми правилами и пояснениями. `init custom` начинает вашу собственную игру.",
    ),
    Text("For custom: barns, frontier, udely or nations.", "Для custom: амбары, рубеж, уделы или нации."),
    Text("For custom: your spreadsheet, as .xlsx, .ods or .csv.", "Для custom: ваша таблица, .xlsx, .ods или .csv."),
    Text("Its sheet with the countries, if it has several.", "Лист со странами, если листов несколько."),
    Text("Where it has the countries, if that is not clear.", "Страны в строках или в столбцах, если это неясно."),
    Text(
        "The game: nations, realpolitik, planets, or one that you have installed.",
        "Игра: встроенная или установленная вами.",
    ),
    Text("Write it to that new file.", "Записать в этот новый файл."),
    Text(
        "Create a campaign from a setup. It never overwrites.",
        "Создать кампанию по настройкам. Существующие файлы не затираются.",
    ),
    Text(
        "The new campaign's file, or PostgreSQL URL. It must not exist.",
        "Файл новой кампании или адрес PostgreSQL. Его ещё не должно быть.",
    ),
    Text(
        "A setup in TOML or JSON, or - for standard input.",
        "Настройки в TOML или JSON; знак - означает стандартный ввод.",
    ),
    Text(
        "json is for programs; the rest are for people and forums.",
        "json — для программ, остальные — для людей и форумов.",
    ),
    Text(
        "Write it to that file, in UTF-8. Safer than `>` on Windows.",
        "Записать в этот файл, в UTF-8. В Windows это надёжнее, чем `>`.",
    ),
    Text(
        "Make a playable campaign from a whole log, with the same fingerprints.",
        "Восстановить кампанию из полного журнала, с теми же отпечатками.",
    ),
    Text("A whole log, as `export --as gm` writes it.", "Полный журнал, как его записывает `export --as gm`."),
    Text(
        "Make a what-if copy, marked so in all that it prints.",
        "Сделать копию «что если»; так будет помечено всё, что она печатает.",
    ),
    Text(
        "A campaign, an exported log or an extract. It is only read.",
        "Кампания, выгруженный журнал или выписка. Файл только читается.",
    ),
    Text("The turn to have open.", "Какой ход будет открыт."),
    Text(
        "Let bots play many games, to try a setup or a house rule.",
        "Дать ботам сыграть много партий, чтобы испытать настройки или правило.",
    ),
    Text("How many games.", "Сколько партий."),
    Text(
        "Stop each after so many turns; 20 if the game has no end.",
        "Остановить каждую после стольких ходов; 20, если у игры нет конца.",
    ),
    Text("The same seed gives the same games.", "С тем же зерном получатся те же партии."),
    Text("Processes; by default one a core.", "Число процессов; по умолчанию — по одному на ядро."),
    Text("Save each game there as a campaign.", "Сохранить там каждую партию как кампанию."),
    Text("Draw the wins too, as .svg or .png.", "Нарисовать и график побед, в .svg или .png."),
    Text("Show the open turn, and whose sheets are in.", "Показать открытый ход и кто сдал приказы."),
    Text("Playing", "Игра"),
    Text("A campaign's file, or its PostgreSQL URL.", "Файл кампании или её адрес в PostgreSQL."),
    Text("Hand in a sheet, and print its receipt.", "Внести приказы и напечатать квитанцию."),
    Text("A country by id, name or alias, or gm.", "Страна (id, название или псевдоним) или gm — мастер."),
    Text(
        "The sheet, as text or a JSON list of orders; - is standard input.",
        "Приказы текстом или списком JSON; знак - означает стандартный ввод.",
    ),
    Text(
        "Take every file there, each named after its country.",
        "Взять все файлы из папки; каждый назван по своей стране.",
    ),
    Text("Add to the standing sheet, and check the whole.", "Добавить к уже сданным приказам и проверить всё вместе."),
    Text("Answer that question with its choice N. Repeatable.", "Ответить на вопрос вариантом N. Можно повторять."),
    Text("Take that line as prose. Repeatable.", "Считать эту строку простым текстом. Можно повторять."),
    Text("When it was posted: 2026-12-25 18:30.", "Когда приказы были отправлены: 2026-12-25 18:30."),
    Text("Apply the GM's orders at once, before the open turn.", "Исполнить приказы мастера сразу, до открытого хода."),
    Text("Refuse unless this turn is the open one.", "Отказать, если открыт не этот ход."),
    Text(
        "Name this request. Run again with that name, it only repeats its answer.",
        "Имя запроса. Повтор с тем же именем только напечатает прежний ответ.",
    ),
    Text(
        "Give the receipt that `submit` would, and store nothing.",
        "Проверить приказы, как это сделал бы `submit`, ничего не сохраняя.",
    ),
    Text("Why. It goes into the log.", "Причина. Она попадёт в журнал."),
    Text(
        "Post the open turn's deadline, after which the web table takes no sheets from players.",
        "Объявить срок сдачи приказов; после него сайт не принимает их от игроков.",
    ),
    Text("Such as 2026-12-25 18:30, or none.", "Например, 2026-12-25 18:30; none отменяет срок."),
    Text(
        "Print a bot's sheet, made from that country's view alone.",
        "Напечатать приказы бота, который знает только то, что знает эта страна.",
    ),
    Text("How the bot plays.", "Характер бота."),
    Text("Either can be handed in as it is.", "Оба вида можно сдать как есть."),
    Text("Resolve the open turn.", "Посчитать открытый ход."),
    Text(
        "Go on though sheets are awaited, or no longer hold.",
        "Считать, даже если приказы сдали не все или какие-то уже не годятся.",
    ),
    Text(
        "Public text that nobody chose, mixed into the dice.",
        "Открытый текст, который никто не выбирал; он подмешивается к кубикам.",
    ),
    Text(
        "Keep a reopened turn's dice though sheets have changed.",
        "Оставить переоткрытому ходу прежние кубики, хотя приказы изменились.",
    ),
    Text("Show what would happen, and store nothing.", "Показать, что получится, ничего не сохраняя."),
    Text(
        "Show the figures after a turn, as that viewer knows them.",
        "Показать цифры после хода так, как их видит этот читатель.",
    ),
    Text("Reading", "Чтение"),
    Text(
        "Whose eyes to see with: a country, gm or public.",
        "Чьими глазами смотреть: страна, gm (мастер) или public (все).",
    ),
    Text("The turn; by default the latest.", "Ход; по умолчанию — последний."),
    Text(
        "Tell a turn, ready to post. With `--as gm --format dm`, each player gets a private block.",
        "Напечатать отчёт о ходе, готовый к публикации. С `--as gm --format dm` каждый игрок получит приватный блок.",
    ),
    Text(
        "Print this campaign's rules for its players, with its house rules put in.",
        "Напечатать правила для игроков, с настройками этой кампании.",
    ),
    Text(
        "List the events that a viewer may see, undone ones too.",
        "Перечислить события, которые видны читателю, включая отменённые.",
    ),
    Text("One turn; by default all.", "Один ход; по умолчанию — все."),
    Text("Show a turn's battles round by round, on a drawn field.", "Показать бои хода по раундам, с картой поля."),
    Text(
        "List the verdicts that a viewer may see, so that like cases get like answers.",
        "Перечислить вердикты, которые видны читателю, чтобы похожие случаи решались одинаково.",
    ),
    Text("Only those that have all of these words.", "Только те, в которых есть все эти слова."),
    Text("Print each figure by turn, as CSV.", "Напечатать все показатели по ходам, в CSV."),
    Text("csv opens in a spreadsheet.", "csv открывается в электронной таблице."),
    Text(
        "Draw a viewer's diagrams, charts and battlefields, as SVG and PNG.",
        "Нарисовать диаграммы, графики и поля боя, в SVG и PNG.",
    ),
    Text("The folder to write into.", "Папка, в которую писать."),
    Text(
        "Write a folder for each viewer: reports, pictures, extract and replay page.",
        "Собрать папку для каждого читателя: отчёты, картинки, выписку и страницу повтора.",
    ),
    Text(
        "Show why a figure is what it is: each change in the turn, with its working.",
        "Объяснить, откуда взялась цифра: каждое изменение за ход, с расчётом.",
    ),
    Text("Disputes", "Споры"),
    Text(
        "A view's key, such as countries.mexico.treasury.",
        "Ключ показателя, например countries.mexico.treasury или Мексика.казна.",
    ),
    Text(
        "Write JSON Lines: the whole log for gm, else that viewer's extract.",
        "Выгрузить в JSON Lines: для gm — весь журнал, для остальных — их выписку.",
    ),
    Text("The file to write, or - for standard output.", "В какой файл писать; знак - означает стандартный вывод."),
    Text(
        "Check the hash chains, the fingerprints and the revealed dice.",
        "Проверить цепочки хешей, отпечатки и раскрытые кубики.",
    ),
    Text("One that the GM posted.", "Отпечаток, который опубликовал мастер."),
    Text("Say what became of that sheet.", "Сказать, что стало с приказами по этой квитанции."),
    Text(
        "Resolve again from the logged sheets and dice, and compare every event with the log.",
        "Пересчитать игру по приказам и кубикам из журнала и сверить с ним каждое событие.",
    ),
    Text(
        "Publish a resolved turn's dice secret; in a finished game, all of them.",
        "Раскрыть секрет кубиков посчитанного хода; в оконченной игре — все секреты.",
    ),
    Text(
        "Reopen a turn, in public, with its sheets standing.",
        "Откатить ход у всех на виду. Сданные приказы остаются в силе.",
    ),
    Text("The turn to reopen. Later ones are undone too.", "Какой ход открыть заново. Более поздние тоже отменяются."),
    Text(
        "Resolve forward again, with the sheets of the turns that were rolled back.",
        "Пересчитать отменённые ходы с прежними приказами.",
    ),
    Text("Show what changed between two resolutions of a turn.", "Показать, чем различаются два расчёта одного хода."),
    Text("By default the one last reopened.", "По умолчанию — последний из переоткрытых."),
    Text("Which resolutions; by default the last two.", "Какие расчёты; по умолчанию — два последних."),
    Text(
        "Start the web table, where players hand in their own orders.",
        "Запустить сайт, на котором игроки сами сдают приказы.",
    ),
    Text("The table", "Игровой стол"),
    Text("Campaigns' files, or their PostgreSQL URLs.", "Файлы кампаний или их адреса в PostgreSQL."),
    Text("The address to listen on.", "На каком адресе ждать подключений."),
    Text("The port; 0 takes any free one.", "Порт; 0 — любой свободный."),
    Text("The longest sheet that a player's link takes.", "Наибольшая длина приказов, сдаваемых по ссылке игрока."),
    Text("The most orders that a player's link takes.", "Наибольшее число приказов, сдаваемых по ссылке игрока."),
    Text("The most requests in a minute from a player's link.", "Наибольшее число запросов в минуту по ссылке игрока."),
    Text(
        "How many of one link's requests are worked on at once.",
        "Сколько запросов по одной ссылке выполняется одновременно.",
    ),
    Text(
        "Take back a wrong paste, so that the sheet before it stands again, or a ruling.",
        "Отозвать распоряжение или ошибочно внесённые приказы; снова действуют прежние.",
    ),
    Text("The GM's last ruling given with --now.", "Последнее распоряжение мастера, отданное с --now."),
    Text(
        "That very sheet or ruling; `status` lists the rulings' codes.",
        "Именно эти приказы или распоряжение; коды распоряжений показывает `status`.",
    ),
    Text(
        "A dry run's token: stop if a sheet has changed since.",
        "Код пробного расчёта: остановиться, если приказы с тех пор изменились.",
    ),
    Text(
        "Set aside the sheets and rulings that no longer hold.",
        "Не учитывать приказы и распоряжения, которые больше не подходят.",
    ),
    Text(
        "List every rollback, changed sheet, ruling and retraction that a viewer may know of.",
        "Перечислить откаты, замены приказов, распоряжения и отзывы, видные читателю.",
    ),
    Text(
        "Open the GM's home page, where all of this can be done with no command.",
        "Открыть домашнюю страницу мастера, где всё это делается без команд.",
    ),
    Text(
        "Where the games are kept; by default, in your data folder.",
        "Где хранить игры; по умолчанию в вашей папке данных.",
    ),
    Text("The port; by default the one used last time.", "Порт; по умолчанию тот же, что в прошлый раз."),
    Text("Only print the page's private link.", "Только напечатать личную ссылку на страницу."),
    Text(
        "Where a proxy offers it to players; it may end in a path.",
        "Адрес, по которому сайт открыт игрокам через прокси; можно с путём.",
    ),
    Text("Print each seat's private link to the web table.", "Напечатать личные ссылки на сайт для всех участников."),
    Text("End that seat's link, and issue another.", "Отключить ссылку этого участника и выдать новую."),
    Text("Where the site is; JSON gives paths alone.", "Адрес сайта; в JSON даются только пути."),
    Text(
        "Take over as GM, in public, with a fresh seed for the turns to come.",
        "Принять игру как новый мастер, у всех на виду, с новым зерном кубиков.",
    ),
    Text("The new GM, who should be the one to run this.", "Новый мастер. Эту команду должен выполнить он сам."),
    Text(
        "In a finished game, open the orders and secret outcomes to everyone. It cannot be undone.",
        "В оконченной игре открыть всем приказы и тайные события. Отменить это нельзя.",
    ),
    Text("Open private letters too.", "Открыть и личные письма."),
    Text(
        "Open each counted sheet as it was sent, letters and all.",
        "Открыть учтённые приказы в том виде, как они были отправлены, вместе с письмами.",
    ),
    Text("A game of your own", "Своя игра"),
    Text("A rulebook, or a setup that has one.", "Файл правил или настройки, в которых они есть."),
    Text(
        "Check a rulebook, and list its mistakes and likely slips.",
        "Проверить правила и перечислить ошибки и вероятные недосмотры.",
    ),
    Text(
        "Give a campaign a new rulebook, from the next turn or from the open one.",
        "Дать кампании новые правила: со следующего хода или уже с открытого.",
    ),
    Text("A game that runs itself", "Игра по расписанию"),
    Text(
        'Such as "mon,thu 21:00" or "every 48h"; or off, pause or resume.',
        "Например «пн,чт 21:00» или «каждые 48 ч»; либо выкл, пауза, продолжить.",
    ),
    Text("The time zone, such as Europe/Moscow.", "Часовой пояс, например Europe/Moscow."),
    Text("Resolve as soon as all sheets are in.", "Считать ход, как только все сдали приказы."),
    Text("More time if anyone is late, such as 2h; or off.", "Сколько ещё ждать опоздавших, например 2ч; или выкл."),
    Text(
        "Close each turn first, if the bot has the game's group.",
        "Сначала закрывать ход, если у бота есть общий чат игры.",
    ),
    Text(
        "How long a turn waits for the GM, such as 24h; off waits for ever.",
        "Сколько ход ждёт мастера, например 24ч; выкл — без ограничения.",
    ),
    Text("When a pause ends: 2027-01-10 12:00.", "Когда кончается пауза: 10.01.2027 12:00."),
    Text(
        "Have turns resolved on time, or show when they are. What you do not give stays as it is.",
        "Задать или показать расписание ходов. Что не указано, остаётся прежним.",
    ),
    Text(
        "Do once what the schedule has made due. It is for cron: `serve` and `home` do this by themselves.",
        "Один раз сделать то, что пора по расписанию. Это для cron: `serve` и `home` делают так сами.",
    ),
    Text("Show who has missed how many turns.", "Показать, кто сколько ходов пропустил."),
    Text("The new player.", "Новый игрок."),
    Text(
        "Give a country to a new player, in public, with a new link.",
        "Передать страну новому игроку, с новой ссылкой. Это увидят все.",
    ),
)
