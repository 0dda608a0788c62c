import { pluralsOf } from "#core/language";
import type { ReviewWords } from "./en";

const plural = pluralsOf("uk");

const ACCUSATIVE = { p: "пішака", n: "коня", b: "слона", r: "туру", q: "ферзя", d: "дракона", k: "короля" };
const PIECES = { one: "# фішку", few: "# фішки", many: "# фішок" };
const POINTS = { one: "# очко", few: "# очки", many: "# очок" };
const MOVES = { one: "# хід", few: "# ходи", many: "# ходів" };

export const uk: ReviewWords = {
  title: (game) => `Розбір: ${game}`,
  working: "Аналізуємо партію…",
  after: (move) => `Після ${move}`,
  wouldPlay: (move) => `Комп’ютер зіграв би ${move}.`,
  point: (number, count) => `Переломний момент ${number} з ${count}`,
  aside: (move) => `Пробуємо ${move}`,
  variation: (move) => `Варіант: ${move}`,
  event: (name) => `Турнір: ${name}`,
  lostNotes: "Коментарі й варіанти не вмістилися в це посилання, тому їх не показано й не буде збережено.",
  accuracy: (first, second) => `Точність: ${first}, ${second}.`,

  broken: {
    heading: "Не вдається відкрити цей розбір",
    text: "Посилання обрізано або змінено. Попросіть його ще раз або відкрийте файл партії.",
  },

  errors: {
    "engine-missing": "Комп’ютер не запустився. Ви все одно можете переглядати ходи й пробувати інші.",
    "engine-failed": "Комп’ютер дав збій на цій партії. Ви все одно можете гортати ходи й пробувати інші.",
  },

  graph: {
    label: "Хто мав перевагу, хід за ходом",
    at: (move, outlook) => `Хід ${move}. ${outlook}`,
  },

  outlook: {
    level: "Позиція рівна.",
    better: (name) => `Перевага: ${name}.`,
    winning: (name) => `Вирішальна перевага: ${name}.`,
    yoursBetter: "У вас перевага.",
    yoursWinning: "У вас виграшна позиція.",
  },

  start: {
    points: (count) => `У цій партії ${plural(count, { one: "# переломний момент", few: "# переломні моменти", many: "# переломних моментів" })}.`,
    try: "Зробіть хід, щоб перевірити його.",
    none: "Жодна сторона не припустилася серйозних помилок.",
  },

  judged: {
    slip: (move) => `${move} — неточність.`,
    mistake: (move) => `${move} — помилка.`,
    blunder: (move) => `${move} — зівок.`,
    better: (move) => `Краще було ${move}.`,
    show: "Показати кращий хід",
  },

  sign: {
    slip: "неточність",
    mistake: "помилка",
    blunder: "зівок",
  },

  tool: {
    point: "Перелом",
    playOn: "Дограти",
  },

  playOn: {
    heading: "Дограти з цієї позиції",
    next: (side) => `${side}, їхній хід`,
    computer: "Проти комп’ютера",
    who: "З другом",
    anyone: "Будь-хто, за посиланням",
    friend: "Надіслати другові",
  },

  why: {
    named: (move, reason) => `${move} ${reason}.`,
    unnamed: (reason) => `Цей хід ${reason}.`,
    unknown: "Простого пояснення комп’ютер не має.",
    show: "Чому?",
    showExpected: "Відповідь",
    expected: (move) => `Варіант комп’ютера після ${move}.`,
  },

  guide: {
    at: (move, number, count) => `${move} (${number} з ${count})`,
    next: "Наступний хід",
    leave: "Вийти",
  },

  best: {
    open: "Думати довше",
    heading: "Найкращі ходи",
    thinking: "Комп’ютер думає…",
    share: (side) => `Відсоток — це шанс на перемогу для сторони, що ходить (${side}); нічия — половина.`,
  },

  reasons: {
    "chess.allowsMate": (moves) => `дозволяє мат за ${plural(moves, MOVES)}`,
    "chess.missesMate": (moves) => `втрачає нагоду дати мат за ${plural(moves, MOVES)}`,
    "chess.stalemate": () => "ставить пат, а це нічия",
    "chess.allowsDraw": () => "дозволяє звести гру внічию",
    "chess.hangs": (kind) => `лишає ${ACCUSATIVE[kind]} під боєм`,
    "chess.allowsFork": (one, other) => `дозволяє вилку на ${ACCUSATIVE[one]} і ${ACCUSATIVE[other]}`,
    "chess.pin": (kind) => `втрачає ${ACCUSATIVE[kind]} через зв’язку`,
    "chess.skewer": (kind) => `втрачає ${ACCUSATIVE[kind]} через лінійний удар`,
    "chess.discovery": (kind) => `втрачає ${ACCUSATIVE[kind]} через відкритий напад`,
    "chess.allowsPromotion": () => "дозволяє пішакові перетворитися",
    "chess.loses": (kind) => `втрачає ${ACCUSATIVE[kind]}`,
    "chess.trades": (lost, won) => `віддає ${ACCUSATIVE[lost]} за ${ACCUSATIVE[won]}`,
    "chess.losesPoints": (points) => `втрачає матеріал: ${plural(points, POINTS)}`,
    "chess.costsLater": (points) => `втрачає ${plural(points, POINTS)} у варіанті комп’ютера`,
    "chess.losesCastling": () => "позбавляє права на рокіровку",
    "chess.losesTime": (kind) => `втрачає темп: ${ACCUSATIVE[kind]} відганяють`,
    "chess.missesFork": (one, other) => `проґавлює вилку на ${ACCUSATIVE[one]} і ${ACCUSATIVE[other]}`,
    "chess.missesPiece": (kind) => `втрачає нагоду виграти ${ACCUSATIVE[kind]}`,
    "chess.missesPoints": (points) => `проґавлює виграш матеріалу: ${plural(points, POINTS)}`,

    "caro.allowsFive": () => "не закриває четвірку",
    "caro.allowsOpenFour": () => "не закриває відкриту трійку",
    "caro.allowsDoubleFour": () => "дозволяє дві четвірки одразу",
    "caro.allowsFourThree": () => "дозволяє четвірку з трійкою",
    "caro.allowsDoubleThree": () => "дозволяє дві трійки одразу",
    "caro.allowsWin": () => "програє через серію загроз",
    "caro.allowsThree": () => "дозволяє відкриту трійку",
    "caro.allowsDoubleTwo": () => "дозволяє дві відкриті двійки одразу",
    "caro.missesFive": () => "втрачає нагоду скласти п’ять",
    "caro.missesOpenFour": () => "проґавлює відкриту четвірку",
    "caro.missesDoubleFour": () => "проґавлює дві четвірки одразу",
    "caro.missesFourThree": () => "проґавлює четвірку з трійкою",
    "caro.missesDoubleThree": () => "проґавлює дві трійки одразу",
    "caro.missesWin": () => "проґавлює виграш серією загроз",
    "caro.missesThree": () => "втрачає нагоду скласти відкриту трійку",
    "caro.missesDoubleTwo": () => "втрачає нагоду скласти дві відкриті двійки одразу",
    "caro.missesTwo": () => "втрачає нагоду скласти відкриту двійку",
    "caro.wastesFour": () => "марнує четвірку: її просто закривають",
    "caro.strays": () => "стоїть далеко від усіх інших знаків",

    "clone.endsBehind": () => "завершує гру з меншою кількістю фішок",
    "clone.allowsWipeout": () => "дозволяє захопити всі фішки",
    "clone.allowsWin": (moves) => `програє щонайбільше за ${plural(moves, MOVES)}`,
    "clone.missesWin": (moves) => `проґавлює виграш за ${plural(moves, MOVES)}`,
    "clone.opensHole": (lost) => `відкриває прогалину і втрачає ${plural(lost, PIECES)}`,
    "clone.exposes": (lost, cell) => `втрачає ${plural(lost, PIECES)} після ходу на ${cell}`,
    "clone.missesCapture": (offered) => `втрачає нагоду захопити ${plural(offered, PIECES)}`,
    "clone.turnsFewer": (turned, offered) => `захоплює ${plural(turned, PIECES)}, а можна було ${offered}`,
    "clone.jumps": () => "лише стрибає, а копія додала б фішку",
    "clone.losesExchange": (lost, won) => `втрачає ${plural(lost, PIECES)}, а повертає лише ${won}`,
    "clone.losesOutright": (lost) => `втрачає ${plural(lost, PIECES)} без відповіді`,
  },
};
