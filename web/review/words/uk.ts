import { pluralsOf } from "../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("uk");

export const uk: typeof en = {
  title: (game) => `Розбір: ${game}`,
  back: "Назад",
  you: "Ви",
  flip: "Перевернути дошку",

  "broken.heading": "Не вдається відкрити цей розбір",
  "broken.text": "Посилання обрізано або змінено. Попросіть його ще раз або відкрийте файл партії.",

  working: "Аналізуємо партію…",
  failed: "Комп’ютер не запустився. Ви все одно можете переглядати ходи й пробувати інші.",
  graph: "Хто мав перевагу, хід за ходом",
  "graph.at": (move, outlook) => `Хід ${move}. ${outlook}`,

  "outlook.level": "Позиція рівна.",
  "outlook.better": (name) => `Перевага: ${name}.`,
  "outlook.winning": (name) => `Вирішальна перевага: ${name}.`,
  "outlook.yoursBetter": "У вас перевага.",
  "outlook.yoursWinning": "У вас виграшна позиція.",

  "start.points": (count) =>
    `У цій партії ${plural(count, { one: "# переломний момент", few: "# переломні моменти", many: "# переломних моментів" })}.`,
  "start.none": "Жодна сторона не припустилася серйозних помилок.",
  "start.try": "Зробіть хід, щоб перевірити його.",
  after: (move) => `Після ${move}`,
  best: (move) => `Комп’ютер зіграв би ${move}.`,
  "fault.slip": (move) => `${move} — неточність.`,
  "fault.mistake": (move) => `${move} — помилка.`,
  "fault.blunder": (move) => `${move} — зівок.`,
  "fault.better": (move) => `Краще було ${move}.`,
  "fault.show": "Показати кращий хід",
  "sign.slip": "неточність",
  "sign.mistake": "помилка",
  "sign.blunder": "зівок",
  point: (number, count) => `Переломний момент ${number} з ${count}`,
  aside: (move) => `Пробуємо ${move}`,
  "aside.return": "До партії",

  "tool.point": "Перелом",
  "tool.playOn": "Дограти",
  "tool.save": "Зберегти",

  "playOn.heading": "Дограти з цієї позиції",
  "playOn.next": (side) => `${side}, їхній хід`,
  "playOn.computer": "Проти комп’ютера",
  "playOn.friend": "Надіслати другові",
};
