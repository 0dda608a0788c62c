import { pluralsOf } from "#core/language";
import type { ReviewWords } from "./en";

const plural = pluralsOf("ru");

const ACCUSATIVE = { p: "пешку", n: "коня", b: "слона", r: "ладью", q: "ферзя", d: "дракона", k: "короля" };
const PIECES = { one: "# фишку", few: "# фишки", many: "# фишек" };
const POINTS = { one: "# очко", few: "# очка", many: "# очков" };
const MOVES = { one: "# ход", few: "# хода", many: "# ходов" };

export const ru: ReviewWords = {
  title: (game) => `Разбор: ${game}`,
  working: "Анализируем партию…",
  after: (move) => `После ${move}`,
  wouldPlay: (move) => `Компьютер сыграл бы ${move}.`,
  point: (number, count) => `Переломный момент ${number} из ${count}`,
  aside: (move) => `Пробуем ${move}`,
  variation: (move) => `Вариант: ${move}`,
  event: (name) => `Турнир: ${name}`,
  lostNotes: "Комментарии и варианты не поместились в эту ссылку, поэтому они не показаны и не будут сохранены.",
  accuracy: (first, second) => `Точность: ${first}, ${second}.`,

  broken: {
    heading: "Не удаётся открыть этот разбор",
    text: "Ссылка обрезана или изменена. Попросите её ещё раз или откройте файл партии.",
  },

  errors: {
    "engine-missing": "Компьютер не запустился. Вы всё равно можете листать ходы и пробовать другие.",
    "engine-failed": "Компьютер дал сбой на этой партии. Вы всё равно можете листать ходы и пробовать другие.",
  },

  graph: {
    label: "У кого был перевес, ход за ходом",
    at: (move, outlook) => `Ход ${move}. ${outlook}`,
  },

  outlook: {
    level: "Позиция равная.",
    better: (name) => `Перевес: ${name}.`,
    winning: (name) => `Решающий перевес: ${name}.`,
    yoursBetter: "У вас перевес.",
    yoursWinning: "У вас выигранная позиция.",
  },

  start: {
    points: (count) => `В этой партии ${plural(count, { one: "# переломный момент", few: "# переломных момента", many: "# переломных моментов" })}.`,
    try: "Сделайте ход, чтобы проверить его.",
    none: "Ни одна из сторон не допустила серьёзных ошибок.",
  },

  judged: {
    slip: (move) => `${move} — неточность.`,
    mistake: (move) => `${move} — ошибка.`,
    blunder: (move) => `${move} — зевок.`,
    better: (move) => `Лучше было ${move}.`,
    show: "Показать лучший ход",
  },

  sign: {
    slip: "неточность",
    mistake: "ошибка",
    blunder: "зевок",
  },

  tool: {
    point: "Перелом",
    playOn: "Доиграть",
  },

  playOn: {
    heading: "Доиграть с этой позиции",
    next: (side) => `${side}, их ход`,
    computer: "Против компьютера",
    who: "С другом",
    anyone: "Кто угодно, по ссылке",
    friend: "Отправить другу",
  },

  why: {
    named: (move, reason) => `${move} ${reason}.`,
    unnamed: (reason) => `Этот ход ${reason}.`,
    unknown: "Простого объяснения у компьютера нет.",
    show: "Почему?",
    showExpected: "Ответ",
    expected: (move) => `Вариант компьютера после ${move}.`,
  },

  guide: {
    at: (move, number, count) => `${move} (${number} из ${count})`,
    next: "Следующий ход",
    leave: "Выйти",
  },

  best: {
    open: "Думать дольше",
    heading: "Лучшие ходы",
    thinking: "Компьютер думает…",
    share: (side) => `Процент — это шанс на победу для стороны, которая ходит (${side}); ничья — половина.`,
  },

  reasons: {
    "chess.allowsMate": (moves) => `допускает мат в ${plural(moves, MOVES)}`,
    "chess.missesMate": (moves) => `упускает мат в ${plural(moves, MOVES)}`,
    "chess.stalemate": () => "ставит пат, а это ничья",
    "chess.allowsDraw": () => "позволяет свести игру вничью",
    "chess.hangs": (kind) => `оставляет ${ACCUSATIVE[kind]} под боем`,
    "chess.allowsFork": (one, other) => `допускает вилку на ${ACCUSATIVE[one]} и ${ACCUSATIVE[other]}`,
    "chess.pin": (kind) => `теряет ${ACCUSATIVE[kind]} из-за связки`,
    "chess.skewer": (kind) => `теряет ${ACCUSATIVE[kind]} из-за сквозного удара`,
    "chess.discovery": (kind) => `теряет ${ACCUSATIVE[kind]} из-за вскрытого удара`,
    "chess.allowsPromotion": () => "позволяет пешке превратиться",
    "chess.loses": (kind) => `теряет ${ACCUSATIVE[kind]}`,
    "chess.trades": (lost, won) => `отдаёт ${ACCUSATIVE[lost]} за ${ACCUSATIVE[won]}`,
    "chess.losesPoints": (points) => `теряет материал: ${plural(points, POINTS)}`,
    "chess.costsLater": (points) => `теряет ${plural(points, POINTS)} в варианте компьютера`,
    "chess.losesCastling": () => "лишает права на рокировку",
    "chess.losesTime": (kind) => `теряет темп: ${ACCUSATIVE[kind]} прогоняют`,
    "chess.missesFork": (one, other) => `упускает вилку на ${ACCUSATIVE[one]} и ${ACCUSATIVE[other]}`,
    "chess.missesPiece": (kind) => `упускает шанс выиграть ${ACCUSATIVE[kind]}`,
    "chess.missesPoints": (points) => `упускает выигрыш материала: ${plural(points, POINTS)}`,

    "caro.allowsFive": () => "не закрывает четвёрку",
    "caro.allowsOpenFour": () => "не закрывает открытую тройку",
    "caro.allowsDoubleFour": () => "допускает две четвёрки сразу",
    "caro.allowsFourThree": () => "допускает четвёрку с тройкой",
    "caro.allowsDoubleThree": () => "допускает две тройки сразу",
    "caro.allowsWin": () => "проигрывает из-за серии угроз",
    "caro.allowsThree": () => "допускает открытую тройку",
    "caro.allowsDoubleTwo": () => "допускает две открытые двойки сразу",
    "caro.missesFive": () => "упускает пять в ряд",
    "caro.missesOpenFour": () => "упускает открытую четвёрку",
    "caro.missesDoubleFour": () => "упускает две четвёрки сразу",
    "caro.missesFourThree": () => "упускает четвёрку с тройкой",
    "caro.missesDoubleThree": () => "упускает две тройки сразу",
    "caro.missesWin": () => "упускает выигрыш серией угроз",
    "caro.missesThree": () => "упускает открытую тройку",
    "caro.missesDoubleTwo": () => "упускает две открытые двойки сразу",
    "caro.missesTwo": () => "упускает открытую двойку",
    "caro.wastesFour": () => "тратит четвёрку: её просто закрывают",
    "caro.strays": () => "стоит далеко от всех остальных знаков",

    "clone.endsBehind": () => "завершает игру с меньшим числом фишек",
    "clone.allowsWipeout": () => "позволяет захватить все фишки",
    "clone.allowsWin": (moves) => `проигрывает самое большее за ${plural(moves, MOVES)}`,
    "clone.missesWin": (moves) => `упускает выигрыш в ${plural(moves, MOVES)}`,
    "clone.opensHole": (lost) => `открывает брешь и теряет ${plural(lost, PIECES)}`,
    "clone.exposes": (lost, cell) => `теряет ${plural(lost, PIECES)} после хода на ${cell}`,
    "clone.missesCapture": (offered) => `упускает шанс захватить ${plural(offered, PIECES)}`,
    "clone.turnsFewer": (turned, offered) => `захватывает ${plural(turned, PIECES)}, а можно было ${offered}`,
    "clone.jumps": () => "лишь прыгает, а копия добавила бы фишку",
    "clone.losesExchange": (lost, won) => `теряет ${plural(lost, PIECES)}, а возвращает лишь ${won}`,
    "clone.losesOutright": (lost) => `теряет ${plural(lost, PIECES)} без ответа`,
  },
};
