import { pluralsOf } from "../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("ru");

export const ru: typeof en = {
  title: (game) => `Разбор: ${game}`,
  back: "Назад",
  you: "Вы",
  flip: "Перевернуть доску",

  "broken.heading": "Не удаётся открыть этот разбор",
  "broken.text": "Ссылка обрезана или изменена. Попросите её ещё раз или откройте файл партии.",

  working: "Анализируем партию…",
  failed: "Компьютер не запустился. Вы всё равно можете листать ходы и пробовать другие.",
  graph: "У кого был перевес, ход за ходом",
  "graph.at": (move, outlook) => `Ход ${move}. ${outlook}`,

  "outlook.level": "Позиция равная.",
  "outlook.better": (name) => `Перевес: ${name}.`,
  "outlook.winning": (name) => `Решающий перевес: ${name}.`,
  "outlook.yoursBetter": "У вас перевес.",
  "outlook.yoursWinning": "У вас выигранная позиция.",

  "start.points": (count) =>
    `В этой партии ${plural(count, { one: "# переломный момент", few: "# переломных момента", many: "# переломных моментов" })}.`,
  "start.none": "Ни одна из сторон не допустила серьёзных ошибок.",
  "start.try": "Сделайте ход, чтобы проверить его.",
  after: (move) => `После ${move}`,
  best: (move) => `Компьютер сыграл бы ${move}.`,
  "fault.slip": (move) => `${move} — неточность.`,
  "fault.mistake": (move) => `${move} — ошибка.`,
  "fault.blunder": (move) => `${move} — зевок.`,
  "fault.better": (move) => `Лучше было ${move}.`,
  "fault.show": "Показать лучший ход",
  "sign.slip": "неточность",
  "sign.mistake": "ошибка",
  "sign.blunder": "зевок",
  point: (number, count) => `Переломный момент ${number} из ${count}`,
  aside: (move) => `Пробуем ${move}`,
  "aside.return": "К партии",

  "tool.point": "Перелом",
  "tool.playOn": "Доиграть",
  "tool.save": "Сохранить",

  "playOn.heading": "Доиграть с этой позиции",
  "playOn.next": (side) => `${side}, их ход`,
  "playOn.computer": "Против компьютера",
  "playOn.friend": "Отправить другу",
};
