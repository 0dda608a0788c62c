import type { Areas } from "../areas";

export const messages: Areas["practice"] = {
  "practice.title": (game) => `Урок: ${game}`,
  "practice.progress": (number, count) => `${number} з ${count}`,
  "practice.show": "Показати",
  "practice.shown": "Хід позначено на дошці.",
  "practice.skip": "Пропустити",
  "practice.next": "Далі",
  "practice.again": "Ще раз",
  "practice.right": "Так!",
  "practice.wrong": "Не зовсім.",
  "practice.toMatch": "До матчу",
  "practice.ready": "Тепер можна грати",

  "retry.title": "Виправити помилки",
  "retry.toReview": "До аналізу",
  "retry.task": "Знайдіть кращий хід",
  "retry.judging": "Комп’ютер перевіряє хід…",
  "retry.best": (move) => `Комп’ютер теж зіграв би ${move}.`,
  "retry.asGood": (move, best) => `Хід ${move} майже рівноцінний ходу комп’ютера, ${best}.`,
  "retry.same": (move) => `${move} і було зіграно в партії. Пошукайте інший хід.`,
  "retry.worse": (move) => `Є хід, кращий за ${move}. Спробуйте ще раз.`,
  "retry.unjudged": "Комп’ютер не зміг оцінити цей хід. Спробуйте інший або подивіться відповідь.",
  "retry.finished": "Усі позиції пройдено",
  "retry.solved": (solved, count) => `Розв’язано без підказки: ${solved} з ${count}.`,

  "daily.leave": "До партій",
  "daily.done": "На сьогодні все",
  "daily.next": (when) => `Продовжимо ${when}. Нерозв’язані позиції повернуться.`,
  "daily.noneLeft": "Ви розв’язали все. Проаналізуйте ще одну партію, і з’являться нові.",
  "daily.empty": "Поки нічого тренувати",
  "daily.howToAdd": "Після партії відкрийте її аналіз. Ваші помилки з’являться тут, по кілька на день.",
};
