import { pluralsOf } from "#core/language";
import type { Messages } from "./en";

const plural = pluralsOf("uk");

const POINTS = { one: "# очко", few: "# очки", many: "# очок" };
const GAMES = { one: "# партія", few: "# партії", many: "# партій" };
const GAMES_ACCUSATIVE = { ...GAMES, one: "# партію" };
const KINDS = { p: "Пішак", n: "Кінь", b: "Слон", r: "Тура", q: "Ферзь", d: "Дракон", k: "Король" };
const MASCULINE = ["білий", "чорний"] as const;
const FEMININE = ["біла", "чорна"] as const;
const MARKS = { one: "# знак", few: "# знаки", many: "# знаків" };

export const uk: Messages = {
  // Every page, and the screen of a match
  "app.name": "Your Move",
  "app.title": (page) => `${page} · Your Move`,
  "app.yourMove": "● Ваш хід ·",
  "app.loading": "Готуємо дошку…",
  "app.close": "Закрити",
  "app.cancel": "Скасувати",
  "app.tryAgain": "Спробувати ще раз",
  "app.reload": "Оновити",
  "app.homeLink": "Your Move: головна",
  "app.home": "Вибрати гру",
  "app.language": "Мова",

  "name.label": "Ваше ім’я",
  "name.placeholder": "Необов’язково",
  "name.tooLong": (limit) =>
    `Ім’я може містити до ${plural(limit, { one: "# символу", few: "# символів", many: "# символів" })}.`,

  "seat.default.0": "Господар",
  "seat.default.1": "Гість",
  "seat.default.you": "Ви",
  "seat.default.shared": (number) => `Гравець ${number}`,
  "seat.friend": "Ваш друг",
  "seat.yours": "Ваше місце",
  "seat.you": "ви",
  "seat.empty": "Ще не в грі",
  "seat.here": "Зараз тут",
  "seat.away": "Не тут",
  "seat.level": (level) => `Рівень ${level}`,
  "seat.winner": "перемога",
  "seat.points": (points) =>
    points.endsWith("½") ? `${points} очка` : plural(Number(points), POINTS),
  "seat.watching": (count) => plural(count, { one: "глядач", few: "глядачі", many: "глядачів" }),
  "seat.captured": (pieces) => `Перевага: ${pieces}`,

  "invite.heading": "Запросіть друга",
  "invite.yourMove": (side) => `Надішліть це посилання. У вас ${side}, уже можна ходити.`,
  "invite.theirMove":
    "Надішліть це посилання: зараз хід друга. За ним ви будь-коли повернетеся сюди.",
  "invite.sent": "Запрошення надіслано",
  "invite.listed": "Воно вже у списку матчів друга, тож надсилати посилання не треба.",
  "invite.listedYourMove": "Воно у списку друга. Уже можна ходити.",
  "invite.link": "Посилання-запрошення",
  "invite.copy": "Копіювати",
  "invite.copied": "Скопійовано",
  "invite.copyByHand": "Посилання виділено. Скопіюйте його вручну.",
  "invite.share": "Надіслати",
  "invite.shareText": (game) => `Зіграймо в «${game}»`,
  "invite.qr": "QR-код",
  "invite.local":
    "Це посилання відкривається лише на цьому комп’ютері. Спробуйте його в приватному вікні.",

  "join.heading": (name, game) => `${name} запрошує вас зіграти в «${game}»`,
  "join.headingUnnamed": (game) => `Вас запрошують зіграти в «${game}»`,
  "join.button": "Грати",
  "join.recover": "Уже граєте на іншому пристрої?",

  "turn.yours": "Ваш хід",
  "turn.theirs": (name) => `Ходить ${name}`,
  "turn.sending": "Надсилаємо…",
  "turn.youAre": (side) => `У вас ${side}.`,
  "turn.theyAre": (name, side) => `${name} — ${side}.`,
  "turn.round": (round) => `Партія ${round}.`,
  "turn.youPlayed": (move) => `Ви зіграли ${move}.`,
  "turn.theyPlayed": (name, move) => `${name}: ${move}.`,
  "turn.youPassed": "Ви пропустили хід: ходити було нікуди.",
  "turn.theyPassed": (name) => `${name} пропускає хід: ходити нікуди.`,
  "turn.unsentMove": "Ваш хід ще не надіслано. Надішлемо за першої нагоди.",
  "turn.unsentAction": "Це ще не надіслано. Надішлемо за першої нагоди.",
  "turn.confirm": (cell) => `Виберіть ${cell} ще раз, щоб підтвердити.`,
  "turn.premove": (move) => `Хід ${move} чекає на вашу чергу.`,
  "turn.hinting": "Шукаємо вдалий хід…",
  "turn.hint": (move) => `Спробуйте ${move}.`,
  "turn.stalled": "Ходів не було вже два тижні.",
  "turn.watching": "Ви лише спостерігаєте.",
  "turn.recover": "Одне з місць ваше?",
  "turn.close": "Закрити партію",
  "turn.continued": "Цей матч продовжено в новому.",
  "turn.goThere": "Перейти",

  "result.you.won": "Ви перемогли",
  "result.you.resignation": "Ви здалися.",
  "result.you.timeout": "У вас скінчився час.",
  "result.named.won": (name) => `Перемога: ${name}`,
  "result.named.resignation": (name) => `${name}: партію здано.`,
  "result.named.timeout": (name) => `${name}: час вичерпано.`,
  "result.draw": "Нічия",
  "result.agreement": "За згодою сторін.",
  "result.timeoutDraw": "Час вичерпано, але іншій стороні не вистачило б сил для перемоги.",
  "result.move-limit": "Партія досягла найбільшої дозволеної кількості ходів.",
  "result.closed": "Партію закрито",
  "result.closed.why": "Її покинули, тож вона не зараховується.",
  "result.cancelled": "Запрошення скасовано",
  "result.cancelled.why": "До цього матчу вже не можна приєднатися.",
  "result.score": "Рахунок",
  "result.newGame": "Нова гра",

  "offer.own.draw": "Ви запропонували нічию.",
  "offer.own.takeback": "Ви попросили повернути хід.",
  "offer.own.restart": "Ви запропонували почати спочатку.",
  "offer.own.rematch": "Ви запропонували зіграти ще.",
  "offer.theirs.draw": (name) => `${name} пропонує нічию.`,
  "offer.theirs.takeback": (name) => `${name} просить повернути хід.`,
  "offer.theirs.restart": (name) => `${name} пропонує почати партію спочатку.`,
  "offer.theirs.rematch": (name) => `${name} хоче зіграти ще.`,
  "offer.accept": "Прийняти",
  "offer.decline": "Відхилити",
  "offer.withdraw": "Відкликати",

  "result.playAgain": "Зіграти ще",
  "result.leave": "Вийти",

  "tool.menu": "Меню",
  "tool.takeback": "Повернути",
  "tool.draw": "Нічия",
  "tool.resign": "Здатися",
  "tool.chat": "Чат",
  "tool.notes": "Нотатки",
  "tool.unread": (count) => `Непрочитаних: ${count}`,
  "tool.moves": "Ходи",
  "tool.previous": "Назад",
  "tool.next": "Уперед",
  "tool.help": "Довідка",

  "history.at": (round, move) =>
    move ? `Партія ${round}, після ${move}.` : `Початок партії ${round}.`,
  "history.return": "До партії",

  "mark.label": "Ваш знак",
  "mark.hint": (mark) => `Або виберіть ${mark}.`,
  "mark.choose": (mark) => `Вибрати ${mark}`,

  "clock.live": (time, increment) =>
    `По ${time} кожному${increment > 0 ? `, плюс ${increment} с за хід` : ""}.`,
  "clock.days": (days) =>
    `${plural(days, { one: "# день", few: "# дні", many: "# днів" })} на кожен хід.`,
  "clock.awaitsMoves": "Годинник запуститься, коли кожен зробить хід.",
  "clock.awaitsPlayers": "Годинник чекає, доки обоє гравців будуть тут.",

  "board.label": (game) => `Дошка: ${game}`,
  "board.empty": "порожньо",
  "board.lastMove": "останній хід",
  "board.check": "під шахом",
  "board.choose": "Виберіть фігуру",

  "connection.offline": "Немає мережі…",
  "connection.refused": "Сервер зайнятий…",
  "connection.replaced": "Цей матч відкрито в надто багатьох вкладках.",
  "connection.useThisTab": "Грати в цій",

  "error.network": "Немає зв’язку із сервером. Перевірте з’єднання й спробуйте ще раз.",
  "error.cookies":
    "Браузер блокує файли cookie, а без них місце не зберегти. Дозвольте їх для цього сайту й спробуйте ще раз.",
  "error.seatTaken": "Хтось приєднався якраз перед вами.",
  "error.overtaken": "Ситуація в грі вже змінилася, тож це не зараховано.",
  "error.notNow": "Це вже неможливо.",
  "error.notResigned":
    "Ситуація в грі змінилася, перш ніж ваше рішення здатися було надіслано. Ви не здалися.",
  "error.declined": "Вашу пропозицію відхилено.",
  "error.browserFull": "Цей браузер уже не вміщує нових особистих посилань.",
  "error.barred": "Господар тримає це місце для когось іншого.",
  "error.roundLimit": "У цьому матчі зіграно всі можливі партії. Почніть новий.",
  "error.unsaved": "Цей браузер не зберігає матч, тож не закривайте сторінку.",
  "error.engineMissing": "Комп’ютер не запустився. Перевірте з’єднання й оновіть сторінку.",
  "error.engineFailed":
    "Комп’ютер дав збій, обдумуючи хід. Ваш матч збережено. Оновіть сторінку, щоб спробувати ще раз.",
  "error.unplayable":
    "Сторінка не може відтворити всі ходи цієї партії, тому дошка неповна. Усі ходи збережено. Оновіть сторінку.",
  "error.rateLimited": "Забагато дій за раз. Зачекайте хвилину й спробуйте знову.",
  "error.unavailable":
    "Сервер зараз не може цього зробити. Нічого не втрачено, спробуйте трохи згодом.",
  "error.refused": "Сервер цього не прийняв. Оновіть сторінку й спробуйте ще раз.",

  "missing.heading": "Тут немає матчу",
  "missing.text":
    "Можливо, посилання обрізано або за 90 днів ніхто не приєднався. Попросіть друга надіслати його ще раз.",
  "missingOnDevice.heading": "Цей матч тут не відкрити",
  "missingOnDevice.text":
    "Він відкривається лише в тому браузері, де його почали. Якщо це саме той браузер, оновіть сторінку.",
  "notFound.heading": "Такої сторінки немає",
  "notFound.text": "Перевірте адресу або почніть власну гру.",
  "unreachable.heading": "Немає зв’язку з матчем",
  "unreachable.text": "Перевірте з’єднання. Сторінка сама повторює спроби.",
  "refused.heading": "Сервер зараз не може цього зробити",
  "refused.text": "Він зайнятий або вичерпав ліміт на сьогодні. Ваш матч збережено.",
  "failure.heading": "Не вдалося завантажити сторінку",
  "failure.text": "Обірвалося з’єднання або вийшла нова версія. Ваші матчі збережено.",

  // A match's menu, dialogs, moves, chat and help
  "command.takeback": "Повернути хід",
  "command.draw": "Запропонувати нічию",
  "command.resign": "Здатися",
  "command.restart": "Почати спочатку",
  "command.rematch": "Зіграти ще",
  "command.unseat": "Звільнити місце",
  "command.cancel": "Скасувати запрошення",
  "command.close": "Закрити партію",
  "command.leave": "Вийти",

  "qr.heading": "Відскануйте, щоб приєднатися",
  "qr.label": "QR-код посилання-запрошення",

  "menu.agreeDraw": "Погодитися на нічию",
  "menu.accept.draw": "Прийняти нічию",
  "menu.accept.takeback": "Дозволити повернути хід",
  "menu.accept.restart": "Погодитися почати спочатку",
  "menu.accept.rematch": "Зіграти ще",
  "menu.online": "Продовжити онлайн",
  "menu.another": "Інша гра",
  "menu.continue": "Друг втратив місце",
  "menu.review": "Розібрати партію",
  "menu.save": "Зберегти або скопіювати",
  "menu.type": "Ввести хід",
  "menu.flip": "Перевернути дошку",
  "menu.name": "Змінити ім’я",
  "menu.names": "Змінити імена",
  "menu.sounds": "Звуки",
  "menu.confirm": "Підтверджувати кожен хід",
  "menu.premoves": "Задавати хід наперед",

  "result.review": "Розбір",

  "tip.invited": "Вас запрошують до іншої гри",
  "tip.next": "Наступний матч",
  "tip.nudge.idle": "Нагадати",
  "tip.nudge.copied": "Текст скопійовано",
  "tip.nudge.failed": "Не скопійовано",
  "tip.nudgeText": (game) => `Ваш хід у нашій грі «${game}»:`,
  "tip.push": "Сповіщати",
  "tip.private": "Зберегти місце",
  "tip.messenger": "У месенджері? Збережіть місце",

  "recover.heading": "Перенесіть своє місце сюди",
  "recover.watching":
    "Місце закріплено за браузером, у якому його зайняли, — можливо, це браузер месенджера. Відкрийте цей матч там, виберіть «Меню», потім «Особисте посилання» й відкрийте те посилання тут.",
  "recover.invited":
    "Якщо це ваше власне запрошення, не приєднуйтеся. Відкрийте його там, де створили, виберіть «Меню», потім «Особисте посилання» й відкрийте те посилання тут.",
  "recover.paste": "Вставити особисте посилання",
  "recover.lost":
    "Якщо того браузера вже немає, продовжте з цієї позиції в новому матчі й надішліть другові посилання. Якщо ж це зробить друг зі свого меню, збережеться й рахунок. Хто з гравців ви?",

  "continue.heading": "Продовжити в новому матчі?",
  "continue.text":
    "Серія продовжиться звідти, де зупинилася, з тим самим рахунком і вільним місцем для друга. Партію, у якій вичерпано час, можна буде дограти. Старе посилання приведе друга туди.",
  "continue.yes": "Створити новий матч",

  "rename.save": "Зберегти",

  "online.heading": "Хто з гравців ви?",
  "online.text":
    "Ця партія продовжиться в новому онлайн-матчі з посиланням для іншого гравця. Рахунок і відлік часу почнуться спочатку.",
  "seat.as": (name, side) => `${name} (${side})`,

  "ask.no": "Не зараз",
  "ask.stay": "Залишитися",
  "ask.consent": (name) => `${name} має погодитися.`,
  "ask.resign": "Здати цю партію?",
  "ask.resign.text": (name) => `${name} переможе, і скасувати це не можна.`,
  "ask.resign.shared": "Інший гравець переможе, і скасувати це не можна.",
  "ask.resign.as": (name) => `${name} здається`,
  "ask.resign.yes": "Здатися",
  "ask.draw": "Погодитися на нічию?",
  "ask.draw.text": "Партія завершиться, кожен отримає пів очка.",
  "ask.draw.yes": "Нічия",
  "ask.restart": "Почати цю партію спочатку?",
  "ask.restart.text": "Її ходи буде стерто, очок ніхто не отримає.",
  "ask.restart.yes": "Почати спочатку",
  "ask.unseat": "Звільнити місце?",
  "ask.unseat.text": (name) =>
    `Якщо ${name} — не та людина, яку ви запрошували, посилання можна звільнити для когось іншого. Її хід, чат і рахунок буде стерто, і приєднатися знову вона не зможе.`,
  "ask.unseat.yes": "Звільнити місце",
  "ask.cancel": "Скасувати це запрошення?",
  "ask.cancel.text": "За його посиланням ніхто не зможе приєднатися.",
  "ask.cancel.yes": "Скасувати запрошення",
  "ask.close": "Закрити цю партію?",
  "ask.close.text": "Вона вважатиметься покинутою, очок ніхто не отримає.",
  "ask.close.yes": "Закрити партію",
  "ask.leave": "Вийти з матчу?",
  "ask.leave.text": "Він збережеться у списку на головній сторінці.",
  "ask.leave.watching": "Повернутися можна за його посиланням.",
  "ask.leave.clock": "Годинник не зупиниться.",
  "ask.leave.yes": "Вийти",

  "moves.heading": "Ходи",
  "moves.none": "Ходів ще немає.",
  "moves.pass": "пас",
  "moves.roundLabel": "Партія",
  "moves.round": (round) => `Партія ${round}`,
  "moves.latestRound": (round) => `Партія ${round} (остання)`,

  "chat.label": "Повідомлення",
  "chat.placeholder": "Напишіть щось",
  "chat.notePlaceholder": "Нотатка до останнього ходу",
  "chat.send": "Надіслати",
  "chat.empty":
    "Це бачите лише ви двоє. Якщо друга зараз немає, повідомлення чекатиме разом із вашим ходом.",
  "chat.noNotes": "Нотатка прикріплюється до останнього зробленого ходу.",
  "chat.unsent": "Ще не надіслано",
  "chat.tooLong": (limit) =>
    `Повідомлення може містити до ${plural(limit, { one: "# символу", few: "# символів", many: "# символів" })}.`,
  "chat.moment": (round, move) => `Партія ${round}${move ? `, хід ${move}` : ""}`,

  "help.heading": "Як грати",
  "help.series": "Наступні партії",
  "help.series.by-side": "Рахунок переходить із партії в партію, а кольорами ви щоразу міняєтеся.",
  "help.series.kept":
    "Рахунок переходить із партії в партію. Кольори не змінюються, а починаєте ви по черзі.",
  "help.series.chosen":
    "Хто починає першу партію, той вибирає собі знак. Далі знаки не змінюються, починаєте ви по черзі, а рахунок зберігається.",
  "help.clock": "Годинник",
  "help.live":
    "Він запускається, коли ви зробили по ходу й обоє тут. У кого скінчився час, той програє, якщо суперник іще міг виграти.",
  "help.days": "У кого скінчився час, той програє, якщо суперник іще міг виграти.",
  "help.keys": "Клавіші",
  "key.cursor": "Перемістити курсор",
  "key.play": "Вибрати фігуру або зробити хід",
  "key.type": "Ввести хід",
  "key.takeback": "Повернути хід або дозволити це",
  "key.restart": "Почати спочатку або зіграти наступну партію",
  "key.step": "Гортати ходи; також Shift із ← та →",
  "key.ends": "На початок або назад до партії",
  "key.flip": "Перевернути дошку",
  "key.hint": "Підказка у грі проти комп’ютера",
  "key.menu": "Меню",
  "key.help": "Ця довідка",
  "key.leave": "Вийти",
  "key.escape": "Закрити або скасувати вибір, потім вийти",

  // Play by ear
  "said.label": "Ходи словами",
  "said.start": "Початкова позиція.",
  "said.takenBack": "Хід повернуто.",
  "said.short": "Часу обмаль.",
  "said.last": (move) => `Останній хід: ${move}`,

  "field.label": "Ввести хід",
  "field.example": (move) => `Хід, наприклад ${move}`,
  "field.play": "Зіграти",
  "field.read": "Озвучити дошку",
  "field.notNow": "Зараз ходити не можна.",
  "field.illegal": (text) => `«${text}» — хід не за правилами.`,
  "field.ambiguous": (text) => `«${text}» може означати кілька різних ходів.`,
  "field.options": (moves) => `Можна зіграти ${moves}.`,

  "said.emptyBoard": "Дошка порожня.",

  // Home
  "home.heading": "Настільна гра з другом за посиланням",
  "home.lead":
    "Виберіть гру й надішліть посилання. Грайте одразу або протягом багатьох днів, без реєстрації.",
  "home.invite": "Запросити друга",
  "home.inviteTo": (game) => `Запросити друга: ${game}`,
  "home.device": "На цьому пристрої",
  "home.device.heading": (game) => `«${game}» на цьому пристрої`,
  "home.device.start": "Почати",
  "home.open": "Відкрити партію",
  "home.options": "Параметри",
  "home.first": "Перший хід",
  "home.first.host": "Я",
  "home.first.guest": "Друг",
  "home.first.random": "Жереб",
  "home.clock": "Годинник",
  "home.clock.none": "Немає",
  "home.clock.live": "Наживо",
  "home.clock.days": "Дні на хід",
  "home.credit": "Шахові фігури та значки: Font Awesome, CC BY 4.0.",
  "home.licences": "Ліцензії",
  "home.bring": "Перенести матчі з іншого браузера",

  "another.heading": (name) => `Інша гра: ви та ${name || "ваш друг"}`,
  "another.lead":
    "Виберіть гру. Вона одразу з’явиться у списку матчів друга, надсилати посилання не треба.",
  "another.invite": "Запросити",
  "another.inviteTo": (game) => `Запросити: ${game}`,

  "list.heading": "Ваші матчі",
  "list.hiddenHeading": "Приховані матчі",
  "list.more": (count) => `Показати ще (${count})`,
  "list.hidden": (count) => `Приховані (${count})`,
  "list.back": "До ваших матчів",
  "list.offline": "Немає мережі, тож список міг застаріти. На цьому пристрої грати все одно можна.",
  "list.unavailable": "Сервер зараз не може показати ваші матчі. Жоден не втрачено.",

  "row.invitation": "Ваше запрошення",
  "row.both": (first, second) => `${first} і ${second}`,
  "row.left": (time) => `ще ${time}`,
  "row.theirs": "Хід суперника",
  "row.lost": "Ви програли",
  "row.unjoined": "Чекаємо на друга",
  "row.unjoinedYours": "Чекаємо на друга. Ваш хід",
  "row.invitesYou": "Запрошує вас зіграти",
  "row.cancelled": "Скасовано",
  "row.continued": "Продовжено в новому матчі",
  "row.offer.draw": "Пропонує нічию",
  "row.offer.takeback": "Просить повернути хід",
  "row.offer.restart": "Пропонує почати спочатку",
  "row.offer.rematch": "Хоче зіграти ще",
  "row.hide": (who) => `Приховати: ${who}`,
  "row.show": (who) => `Показати знову: ${who}`,

  "keep.text":
    "Ваші місця в матчах пам’ятає лише цей браузер. Особисте посилання поверне їх тут чи будь-де.",
  "keep.no": "Ні, дякую",
  "keep.yes": "Зберегти місця",

  // The private link, and notifications
  private: "Особисте посилання",
  "private.heading": "Ваше особисте посилання",
  "private.text":
    "Відкрийте його в іншому браузері, і всі ваші матчі будуть і там. Збережіть його: воно поверне матчі, якщо цей браузер вас забуде.",
  "private.inMessenger":
    "Ви в месенджері, а він може вас забути. Скопіюйте це посилання й відкрийте у своєму звичному браузері, щоб матчі були там.",
  "private.warning": "Це не запрошення. Кожен, хто його відкриє, зможе грати замість вас.",
  "private.copy": "Копіювати для себе",
  "private.qr": "QR-код вашого особистого посилання",
  "private.leaked": "Його бачив хтось інший?",
  "private.replace": "Замінити",
  "private.replace.text":
    "Старе посилання перестане діяти. Браузери, де його вже відкрили, і далі гратимуть від вашого імені.",
  "private.replaced": "Це нове посилання. Старе більше не діє.",

  "redeem.heading": "Перенести ваші матчі сюди?",
  "redeem.text":
    "Це чиєсь особисте посилання, а не запрошення. Продовжуйте, лише якщо воно ваше: цей браузер гратиме від імені його власника і в старих матчах, і в нових.",
  "redeem.yes": "Воно моє",
  "redeem.no": "Не зараз",
  "redeem.partly":
    "Перенесено не всі матчі: частину цього посилання замінено. Щоб отримати решту, візьміть його ще раз у своєму іншому браузері.",
  "redeem.not-found":
    "Це посилання замінено або обрізано. Візьміть його ще раз у своєму іншому браузері.",
  "redeem.paste.heading": "Відкрийте своє особисте посилання",
  "redeem.paste.text":
    "У браузері з вашими матчами виберіть «Особисте посилання» на головній сторінці. Відскануйте код або вставте посилання сюди.",
  "redeem.paste.wrong": "Це не схоже на повне особисте посилання.",
  "redeem.paste.go": "Продовжити",
  "redeem.done.heading": "Ваші матчі тут",
  "redeem.done.text":
    "У цьому браузері були й свої матчі. Щоб вони з’явилися і в іншому вашому браузері, відкрийте там це посилання.",
  "redeem.done.go": "До моїх матчів",

  push: "Сповіщення",
  "push.off":
    "Дізнавайтеся, коли ваш хід, коли друг приєднується чи щось пропонує і коли спливає час. Поки ви дивитеся на матч, сповіщень не буде.",
  "push.on": "У цьому браузері сповіщення ввімкнено для всіх ваших матчів.",
  "push.blocked":
    "Браузер блокує сповіщення з цього сайту. Дозвольте їх у налаштуваннях сайту й поверніться сюди.",
  "push.unsupported":
    "Цей браузер не може сповіщати з вкладки. На iPhone чи iPad натисніть «Поширити», потім «На Початковий екран» і відкрийте Your Move звідти. Відкрита вкладка й так показує, коли ваш хід.",
  "push.failed": "Служба сповіщень цього браузера не відповіла, або сайт її не підтримує.",
  "push.turnOn": "Увімкнути",
  "push.turnOff": "Вимкнути",

  // The computer
  "computer.name": "Комп’ютер",
  "computer.heading": (game) => `«${game}» проти комп’ютера`,
  "computer.level": "Рівень",
  "computer.level.1": "Лише вчиться. Часто не помічає ваших загроз.",
  "computer.level.2": "Аматор. Бачить більшість загроз, але грає без плану.",
  "computer.level.3": "Упевнений. Карає за необачний хід.",
  "computer.level.4": "Сильний. Рахує на кілька ходів наперед.",
  "computer.level.5": "На повну силу, із секундою на роздуми.",
  "computer.level.change": "Змінити рівень",
  "computer.side": "Ваша сторона",
  "computer.side.first": (side) => `${side}, 1-й хід`,
  "computer.side.second": (side) => `${side}, 2-й хід`,
  "computer.side.random": "Жереб",
  "computer.start": "Почати",
  "computer.hint": "Підказка",

  // The review
  "review.title": (game) => `Розбір: ${game}`,
  "review.back": "Назад",
  "review.you": "Ви",
  "review.flip": "Перевернути дошку",

  "review.broken.heading": "Не вдається відкрити цей розбір",
  "review.broken.text":
    "Посилання обрізано або змінено. Попросіть його ще раз або відкрийте файл партії.",

  "review.working": "Аналізуємо партію…",
  "review.engine-missing":
    "Комп’ютер не запустився. Ви все одно можете переглядати ходи й пробувати інші.",
  "review.engine-failed":
    "Комп’ютер дав збій на цій партії. Ви все одно можете гортати ходи й пробувати інші.",
  "review.graph": "Хто мав перевагу, хід за ходом",
  "review.graph.at": (move, outlook) => `Хід ${move}. ${outlook}`,

  "review.outlook.level": "Позиція рівна.",
  "review.outlook.better": (name) => `Перевага: ${name}.`,
  "review.outlook.winning": (name) => `Вирішальна перевага: ${name}.`,
  "review.outlook.yoursBetter": "У вас перевага.",
  "review.outlook.yoursWinning": "У вас виграшна позиція.",

  "review.start.points": (count) =>
    `У цій партії ${plural(count, { one: "# переломний момент", few: "# переломні моменти", many: "# переломних моментів" })}.`,
  "review.start.none": "Жодна сторона не припустилася серйозних помилок.",
  "review.start.try": "Зробіть хід, щоб перевірити його.",
  "review.after": (move) => `Після ${move}`,
  "review.best": (move) => `Комп’ютер зіграв би ${move}.`,
  "review.judged.slip": (move) => `${move} — неточність.`,
  "review.judged.mistake": (move) => `${move} — помилка.`,
  "review.judged.blunder": (move) => `${move} — зівок.`,
  "review.judged.better": (move) => `Краще було ${move}.`,
  "review.judged.show": "Показати кращий хід",
  "review.sign.slip": "неточність",
  "review.sign.mistake": "помилка",
  "review.sign.blunder": "зівок",
  "review.point": (number, count) => `Переломний момент ${number} з ${count}`,
  "review.aside": (move) => `Пробуємо ${move}`,
  "review.aside.return": "До партії",

  "review.tool.point": "Перелом",
  "review.tool.playOn": "Дограти",
  "review.tool.save": "Зберегти",

  "review.playOn.heading": "Дограти з цієї позиції",
  "review.playOn.next": (side) => `${side}, їхній хід`,
  "review.playOn.computer": "Проти комп’ютера",
  "review.playOn.friend": "Надіслати другові",

  // Saving and importing
  "save.heading": "Зберегти або скопіювати",
  "save.game": "Ця партія",
  "save.round": (round) => `Партія ${round}`,
  "save.series": (rounds) => `Уся серія: ${plural(rounds, GAMES)}`,
  "save.position": "Ця позиція",
  "save.file": "Зберегти файл",
  "save.picture": "Зберегти зображення",
  "save.copy": "Копіювати",
  "save.copied": "Скопійовано",
  "save.copyByHand":
    "Цей браузер не дозволяє копіювання. Виділіть текст нижче й скопіюйте його вручну.",
  "save.failed": "Не вдалося. Оновіть сторінку й спробуйте ще раз.",

  "open.heading": "Відкрити партію",
  "open.lead":
    "Розберіть її або дограйте з будь-якої позиції. Вона відкривається тут і нікуди не надсилається.",
  "open.choose": "Вибрати файл",
  "open.drop": (megabytes) =>
    `Або перетягніть його сюди: PGN, SGF чи PSQ, до ${megabytes}\u00a0МБ.`,
  "open.paste": "Або вставте партію, позицію чи список ходів",
  "open.go": "Відкрити",
  "open.another": "Відкрити іншу",
  "open.reading": (games) => `Читаємо… Уже ${plural(games, GAMES)}.`,
  "open.found": (games) => `У цьому файлі ${plural(games, GAMES)}.`,
  "open.bad": (games) => `Не вдалося прочитати: ${games}.`,
  "open.showBad": "Показати їх",
  "open.showAll": "Показати всі",
  "open.find": "Пошук за гравцем або датою",
  "open.none": "Таких партій немає.",
  "open.more": (count) => `Показати ще (${count})`,
  "open.players": (first, second) => `${first} – ${second}`,
  "open.unnamed": (number) => `Партія ${number}`,
  "open.moves": (moves) => plural(moves, { one: "# хід", few: "# ходи", many: "# ходів" }),

  "fault.too-large": (megabytes) =>
    `Тут понад ${megabytes} МБ. Розділіть файл і відкривайте частинами.`,
  "fault.too-many": (games) =>
    `Файл містить понад ${plural(games, GAMES_ACCUSATIVE)}. Розділіть його й відкривайте частинами.`,
  "fault.unreadable": "Не вдалося прочитати. Оновіть сторінку й спробуйте ще раз.",
  "fault.noReader": "Не вдалося запустити читання файлів. Перевірте з’єднання й оновіть сторінку.",
  "fault.game": (game) => `Партія ${game}`,
  "fault.move": (move) => `хід ${move}`,
  "fault.quote": (text) => `«${text}»`,
  "fault.empty": "Тут порожньо.",
  "fault.unrecognised": "Це не файл партії, не позиція і не список ходів.",
  "fault.unsupported": "така гра, правило чи розмір дошки тут не підтримується.",
  "fault.position": "така початкова позиція неможлива.",
  "fault.setup": "ці знаки не могли бути поставлені по черзі.",
  "fault.syntax": "цей текст тут зайвий.",
  "fault.truncated": "запис обривається.",
  "fault.after-end": "це записано після кінця партії.",
  "fault.too-long": "ходів більше, ніж уміщує матч.",
  "fault.unreadable-move": "це не хід.",
  "fault.illegal-move": "цей хід не за правилами.",
  "fault.ambiguous-move": "це може означати кілька різних ходів.",
  "fault.out-of-turn": "зараз хід іншої сторони.",

  // Clone
  "clone.title.clone": "Клон",
  "clone.title.short": "Клон, ближній бій",
  "clone.title.ataxx": "Ataxx",
  "clone.tagline": "Копіюйте, стрибайте й робіть чужі фішки своїми.",
  "clone.summary": (reach) =>
    `Копіюйте фішку в сусідню клітинку або стрибайте на дві. Фішки суперника ${reach === 1 ? "поруч із нею" : "в межах двох клітинок від неї"} стають вашими. Перемагає той, у кого їх більше.`,
  "clone.option.preset": "Гра",
  "clone.option.preset.short": "Ближній бій",
  "clone.option.size": "Дошка",
  "clone.option.size.value": (size) => `${size}×${size}`,
  "clone.option.reach": "Радіус захоплення фішок",
  "clone.option.reach.1": "1 клітинка",
  "clone.option.reach.2": "2 клітинки",
  "clone.side.0": "сині",
  "clone.side.1": "червоні",
  "clone.piece.0": "синя фішка",
  "clone.piece.1": "червона фішка",
  "clone.hole": "дірка",
  "clone.target.copy": "копія сюди",
  "clone.target.jump": "стрибок сюди",
  "clone.count": (blue, red) => `Синіх: ${blue}, червоних: ${red}.`,
  "clone.ending.wipeout": "Залишився тільки один колір.",
  "clone.ending.board-full": "Доступних клітинок більше немає.",
  "clone.ending.fifty-moves": "По п’ятдесят ходів без копіювання.",

  "clone.help.move.heading": "Копія або стрибок",
  "clone.help.move.text":
    "Виберіть фішку. Хід на плюс, у сусідню клітинку, створює там її копію. Хід на кільце, за дві клітинки, — це стрибок: її клітинка звільняється.",
  "clone.help.reach.heading": "Захоплюйте чужі фішки",
  "clone.help.reach.text": (reach) =>
    `Усі фішки суперника ${reach === 1 ? "поруч із клітинкою" : "в межах двох клітинок від тієї"}, куди ви стали, змінять колір.`,
  "clone.help.after.heading": "Після цього ходу",
  "clone.help.after.text":
    "Вони ваші, доки суперник не захопить їх знову. Кількість фішок — біля кожного імені.",
  "clone.help.endings.heading": "Кінець гри",
  "clone.help.endings.text":
    "Хто не має ходу, пропускає його. Коли не можна зайняти жодної клітинки або зник один із кольорів, перемагає той, у кого більше фішок. По п’ятдесят ходів без копіювання — нічия.",

  "clone.say.copy": (side, to) => `${side}: копія на ${to}.`,
  "clone.say.jump": (side, from, to) => `${side}: стрибок з ${from} на ${to}.`,
  "clone.say.turns": (count, cells) =>
    `Захоплено ${plural(count, { one: "# фішку", few: "# фішки", many: "# фішок" })}: ${cells}.`,

  // Chess
  "chess.title.dragon": "Драконячі шахи",
  "chess.title.classic": "Класичні шахи",
  "chess.tagline.dragon": "Шахи на більшій дошці, по два дракони в кожного.",
  "chess.tagline.classic": "Знайома гра на звичайній дошці.",
  "chess.summary.dragon":
    "Шахи на дошці 10×10. Дракон ходить як слон або кінь, а перший хід пішака — до трьох полів. Мат — перемога.",
  "chess.summary.classic":
    "Звичайна гра на дошці 8×8. Мат — перемога. Повторення позиції та правило п’ятдесяти ходів дають нічию автоматично.",
  "chess.option.variant": "Гра",
  "chess.option.variant.dragon": "Драконячі, 10×10",
  "chess.option.variant.classic": "Класичні, 8×8",
  "chess.side.0": "білі",
  "chess.side.1": "чорні",
  "chess.kind": (kind) => KINDS[kind],
  "chess.piece": (side, kind) =>
    `${(kind === "r" ? FEMININE : MASCULINE)[side]} ${KINDS[kind].toLowerCase()}`,
  "chess.target.move": "хід сюди",
  "chess.target.capture": "взяття",
  "chess.target.castle": "рокіровка",
  "chess.check": "Шах!",
  "chess.ending.checkmate": "Мат.",
  "chess.ending.stalemate": "Пат: немає ні ходів, ні шаха.",
  "chess.ending.insufficient-material": "Для мату бракує фігур в обох сторін.",
  "chess.ending.fifty-moves": "По п’ятдесят ходів без взяття й ходу пішаком.",
  "chess.ending.repetition": "Позиція повторилася тричі.",

  "chess.help.dragon.heading": "Дракон",
  "chess.help.dragon.text": "Ходить по діагоналях, як слон, або стрибає, як кінь, — на ваш вибір.",
  "chess.help.knight.heading": "Фігури",
  "chess.help.knight.text":
    "Тура ходить по прямій, слон — по діагоналі, ферзь — і так, і так. Король — на одне поле. Стрибає лише кінь.",
  "chess.help.pawn.heading": "Пішаки",
  "chess.help.pawn.text": (isDragon) =>
    `Пішак ходить на одне поле вперед, першим ходом — до ${isDragon ? "трьох" : "двох"} полів, а б’є по діагоналі. На останній горизонталі він стає ферзем, ${isDragon ? "драконом, " : ""}турою, слоном або конем.`,
  "chess.help.passant.heading": "Взяття на проході",
  "chess.help.passant.text":
    "Одразу після довгого першого ходу пішака його може взяти пішак суперника на будь-якому з полів, які той проминув.",
  "chess.help.castling.heading": "Рокіровка",
  "chess.help.castling.text": (isDragon) =>
    `Пересуньте короля на ${isDragon ? "три" : "два"} поля в бік тури або на неї саму. Це можливо, якщо вони ще не ходили, а король не під шахом, не перетинає битого поля й не стає під шах.`,
  "chess.help.endings.heading": "Кінець гри",
  "chess.help.endings.text":
    "Мат — перемога. Пат, брак фігур, триразове повторення позиції або по п’ятдесят ходів без взяття й ходу пішаком — нічия.",

  "chess.say.move": (piece, from, to) => `${piece}, з ${from} на ${to}`,
  "chess.say.castle": (side, isLong) => `${side}: ${isLong ? "довга" : "коротка"} рокіровка`,
  "chess.say.takes": (piece) => `взяття: ${piece}`,
  "chess.say.passant": "на проході",
  "chess.say.promotes": (piece) => `перетворення: ${piece}`,
  "chess.say.check": "шах",

  // Caro
  "caro.title": "Каро",
  "caro.tagline": "П’ять у ряд, ручкою на аркуші в клітинку.",
  "caro.summary.freestyle":
    "По черзі ставте знаки в порожні клітинки. Виграють п’ять чи більше в ряд: по горизонталі, вертикалі або діагоналі.",
  "caro.summary.exact":
    "По черзі ставте знаки в порожні клітинки. Виграють рівно п’ять у ряд, у будь-якому напрямку. Шість і більше — ні.",
  "caro.summary.blocked":
    "По черзі ставте знаки в порожні клітинки. Виграють п’ять у ряд, якщо суперник не закрив обидва кінці. Шість виграють завжди.",
  "caro.option.size": "Дошка",
  "caro.option.size.value": (size) => `${size}×${size}`,
  "caro.option.rule": "Що виграє",
  "caro.option.rule.freestyle": "П’ять і більше",
  "caro.option.rule.exact": "Рівно п’ять",
  "caro.option.rule.blocked": "Незакриті п’ять",
  "caro.mark.0": "X",
  "caro.mark.1": "O",
  "caro.line.too-long": (length) =>
    `${plural(length, MARKS)} у ряд — не перемога: потрібно рівно п’ять.`,
  "caro.line.blocked": "Ця п’ятірка не виграє: її закрито з обох кінців.",
  "caro.ending.five": "П’ять у ряд.",
  "caro.ending.longer": (length) => `${plural(length, MARKS)} у ряд: понад п’ять — теж перемога.`,
  "caro.ending.board-full": "Дошку заповнено.",

  "caro.help.five.heading": "П’ять у ряд — перемога",
  "caro.help.five.text": "По горизонталі, вертикалі чи діагоналі, без пропусків.",
  "caro.help.six.wins.heading": "Шість — теж",
  "caro.help.six.wins.text": "Довший ряд теж виграє, навіть закритий з обох кінців.",
  "caro.help.six.void.heading": "Шість — ні",
  "caro.help.six.void.text":
    "У ряду має бути рівно п’ять знаків. Довший не зараховується, і гра триває.",
  "caro.help.blocked.wins.heading": "Закриті кінці не заважають",
  "caro.help.blocked.wins.text": "П’ятірка виграє, навіть якщо на обох її кінцях знаки суперника.",
  "caro.help.blocked.void.heading": "Закрита п’ятірка не виграє",
  "caro.help.blocked.void.text":
    "Якщо впритул до обох кінців стоять знаки суперника, гра триває. Край дошки ряду не закриває.",
  "caro.help.endings.heading": "Кінець гри",
  "caro.help.endings.text": "Якщо дошку заповнено, а переможця немає, це нічия.",

  "caro.say.mark": (mark, cell) => `${mark} на ${cell}.`,
  "caro.say.line": (first, last) => `Переможний ряд — від ${first} до ${last}.`,
};
