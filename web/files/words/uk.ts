import { pluralsOf } from "../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("uk");
const GAMES = { one: "# партія", few: "# партії", many: "# партій" };
const GAMES_ACCUSATIVE = { ...GAMES, one: "# партію" };

export const uk: typeof en = {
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
};
