import type { Areas } from "../areas";
import { plural } from "./language";

export const messages: Areas["review"] = {
  "review.title": (game) => `Аналіз: ${game}`,
  "review.working": "Аналізуємо партію…",
  "review.after": (move) => `Після ${move}`,
  "review.wouldPlay": (move) => `Комп’ютер зіграв би ${move}.`,
  "review.opening": "Сторони ще не обрано.",
  "review.point": (number, count) => `Переломний момент ${number} з ${count}`,
  "review.aside": (move) => `Пробуємо ${move}`,
  "review.variation": (move) => `Варіант: ${move}`,
  "review.event": (name) => `Турнір: ${name}`,
  "review.lostNotes": "Коментарі й варіанти не вмістилися в це посилання, тому їх не показано й не буде збережено.",
  "review.accuracy": (first, second) => `Точність: ${first}, ${second}.`,

  "review.broken.heading": "Не вдається відкрити цей аналіз",
  "review.broken.text": "Посилання обрізано або змінено. Попросіть його ще раз або відкрийте файл партії.",

  "review.errors.engine-missing": "Комп’ютер не запустився. Ви все одно можете переглядати ходи й пробувати інші.",
  "review.errors.engine-failed": "Комп’ютер дав збій на цій партії. Ви все одно можете гортати ходи й пробувати інші.",

  "review.graph.label": "Хто мав перевагу, хід за ходом",
  "review.graph.at": (move, outlook) => `Хід ${move}. ${outlook}`,

  "review.outlook.level": "Позиція рівна.",
  "review.outlook.better": (name) => `Перевага: ${name}.`,
  "review.outlook.winning": (name) => `Вирішальна перевага: ${name}.`,
  "review.outlook.yoursBetter": "У вас перевага.",
  "review.outlook.yoursWinning": "У вас виграшна позиція.",

  "review.start.points": (count) => `У цій партії ${plural(count, { one: "# переломний момент", few: "# переломні моменти", many: "# переломних моментів" })}.`,
  "review.start.try": "Зробіть хід, щоб перевірити його.",
  "review.start.none": "У цій партії не було переломних моментів.",

  "review.judged.slip": (move) => `${move} — неточність.`,
  "review.judged.mistake": (move) => `${move} — помилка.`,
  "review.judged.blunder": (move) => `${move} — груба помилка.`,
  "review.judged.better": (move) => `Краще було ${move}.`,
  "review.judged.show": "Показати кращий хід",

  "review.sign.slip": "неточність",
  "review.sign.mistake": "помилка",
  "review.sign.blunder": "груба помилка",

  "review.tool.point": "Перелом",
  "review.tool.playOn": "Дограти",

  "review.playOn.heading": "Дограти з цієї позиції",
  "review.playOn.next": (side) => `${side}, їхній хід`,
  "review.playOn.computer": "Проти комп’ютера",
  "review.playOn.who": "З другом",
  "review.playOn.anyone": "Будь-хто, за посиланням",
  "review.playOn.friend": "Надіслати другові",

  "review.why.named": (move, reason) => `${move} ${reason}.`,
  "review.why.unnamed": (reason) => `Цей хід ${reason}.`,
  "review.why.loses": "форсовано програє у варіанті комп’ютера",
  "review.why.missesWin": "проґавлює форсований виграш, знайдений комп’ютером",
  "review.why.unknown": "Простого пояснення комп’ютер не має.",
  "review.why.show": "Чому?",
  "review.why.showExpected": "Відповідь",
  "review.why.expected": (move) => `Варіант комп’ютера після ${move}.`,

  "review.guide.at": (move, number, count) => `${move} (${number} з ${count})`,
  "review.guide.next": "Наступний хід",
  "review.guide.leave": "Вийти",

  "review.best.open": "Думати довше",
  "review.best.heading": "Найкращі ходи",
  "review.best.thinking": "Комп’ютер думає…",
  "review.best.cleared": (move) => `Якщо придивитися, ${move} — не помилка.`,
  "review.best.share": (side) => `Відсоток — це шанс на перемогу для сторони, що ходить (${side}); нічия — половина.`,
};
