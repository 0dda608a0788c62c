import type { Areas } from "../areas";
import { plural } from "./language";

export const messages: Areas["review"] = {
  "review.title": (game) => `Анализ: ${game}`,
  "review.working": "Анализируем партию…",
  "review.after": (move) => `После ${move}`,
  "review.wouldPlay": (move) => `Компьютер сыграл бы ${move}.`,
  "review.opening": "Стороны ещё не выбраны.",
  "review.point": (number, count) => `Переломный момент ${number} из ${count}`,
  "review.aside": (move) => `Пробуем ${move}`,
  "review.variation": (move) => `Вариант: ${move}`,
  "review.event": (name) => `Турнир: ${name}`,
  "review.lostNotes": "Комментарии и варианты не поместились в эту ссылку, поэтому они не показаны и не будут сохранены.",
  "review.accuracy": (first, second) => `Точность: ${first}, ${second}.`,

  "review.broken.heading": "Не удаётся открыть этот анализ",
  "review.broken.text": "Ссылка обрезана или изменена. Попросите её ещё раз или откройте файл партии.",

  "review.errors.engine-missing": "Компьютер не запустился. Вы всё равно можете листать ходы и пробовать другие.",
  "review.errors.engine-failed": "Компьютер дал сбой на этой партии. Вы всё равно можете листать ходы и пробовать другие.",

  "review.graph.label": "У кого был перевес, ход за ходом",
  "review.graph.at": (move, outlook) => `Ход ${move}. ${outlook}`,

  "review.outlook.level": "Позиция равная.",
  "review.outlook.better": (name) => `Перевес: ${name}.`,
  "review.outlook.winning": (name) => `Решающий перевес: ${name}.`,
  "review.outlook.yoursBetter": "У вас перевес.",
  "review.outlook.yoursWinning": "У вас выигранная позиция.",

  "review.start.points": (count) => `В этой партии ${plural(count, { one: "# переломный момент", few: "# переломных момента", many: "# переломных моментов" })}.`,
  "review.start.try": "Сделайте ход, чтобы проверить его.",
  "review.start.none": "В этой партии не было переломных моментов.",

  "review.judged.slip": (move) => `${move} — неточность.`,
  "review.judged.mistake": (move) => `${move} — ошибка.`,
  "review.judged.blunder": (move) => `${move} — зевок.`,
  "review.judged.better": (move) => `Лучше было ${move}.`,
  "review.judged.show": "Показать лучший ход",

  "review.sign.slip": "неточность",
  "review.sign.mistake": "ошибка",
  "review.sign.blunder": "зевок",

  "review.tool.point": "Перелом",
  "review.tool.playOn": "Доиграть",

  "review.playOn.heading": "Доиграть с этой позиции",
  "review.playOn.next": (side) => `${side}, их ход`,
  "review.playOn.computer": "Против компьютера",
  "review.playOn.who": "С другом",
  "review.playOn.anyone": "Кто угодно, по ссылке",
  "review.playOn.friend": "Отправить другу",

  "review.why.named": (move, reason) => `${move} ${reason}.`,
  "review.why.unnamed": (reason) => `Этот ход ${reason}.`,
  "review.why.loses": "форсированно проигрывает в варианте компьютера",
  "review.why.missesWin": "упускает форсированный выигрыш, найденный компьютером",
  "review.why.unknown": "Простого объяснения у компьютера нет.",
  "review.why.show": "Почему?",
  "review.why.showExpected": "Ответ",
  "review.why.expected": (move) => `Вариант компьютера после ${move}.`,

  "review.guide.at": (move, number, count) => `${move} (${number} из ${count})`,
  "review.guide.next": "Следующий ход",
  "review.guide.leave": "Выйти",

  "review.best.open": "Думать дольше",
  "review.best.heading": "Лучшие ходы",
  "review.best.thinking": "Компьютер думает…",
  "review.best.cleared": (move) => `Если присмотреться, ${move} — не ошибка.`,
  "review.best.share": (side) => `Процент — это шанс на победу для стороны, которая ходит (${side}); ничья — половина.`,
};
