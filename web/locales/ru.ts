import { pluralsOf } from "#core/language";
import type { Messages } from "./en";

const plural = pluralsOf("ru");

const POINTS = { one: "# очко", few: "# очка", many: "# очков" };
const GAMES = { one: "# партия", few: "# партии", many: "# партий" };
const GAMES_GENITIVE = { one: "# партии", few: "# партий", many: "# партий" };
const KINDS = {
  p: "Пешка",
  n: "Конь",
  b: "Слон",
  r: "Ладья",
  q: "Ферзь",
  d: "Дракон",
  k: "Король",
};
const MASCULINE = ["белый", "чёрный"] as const;
const FEMININE = ["белая", "чёрная"] as const;
const MARKS = { one: "# знак", few: "# знака", many: "# знаков" };

export const ru: Messages = {
  // Every page, and the screen of a match
  "app.name": "Your Move",
  "app.title": (page) => `${page} · Your Move`,
  "app.yourMove": "● Ваш ход ·",
  "app.loading": "Готовим доску…",
  "app.close": "Закрыть",
  "app.cancel": "Отмена",
  "app.tryAgain": "Повторить",
  "app.reload": "Обновить",
  "app.homeLink": "Your Move: главная",
  "app.home": "Выбрать игру",
  "app.language": "Язык",

  "name.label": "Ваше имя",
  "name.placeholder": "Необязательно",
  "name.tooLong": (limit) =>
    `В имени может быть до ${plural(limit, { one: "# символа", few: "# символов", many: "# символов" })}.`,

  "seat.default.0": "Хозяин",
  "seat.default.1": "Гость",
  "seat.default.you": "Вы",
  "seat.default.shared": (number) => `Игрок ${number}`,
  "seat.friend": "Ваш друг",
  "seat.yours": "Ваше место",
  "seat.you": "вы",
  "seat.empty": "Ещё не в игре",
  "seat.here": "Сейчас здесь",
  "seat.away": "Не здесь",
  "seat.level": (level) => `Уровень ${level}`,
  "seat.winner": "победа",
  "seat.points": (points) =>
    points.endsWith("½") ? `${points} очка` : plural(Number(points), POINTS),
  "seat.watching": (count) => plural(count, { one: "зритель", few: "зрителя", many: "зрителей" }),
  "seat.captured": (pieces) => `Перевес: ${pieces}`,

  "invite.heading": "Пригласите друга",
  "invite.yourMove": (side) => `Отправьте эту ссылку. У вас ${side}, уже можно ходить.`,
  "invite.theirMove":
    "Отправьте эту ссылку: сейчас ход друга. По ней вы в любой момент вернётесь сюда.",
  "invite.sent": "Приглашение отправлено",
  "invite.listed": "Оно уже в списке матчей друга, так что отправлять ссылку не нужно.",
  "invite.listedYourMove": "Оно в списке друга. Уже можно ходить.",
  "invite.link": "Ссылка-приглашение",
  "invite.copy": "Копировать",
  "invite.copied": "Скопировано",
  "invite.copyByHand": "Ссылка выделена. Скопируйте её вручную.",
  "invite.share": "Отправить",
  "invite.shareText": (game) => `Сыграем в «${game}»?`,
  "invite.qr": "QR-код",
  "invite.local":
    "Эта ссылка открывается только на этом компьютере. Попробуйте её в приватном окне.",

  "join.heading": (name, game) => `${name} приглашает вас сыграть в «${game}»`,
  "join.headingUnnamed": (game) => `Вас приглашают сыграть в «${game}»`,
  "join.button": "Играть",
  "join.recover": "Уже играете на другом устройстве?",

  "turn.yours": "Ваш ход",
  "turn.theirs": (name) => `Ходит ${name}`,
  "turn.sending": "Отправляем…",
  "turn.youAre": (side) => `У вас ${side}.`,
  "turn.theyAre": (name, side) => `${name} — ${side}.`,
  "turn.round": (round) => `Партия ${round}.`,
  "turn.youPlayed": (move) => `Вы сыграли ${move}.`,
  "turn.theyPlayed": (name, move) => `${name}: ${move}.`,
  "turn.youPassed": "Вы пропустили ход: ходить было некуда.",
  "turn.theyPassed": (name) => `${name} пропускает ход: ходить некуда.`,
  "turn.unsentMove": "Ваш ход ещё не отправлен. Отправим при первой возможности.",
  "turn.unsentAction": "Это ещё не отправлено. Отправим при первой возможности.",
  "turn.confirm": (cell) => `Выберите ${cell} ещё раз, чтобы подтвердить.`,
  "turn.premove": (move) => `Ход ${move} ждёт вашей очереди.`,
  "turn.hinting": "Ищем хороший ход…",
  "turn.hint": (move) => `Попробуйте ${move}.`,
  "turn.stalled": "Ходов не было уже две недели.",
  "turn.watching": "Вы только наблюдаете.",
  "turn.recover": "Одно из мест ваше?",
  "turn.close": "Закрыть партию",
  "turn.continued": "Этот матч продолжен в новом.",
  "turn.goThere": "Перейти",

  "result.you.won": "Вы победили",
  "result.you.resignation": "Вы сдались.",
  "result.you.timeout": "У вас истекло время.",
  "result.named.won": (name) => `Победа: ${name}`,
  "result.named.resignation": (name) => `${name}: партия сдана.`,
  "result.named.timeout": (name) => `${name}: время истекло.`,
  "result.draw": "Ничья",
  "result.agreement": "По соглашению сторон.",
  "result.timeoutDraw": "Время истекло, но другой стороне не хватило бы сил для победы.",
  "result.move-limit": "Партия достигла предельного числа ходов.",
  "result.closed": "Партия закрыта",
  "result.closed.why": "Она брошена и не засчитывается.",
  "result.cancelled": "Приглашение отменено",
  "result.cancelled.why": "К этому матчу больше нельзя присоединиться.",
  "result.score": "Счёт",
  "result.newGame": "Новая игра",

  "offer.own.draw": "Вы предложили ничью.",
  "offer.own.takeback": "Вы попросили вернуть ход.",
  "offer.own.restart": "Вы предложили начать заново.",
  "offer.own.rematch": "Вы предложили сыграть ещё.",
  "offer.theirs.draw": (name) => `${name} предлагает ничью.`,
  "offer.theirs.takeback": (name) => `${name} просит вернуть ход.`,
  "offer.theirs.restart": (name) => `${name} предлагает начать партию заново.`,
  "offer.theirs.rematch": (name) => `${name} хочет сыграть ещё.`,
  "offer.accept": "Принять",
  "offer.decline": "Отклонить",
  "offer.withdraw": "Отозвать",

  "result.playAgain": "Сыграть ещё",
  "result.leave": "Выйти",

  "tool.menu": "Меню",
  "tool.takeback": "Вернуть",
  "tool.draw": "Ничья",
  "tool.resign": "Сдаться",
  "tool.chat": "Чат",
  "tool.notes": "Заметки",
  "tool.unread": (count) => `Непрочитанных: ${count}`,
  "tool.moves": "Ходы",
  "tool.previous": "Назад",
  "tool.next": "Вперёд",
  "tool.help": "Справка",

  "history.at": (round, move) =>
    move ? `Партия ${round}, после ${move}.` : `Начало партии ${round}.`,
  "history.return": "К партии",

  "mark.label": "Ваш знак",
  "mark.hint": (mark) => `Или выберите ${mark}.`,
  "mark.choose": (mark) => `Выбрать ${mark}`,

  "clock.live": (time, increment) =>
    `По ${time} каждому${increment > 0 ? `, плюс ${increment} с за ход` : ""}.`,
  "clock.days": (days) =>
    `${plural(days, { one: "# день", few: "# дня", many: "# дней" })} на каждый ход.`,
  "clock.awaitsMoves": "Часы пойдут, когда каждый сделает ход.",
  "clock.awaitsPlayers": "Часы ждут, пока оба игрока не будут здесь.",

  "board.label": (game) => `Доска: ${game}`,
  "board.empty": "пусто",
  "board.lastMove": "последний ход",
  "board.check": "под шахом",
  "board.choose": "Выберите фигуру",

  "connection.offline": "Нет сети…",
  "connection.refused": "Сервер занят…",
  "connection.replaced": "Слишком много вкладок с этим матчем.",
  "connection.useThisTab": "Играть в этой",

  "error.network": "Нет связи с сервером. Проверьте соединение и попробуйте ещё раз.",
  "error.cookies":
    "Браузер блокирует файлы cookie, а без них место не сохранить. Разрешите их для этого сайта и попробуйте ещё раз.",
  "error.seatTaken": "Кто-то присоединился прямо перед вами.",
  "error.overtaken": "Ситуация в игре уже изменилась, поэтому это не засчитано.",
  "error.notNow": "Это уже невозможно.",
  "error.notResigned":
    "Ситуация в игре изменилась раньше, чем было отправлено ваше решение сдаться. Вы не сдались.",
  "error.declined": "Ваше предложение отклонено.",
  "error.browserFull": "Этот браузер больше не вмещает личных ссылок.",
  "error.barred": "Хозяин держит это место для кого-то другого.",
  "error.roundLimit": "В этом матче сыграны все возможные партии. Начните новый.",
  "error.unsaved": "Этот браузер не сохраняет матч, поэтому не закрывайте страницу.",
  "error.engineMissing": "Компьютер не запустился. Проверьте соединение и обновите страницу.",
  "error.engineFailed":
    "Компьютер дал сбой, обдумывая ход. Ваш матч сохранён. Обновите страницу, чтобы попробовать ещё раз.",
  "error.unplayable":
    "Страница не может воспроизвести все ходы этой партии, поэтому доска неполная. Все ходы сохранены. Обновите страницу.",
  "error.rateLimited": "Слишком много действий сразу. Подождите минуту и попробуйте снова.",
  "error.unavailable":
    "Сервер сейчас не может это сделать. Ничего не потеряно, попробуйте чуть позже.",
  "error.refused": "Сервер это не принял. Обновите страницу и попробуйте ещё раз.",

  "missing.heading": "Здесь нет матча",
  "missing.text":
    "Возможно, ссылка обрезана или за 90 дней никто не присоединился. Попросите друга отправить её ещё раз.",
  "missingOnDevice.heading": "Этот матч здесь не открыть",
  "missingOnDevice.text":
    "Он открывается только в том браузере, где его начали. Если это тот самый браузер, обновите страницу.",
  "notFound.heading": "Такой страницы нет",
  "notFound.text": "Проверьте адрес или начните свою игру.",
  "unreachable.heading": "Нет связи с матчем",
  "unreachable.text": "Проверьте соединение. Страница сама повторяет попытки.",
  "refused.heading": "Сервер сейчас не может это сделать",
  "refused.text": "Он занят или исчерпал лимит на сегодня. Ваш матч сохранён.",
  "failure.heading": "Не удалось загрузить страницу",
  "failure.text": "Оборвалось соединение или вышла новая версия. Ваши матчи сохранены.",

  // A match's menu, dialogs, moves, chat and help
  "command.takeback": "Вернуть ход",
  "command.draw": "Предложить ничью",
  "command.resign": "Сдаться",
  "command.restart": "Начать заново",
  "command.rematch": "Сыграть ещё",
  "command.unseat": "Освободить место",
  "command.cancel": "Отменить приглашение",
  "command.close": "Закрыть партию",
  "command.leave": "Выйти",

  "qr.heading": "Отсканируйте, чтобы присоединиться",
  "qr.label": "QR-код ссылки-приглашения",

  "menu.agreeDraw": "Согласиться на ничью",
  "menu.accept.draw": "Принять ничью",
  "menu.accept.takeback": "Разрешить вернуть ход",
  "menu.accept.restart": "Согласиться начать заново",
  "menu.accept.rematch": "Сыграть ещё",
  "menu.online": "Продолжить онлайн",
  "menu.another": "Другая игра",
  "menu.continue": "Друг потерял место",
  "menu.review": "Разобрать партию",
  "menu.save": "Сохранить или скопировать",
  "menu.type": "Ввести ход",
  "menu.flip": "Перевернуть доску",
  "menu.name": "Изменить имя",
  "menu.names": "Изменить имена",
  "menu.sounds": "Звуки",
  "menu.confirm": "Подтверждать каждый ход",
  "menu.premoves": "Задавать ход заранее",

  "result.review": "Разбор",

  "tip.invited": "Вас приглашают в другую игру",
  "tip.next": "Следующий матч",
  "tip.nudge.idle": "Напомнить",
  "tip.nudge.copied": "Текст скопирован",
  "tip.nudge.failed": "Не скопировано",
  "tip.nudgeText": (game) => `Ваш ход в нашей игре «${game}»:`,
  "tip.push": "Уведомлять",
  "tip.private": "Сохранить место",
  "tip.messenger": "В мессенджере? Сохраните место",

  "recover.heading": "Перенесите своё место сюда",
  "recover.watching":
    "Место закреплено за браузером, в котором его заняли, — возможно, это браузер мессенджера. Откройте этот матч там, выберите «Меню», затем «Личная ссылка» и откройте эту ссылку здесь.",
  "recover.invited":
    "Если это ваше собственное приглашение, не присоединяйтесь. Откройте его там, где создали, выберите «Меню», затем «Личная ссылка» и откройте эту ссылку здесь.",
  "recover.paste": "Вставить личную ссылку",
  "recover.lost":
    "Если того браузера больше нет, продолжите с этой позиции в новом матче и отправьте другу ссылку. Если же это сделает друг из своего меню, сохранится и счёт. Кто из игроков вы?",

  "continue.heading": "Продолжить в новом матче?",
  "continue.text":
    "Серия продолжится оттуда, где остановилась, с тем же счётом и свободным местом для друга. Партию, в которой истекло время, можно будет доиграть. Старая ссылка приведёт друга туда.",
  "continue.yes": "Создать новый матч",

  "rename.save": "Сохранить",

  "online.heading": "Кто из игроков вы?",
  "online.text":
    "Эта партия продолжится в новом онлайн-матче со ссылкой для другого игрока. Счёт и отсчёт времени начнутся заново.",
  "seat.as": (name, side) => `${name} (${side})`,

  "ask.no": "Не сейчас",
  "ask.stay": "Остаться",
  "ask.consent": (name) => `Только если ${name} согласится.`,
  "ask.resign": "Сдать эту партию?",
  "ask.resign.text": (name) => `${name} победит, и отменить это нельзя.`,
  "ask.resign.shared": "Другой игрок победит, и отменить это нельзя.",
  "ask.resign.as": (name) => `${name} сдаётся`,
  "ask.resign.yes": "Сдаться",
  "ask.draw": "Согласиться на ничью?",
  "ask.draw.text": "Партия закончится, каждый получит пол-очка.",
  "ask.draw.yes": "Ничья",
  "ask.restart": "Начать эту партию заново?",
  "ask.restart.text": "Её ходы будут стёрты, очков никто не получит.",
  "ask.restart.yes": "Начать заново",
  "ask.unseat": "Освободить место?",
  "ask.unseat.text": (name) =>
    `Если ${name} — не тот человек, которого вы приглашали, ссылку можно освободить для другого. Его ход, чат и счёт будут стёрты, и присоединиться снова этот человек не сможет.`,
  "ask.unseat.yes": "Освободить место",
  "ask.cancel": "Отменить это приглашение?",
  "ask.cancel.text": "По его ссылке никто не сможет присоединиться.",
  "ask.cancel.yes": "Отменить приглашение",
  "ask.close": "Закрыть эту партию?",
  "ask.close.text": "Она будет считаться брошенной, очков никто не получит.",
  "ask.close.yes": "Закрыть партию",
  "ask.leave": "Выйти из матча?",
  "ask.leave.text": "Он сохранится в списке на главной странице.",
  "ask.leave.watching": "Вернуться можно по его ссылке.",
  "ask.leave.clock": "Часы не остановятся.",
  "ask.leave.yes": "Выйти",

  "moves.heading": "Ходы",
  "moves.none": "Ходов пока нет.",
  "moves.pass": "пас",
  "moves.roundLabel": "Партия",
  "moves.round": (round) => `Партия ${round}`,
  "moves.latestRound": (round) => `Партия ${round} (последняя)`,

  "chat.label": "Сообщение",
  "chat.placeholder": "Напишите что-нибудь",
  "chat.notePlaceholder": "Заметка к последнему ходу",
  "chat.send": "Отправить",
  "chat.empty":
    "Это видите только вы двое. Если друга сейчас нет, сообщение подождёт вместе с вашим ходом.",
  "chat.noNotes": "Заметка прикрепляется к последнему сделанному ходу.",
  "chat.unsent": "Ещё не отправлено",
  "chat.tooLong": (limit) =>
    `В сообщении может быть до ${plural(limit, { one: "# символа", few: "# символов", many: "# символов" })}.`,
  "chat.moment": (round, move) => `Партия ${round}${move ? `, ход ${move}` : ""}`,

  "help.heading": "Как играть",
  "help.series": "Следующие партии",
  "help.series.by-side": "Счёт переходит из партии в партию, а цветами вы каждый раз меняетесь.",
  "help.series.kept":
    "Счёт переходит из партии в партию. Цвета не меняются, а начинаете вы по очереди.",
  "help.series.chosen":
    "Кто начинает первую партию, тот выбирает себе знак. Дальше знаки не меняются, начинаете вы по очереди, а счёт сохраняется.",
  "help.clock": "Часы",
  "help.live":
    "Они запускаются, когда вы сделали по ходу и оба здесь. У кого истекло время, тот проигрывает, если соперник ещё мог выиграть.",
  "help.days": "У кого истекло время, тот проигрывает, если соперник ещё мог выиграть.",
  "help.keys": "Клавиши",
  "key.cursor": "Переместить курсор",
  "key.play": "Выбрать фигуру или сделать ход",
  "key.type": "Ввести ход",
  "key.takeback": "Вернуть ход или разрешить это",
  "key.restart": "Начать заново или сыграть следующую партию",
  "key.step": "Листать ходы; также Shift с ← и →",
  "key.ends": "В начало или обратно к партии",
  "key.flip": "Перевернуть доску",
  "key.hint": "Подсказка в игре против компьютера",
  "key.menu": "Меню",
  "key.help": "Эта справка",
  "key.leave": "Выйти",
  "key.escape": "Закрыть или отменить выбор, затем выйти",

  // Play by ear
  "said.label": "Ходы словами",
  "said.start": "Начальная позиция.",
  "said.takenBack": "Ход возвращён.",
  "said.short": "Мало времени.",
  "said.last": (move) => `Последний ход: ${move}`,

  "field.label": "Ввести ход",
  "field.example": (move) => `Ход, например ${move}`,
  "field.play": "Сыграть",
  "field.read": "Озвучить доску",
  "field.notNow": "Сейчас ходить нельзя.",
  "field.illegal": (text) => `«${text}» — ход не по правилам.`,
  "field.ambiguous": (text) => `«${text}» может означать несколько разных ходов.`,
  "field.options": (moves) => `Можно сыграть ${moves}.`,

  "said.emptyBoard": "Доска пуста.",

  // Home
  "home.heading": "Настольная игра с другом по ссылке",
  "home.lead":
    "Выберите игру и отправьте ссылку. Играйте сразу или хоть много дней, без регистрации.",
  "home.invite": "Пригласить друга",
  "home.inviteTo": (game) => `Пригласить друга: ${game}`,
  "home.device": "На этом устройстве",
  "home.device.heading": (game) => `«${game}» на этом устройстве`,
  "home.device.start": "Начать",
  "home.open": "Открыть партию",
  "home.options": "Параметры",
  "home.first": "Первый ход",
  "home.first.host": "Я",
  "home.first.guest": "Друг",
  "home.first.random": "Жребий",
  "home.clock": "Часы",
  "home.clock.none": "Нет",
  "home.clock.live": "Вживую",
  "home.clock.days": "Дни на ход",
  "home.credit": "Шахматные фигуры и значки: Font Awesome, CC BY 4.0.",
  "home.licences": "Лицензии",
  "home.bring": "Перенести матчи из другого браузера",

  "another.heading": (name) => `Другая игра: вы и ${name || "ваш друг"}`,
  "another.lead":
    "Выберите игру. Она сразу появится в списке матчей друга, отправлять ссылку не нужно.",
  "another.invite": "Пригласить",
  "another.inviteTo": (game) => `Пригласить: ${game}`,

  "list.heading": "Ваши матчи",
  "list.hiddenHeading": "Скрытые матчи",
  "list.more": (count) => `Показать ещё (${count})`,
  "list.hidden": (count) => `Скрытые (${count})`,
  "list.back": "К вашим матчам",
  "list.offline":
    "Нет сети, поэтому список мог устареть. На этом устройстве играть по-прежнему можно.",
  "list.unavailable": "Сервер сейчас не может показать ваши матчи. Ни один не потерян.",

  "row.invitation": "Ваше приглашение",
  "row.both": (first, second) => `${first} и ${second}`,
  "row.left": (time) => `ещё ${time}`,
  "row.theirs": "Ход соперника",
  "row.lost": "Вы проиграли",
  "row.unjoined": "Ждём друга",
  "row.unjoinedYours": "Ждём друга. Ваш ход",
  "row.invitesYou": "Приглашает вас сыграть",
  "row.cancelled": "Отменено",
  "row.continued": "Продолжен в новом матче",
  "row.offer.draw": "Предлагает ничью",
  "row.offer.takeback": "Просит вернуть ход",
  "row.offer.restart": "Предлагает начать заново",
  "row.offer.rematch": "Хочет сыграть ещё",
  "row.hide": (who) => `Скрыть: ${who}`,
  "row.show": (who) => `Показать снова: ${who}`,

  "keep.text":
    "Ваши места в матчах помнит только этот браузер. Личная ссылка вернёт их здесь или где угодно.",
  "keep.no": "Нет, спасибо",
  "keep.yes": "Сохранить места",

  // The private link, and notifications
  private: "Личная ссылка",
  "private.heading": "Ваша личная ссылка",
  "private.text":
    "Откройте её в другом браузере, и все ваши матчи появятся и там. Сохраните её: она вернёт матчи, если этот браузер вас забудет.",
  "private.inMessenger":
    "Вы в мессенджере, а он может вас забыть. Скопируйте эту ссылку и откройте в своём обычном браузере, чтобы матчи были там.",
  "private.warning": "Это не приглашение. Любой, кто её откроет, сможет играть за вас.",
  "private.copy": "Копировать для себя",
  "private.qr": "QR-код вашей личной ссылки",
  "private.leaked": "Её видел кто-то ещё?",
  "private.replace": "Заменить",
  "private.replace.text":
    "Старая ссылка перестанет работать. Браузеры, где её уже открыли, продолжат играть от вашего имени.",
  "private.replaced": "Это новая ссылка. Старая больше не работает.",

  "redeem.heading": "Перенести ваши матчи сюда?",
  "redeem.text":
    "Это чья-то личная ссылка, а не приглашение. Продолжайте, только если она ваша: этот браузер будет играть от имени её владельца и в старых матчах, и в новых.",
  "redeem.yes": "Она моя",
  "redeem.no": "Не сейчас",
  "redeem.partly":
    "Перенесены не все матчи: часть этой ссылки заменена. Чтобы получить остальные, возьмите её заново в другом своём браузере.",
  "redeem.not-found":
    "Эта ссылка заменена или обрезана. Возьмите её заново в другом своём браузере.",
  "redeem.paste.heading": "Откройте свою личную ссылку",
  "redeem.paste.text":
    "В браузере с вашими матчами выберите «Личная ссылка» на главной странице. Отсканируйте код или вставьте ссылку сюда.",
  "redeem.paste.wrong": "Это не похоже на полную личную ссылку.",
  "redeem.paste.go": "Продолжить",
  "redeem.done.heading": "Ваши матчи здесь",
  "redeem.done.text":
    "В этом браузере были и свои матчи. Чтобы они появились и в другом вашем браузере, откройте там эту ссылку.",
  "redeem.done.go": "К моим матчам",

  push: "Уведомления",
  "push.off":
    "Узнавайте, когда ваш ход, когда друг присоединяется или что-то предлагает и когда время на исходе. Пока вы смотрите на матч, уведомлений не будет.",
  "push.on": "В этом браузере уведомления включены для всех ваших матчей.",
  "push.blocked":
    "Браузер блокирует уведомления с этого сайта. Разрешите их в настройках сайта и вернитесь сюда.",
  "push.unsupported":
    "Этот браузер не умеет уведомлять из вкладки. На iPhone или iPad нажмите «Поделиться», затем «На экран „Домой“» и откройте Your Move оттуда. Открытая вкладка и так показывает, когда ваш ход.",
  "push.failed": "Служба уведомлений этого браузера не ответила, или сайт её не поддерживает.",
  "push.turnOn": "Включить",
  "push.turnOff": "Выключить",

  // The computer
  "computer.name": "Компьютер",
  "computer.heading": (game) => `«${game}» против компьютера`,
  "computer.level": "Уровень",
  "computer.level.1": "Только учится. Часто не замечает ваших угроз.",
  "computer.level.2": "Любитель. Видит большинство угроз, но играет без плана.",
  "computer.level.3": "Уверенный. Наказывает за небрежный ход.",
  "computer.level.4": "Сильный. Считает на несколько ходов вперёд.",
  "computer.level.5": "В полную силу, с секундой на раздумье.",
  "computer.level.change": "Сменить уровень",
  "computer.side": "Ваша сторона",
  "computer.side.first": (side) => `${side}, 1-й ход`,
  "computer.side.second": (side) => `${side}, 2-й ход`,
  "computer.side.random": "Жребий",
  "computer.start": "Начать",
  "computer.hint": "Подсказка",

  // The review
  "review.title": (game) => `Разбор: ${game}`,
  "review.back": "Назад",
  "review.you": "Вы",
  "review.flip": "Перевернуть доску",

  "review.broken.heading": "Не удаётся открыть этот разбор",
  "review.broken.text":
    "Ссылка обрезана или изменена. Попросите её ещё раз или откройте файл партии.",

  "review.working": "Анализируем партию…",
  "review.engine-missing":
    "Компьютер не запустился. Вы всё равно можете листать ходы и пробовать другие.",
  "review.engine-failed":
    "Компьютер дал сбой на этой партии. Вы всё равно можете листать ходы и пробовать другие.",
  "review.graph": "У кого был перевес, ход за ходом",
  "review.graph.at": (move, outlook) => `Ход ${move}. ${outlook}`,

  "review.outlook.level": "Позиция равная.",
  "review.outlook.better": (name) => `Перевес: ${name}.`,
  "review.outlook.winning": (name) => `Решающий перевес: ${name}.`,
  "review.outlook.yoursBetter": "У вас перевес.",
  "review.outlook.yoursWinning": "У вас выигранная позиция.",

  "review.start.points": (count) =>
    `В этой партии ${plural(count, { one: "# переломный момент", few: "# переломных момента", many: "# переломных моментов" })}.`,
  "review.start.none": "Ни одна из сторон не допустила серьёзных ошибок.",
  "review.start.try": "Сделайте ход, чтобы проверить его.",
  "review.after": (move) => `После ${move}`,
  "review.best": (move) => `Компьютер сыграл бы ${move}.`,
  "review.judged.slip": (move) => `${move} — неточность.`,
  "review.judged.mistake": (move) => `${move} — ошибка.`,
  "review.judged.blunder": (move) => `${move} — зевок.`,
  "review.judged.better": (move) => `Лучше было ${move}.`,
  "review.judged.show": "Показать лучший ход",
  "review.sign.slip": "неточность",
  "review.sign.mistake": "ошибка",
  "review.sign.blunder": "зевок",
  "review.point": (number, count) => `Переломный момент ${number} из ${count}`,
  "review.aside": (move) => `Пробуем ${move}`,
  "review.aside.return": "К партии",

  "review.tool.point": "Перелом",
  "review.tool.playOn": "Доиграть",
  "review.tool.save": "Сохранить",

  "review.playOn.heading": "Доиграть с этой позиции",
  "review.playOn.next": (side) => `${side}, их ход`,
  "review.playOn.computer": "Против компьютера",
  "review.playOn.friend": "Отправить другу",

  // Saving and importing
  "save.heading": "Сохранить или скопировать",
  "save.game": "Эта партия",
  "save.round": (round) => `Партия ${round}`,
  "save.series": (rounds) => `Вся серия из ${plural(rounds, GAMES_GENITIVE)}`,
  "save.position": "Эта позиция",
  "save.file": "Сохранить файл",
  "save.picture": "Сохранить картинку",
  "save.copy": "Копировать",
  "save.copied": "Скопировано",
  "save.copyByHand":
    "Этот браузер не разрешает копирование. Выделите текст ниже и скопируйте его вручную.",
  "save.failed": "Не получилось. Обновите страницу и попробуйте ещё раз.",

  "open.heading": "Открыть партию",
  "open.lead":
    "Разберите её или доиграйте с любой позиции. Она открывается здесь и никуда не отправляется.",
  "open.choose": "Выбрать файл",
  "open.drop": (megabytes) => `Или перетащите его сюда: PGN, SGF или PSQ, до ${megabytes}\u00a0МБ.`,
  "open.paste": "Или вставьте партию, позицию или список ходов",
  "open.go": "Открыть",
  "open.another": "Открыть другую",
  "open.reading": (games) => `Читаем… Уже ${plural(games, GAMES)}.`,
  "open.found": (games) => `В этом файле ${plural(games, GAMES)}.`,
  "open.bad": (games) => `Не удалось прочитать: ${games}.`,
  "open.showBad": "Показать их",
  "open.showAll": "Показать все",
  "open.find": "Поиск по игроку или дате",
  "open.none": "Таких партий нет.",
  "open.more": (count) => `Показать ещё (${count})`,
  "open.players": (first, second) => `${first} – ${second}`,
  "open.unnamed": (number) => `Партия ${number}`,
  "open.moves": (moves) => plural(moves, { one: "# ход", few: "# хода", many: "# ходов" }),

  "fault.too-large": (megabytes) =>
    `Здесь больше ${megabytes} МБ. Разделите файл и открывайте по частям.`,
  "fault.too-many": (games) =>
    `Здесь больше ${plural(games, GAMES_GENITIVE)}. Разделите файл и открывайте по частям.`,
  "fault.unreadable": "Не удалось прочитать. Обновите страницу и попробуйте ещё раз.",
  "fault.noReader": "Не удалось запустить чтение файлов. Проверьте соединение и обновите страницу.",
  "fault.game": (game) => `Партия ${game}`,
  "fault.move": (move) => `ход ${move}`,
  "fault.quote": (text) => `«${text}»`,
  "fault.empty": "Здесь пусто.",
  "fault.unrecognised": "Это не файл партии, не позиция и не список ходов.",
  "fault.unsupported": "такая игра, правило или размер доски здесь не поддерживается.",
  "fault.position": "такая начальная позиция невозможна.",
  "fault.setup": "эти знаки не могли быть поставлены по очереди.",
  "fault.syntax": "этот текст здесь лишний.",
  "fault.truncated": "запись обрывается.",
  "fault.after-end": "это записано после конца партии.",
  "fault.too-long": "ходов больше, чем вмещает матч.",
  "fault.unreadable-move": "это не ход.",
  "fault.illegal-move": "этот ход не по правилам.",
  "fault.ambiguous-move": "это может означать несколько разных ходов.",
  "fault.out-of-turn": "сейчас ход другой стороны.",

  // Clone
  "clone.title.clone": "Клон",
  "clone.title.short": "Клон, ближний бой",
  "clone.title.ataxx": "Ataxx",
  "clone.tagline": "Копируйте, прыгайте и делайте чужие фишки своими.",
  "clone.summary": (reach) =>
    `Копируйте фишку в соседнюю клетку или прыгайте на две. Фишки соперника ${reach === 1 ? "рядом с ней" : "в пределах двух клеток от неё"} становятся вашими. Побеждает тот, у кого их больше.`,
  "clone.option.preset": "Игра",
  "clone.option.preset.short": "Ближний бой",
  "clone.option.size": "Доска",
  "clone.option.size.value": (size) => `${size}×${size}`,
  "clone.option.reach": "Радиус захвата фишек",
  "clone.option.reach.1": "1 клетка",
  "clone.option.reach.2": "2 клетки",
  "clone.side.0": "синие",
  "clone.side.1": "красные",
  "clone.piece.0": "синяя фишка",
  "clone.piece.1": "красная фишка",
  "clone.hole": "дыра",
  "clone.target.copy": "копия сюда",
  "clone.target.jump": "прыжок сюда",
  "clone.count": (blue, red) => `Синих: ${blue}, красных: ${red}.`,
  "clone.ending.wipeout": "Остался только один цвет.",
  "clone.ending.board-full": "Доступных клеток больше нет.",
  "clone.ending.fifty-moves": "По пятьдесят ходов без копирования.",

  "clone.help.move.heading": "Копия или прыжок",
  "clone.help.move.text":
    "Выберите фишку. Ход на плюс, в соседнюю клетку, создаёт там её копию. Ход на кольцо, на две клетки, — это прыжок: её клетка освобождается.",
  "clone.help.reach.heading": "Захватывайте чужие фишки",
  "clone.help.reach.text": (reach) =>
    `Все фишки соперника ${reach === 1 ? "рядом с клеткой" : "в пределах двух клеток от той"}, куда вы встали, поменяют цвет.`,
  "clone.help.after.heading": "После этого хода",
  "clone.help.after.text":
    "Они ваши, пока соперник не захватит их снова. Число фишек — рядом с каждым именем.",
  "clone.help.endings.heading": "Конец игры",
  "clone.help.endings.text":
    "Кому некуда ходить, тот пропускает ход. Когда нельзя занять ни одной клетки или исчез один из цветов, побеждает тот, у кого больше фишек. По пятьдесят ходов без копирования — ничья.",

  "clone.say.copy": (side, to) => `${side}: копия на ${to}.`,
  "clone.say.jump": (side, from, to) => `${side}: прыжок с ${from} на ${to}.`,
  "clone.say.turns": (count, cells) =>
    `${plural(count, { one: "Захвачена # фишка", few: "Захвачены # фишки", many: "Захвачено # фишек" })}: ${cells}.`,

  // Chess
  "chess.title.dragon": "Драконьи шахматы",
  "chess.title.classic": "Классические шахматы",
  "chess.tagline.dragon": "Шахматы на доске побольше, по два дракона у каждого.",
  "chess.tagline.classic": "Знакомая игра на обычной доске.",
  "chess.summary.dragon":
    "Шахматы на доске 10×10. Дракон ходит как слон или конь, а первый ход пешки — до трёх полей. Мат — победа.",
  "chess.summary.classic":
    "Обычная игра на доске 8×8. Мат — победа. Повторение позиции и правило пятидесяти ходов дают ничью автоматически.",
  "chess.option.variant": "Игра",
  "chess.option.variant.dragon": "Драконьи, 10×10",
  "chess.option.variant.classic": "Классика, 8×8",
  "chess.side.0": "белые",
  "chess.side.1": "чёрные",
  "chess.kind": (kind) => KINDS[kind],
  "chess.piece": (side, kind) =>
    `${(kind === "p" || kind === "r" ? FEMININE : MASCULINE)[side]} ${KINDS[kind].toLowerCase()}`,
  "chess.target.move": "ход сюда",
  "chess.target.capture": "взятие",
  "chess.target.castle": "рокировка",
  "chess.check": "Шах!",
  "chess.ending.checkmate": "Мат.",
  "chess.ending.stalemate": "Пат: нет ни ходов, ни шаха.",
  "chess.ending.insufficient-material": "Для мата не хватает фигур у обеих сторон.",
  "chess.ending.fifty-moves": "По пятьдесят ходов без взятий и ходов пешками.",
  "chess.ending.repetition": "Позиция повторилась трижды.",

  "chess.help.dragon.heading": "Дракон",
  "chess.help.dragon.text": "Ходит по диагоналям, как слон, или прыгает, как конь, — на ваш выбор.",
  "chess.help.knight.heading": "Фигуры",
  "chess.help.knight.text":
    "Ладья ходит по прямой, слон — по диагонали, ферзь — и так и так. Король — на одно поле. Прыгает только конь.",
  "chess.help.pawn.heading": "Пешки",
  "chess.help.pawn.text": (isDragon) =>
    `Пешка ходит на одно поле вперёд, первым ходом — до ${isDragon ? "трёх" : "двух"} полей, а бьёт по диагонали. На последней горизонтали она становится ферзём, ${isDragon ? "драконом, " : ""}ладьёй, слоном или конём.`,
  "chess.help.passant.heading": "Взятие на проходе",
  "chess.help.passant.text":
    "Сразу после длинного первого хода пешки её может взять пешка соперника на любом из полей, через которые та прошла.",
  "chess.help.castling.heading": "Рокировка",
  "chess.help.castling.text": (isDragon) =>
    `Передвиньте короля на ${isDragon ? "три" : "два"} поля к ладье или на неё саму. Это возможно, если они ещё не ходили, а король не под шахом, не проходит через битое поле и не встаёт под шах.`,
  "chess.help.endings.heading": "Конец игры",
  "chess.help.endings.text":
    "Мат — победа. Пат, нехватка фигур, троекратное повторение позиции или по пятьдесят ходов без взятий и ходов пешками — ничья.",

  "chess.say.move": (piece, from, to) => `${piece}, с ${from} на ${to}`,
  "chess.say.castle": (side, isLong) => `${side}: ${isLong ? "длинная" : "короткая"} рокировка`,
  "chess.say.takes": (piece) => `взятие: ${piece}`,
  "chess.say.passant": "на проходе",
  "chess.say.promotes": (piece) => `превращение: ${piece}`,
  "chess.say.check": "шах",

  // Caro
  "caro.title": "Каро",
  "caro.tagline": "Пять в ряд, ручкой на листке в клетку.",
  "caro.summary.freestyle":
    "По очереди ставьте знаки в пустые клетки. Выигрывают пять и больше в ряд: по горизонтали, вертикали или диагонали.",
  "caro.summary.exact":
    "По очереди ставьте знаки в пустые клетки. Выигрывают ровно пять в ряд, в любом направлении. Шесть и больше — нет.",
  "caro.summary.blocked":
    "По очереди ставьте знаки в пустые клетки. Выигрывают пять в ряд, если соперник не закрыл оба конца. Шесть выигрывают всегда.",
  "caro.option.size": "Доска",
  "caro.option.size.value": (size) => `${size}×${size}`,
  "caro.option.rule": "Что выигрывает",
  "caro.option.rule.freestyle": "Пять и больше",
  "caro.option.rule.exact": "Ровно пять",
  "caro.option.rule.blocked": "Незакрытые пять",
  "caro.mark.0": "X",
  "caro.mark.1": "O",
  "caro.line.too-long": (length) => `${plural(length, MARKS)} в ряд — не победа: нужно ровно пять.`,
  "caro.line.blocked": "Эта пятёрка не выигрывает: она закрыта с обоих концов.",
  "caro.ending.five": "Пять в ряд.",
  "caro.ending.longer": (length) => `${plural(length, MARKS)} в ряд: больше пяти — тоже победа.`,
  "caro.ending.board-full": "Доска заполнена.",

  "caro.help.five.heading": "Пять в ряд — победа",
  "caro.help.five.text": "По горизонтали, вертикали или диагонали, без пропусков.",
  "caro.help.six.wins.heading": "Шесть — тоже",
  "caro.help.six.wins.text": "Более длинный ряд тоже выигрывает, даже закрытый с обоих концов.",
  "caro.help.six.void.heading": "Шесть — нет",
  "caro.help.six.void.text":
    "В ряду должно быть ровно пять знаков. Более длинный не считается, и игра продолжается.",
  "caro.help.blocked.wins.heading": "Закрытые концы не мешают",
  "caro.help.blocked.wins.text":
    "Пятёрка выигрывает, даже если с обоих концов стоят знаки соперника.",
  "caro.help.blocked.void.heading": "Закрытая пятёрка не выигрывает",
  "caro.help.blocked.void.text":
    "Если вплотную к обоим концам стоят знаки соперника, игра продолжается. Край доски ряд не закрывает.",
  "caro.help.endings.heading": "Конец игры",
  "caro.help.endings.text": "Если доска заполнена, а победителя нет, это ничья.",

  "caro.say.mark": (mark, cell) => `${mark} на ${cell}.`,
  "caro.say.line": (first, last) => `Победный ряд — от ${first} до ${last}.`,
};
