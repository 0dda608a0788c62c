import type { Areas } from "../areas";

export const messages: Areas["practice"] = {
  "practice.title": (game) => `Урок: ${game}`,
  "practice.progress": (number, count) => `${number} из ${count}`,
  "practice.show": "Показать",
  "practice.shown": "Ход отмечен на доске.",
  "practice.skip": "Пропустить",
  "practice.next": "Дальше",
  "practice.again": "Ещё раз",
  "practice.right": "Да!",
  "practice.wrong": "Не совсем.",
  "practice.toMatch": "К матчу",
  "practice.ready": "Теперь можно играть",

  "retry.title": "Исправить ошибки",
  "retry.toReview": "К анализу",
  "retry.task": "Найдите ход лучше",
  "retry.judging": "Компьютер проверяет ход…",
  "retry.best": (move) => `Компьютер тоже сыграл бы ${move}.`,
  "retry.asGood": (move, best) => `Ход ${move} почти равноценен ходу компьютера, ${best}.`,
  "retry.same": (move) => `${move} и было сыграно в партии. Поищите другой ход.`,
  "retry.worse": (move) => `Есть ход лучше, чем ${move}. Попробуйте ещё раз.`,
  "retry.unjudged": "Компьютер не смог оценить этот ход. Попробуйте другой или посмотрите ответ.",
  "retry.finished": "Все позиции пройдены",
  "retry.solved": (solved, count) => `Решено без подсказки: ${solved} из ${count}.`,

  "daily.leave": "К партиям",
  "daily.done": "На сегодня всё",
  "daily.next": (when) => `Продолжим ${when}. Нерешённые позиции вернутся.`,
  "daily.noneLeft": "Вы решили всё. Проанализируйте ещё одну партию, и появятся новые.",
  "daily.empty": "Пока нечего тренировать",
  "daily.howToAdd": "После партии откройте её анализ. Ваши ошибки появятся здесь, по нескольку в день.",
};
