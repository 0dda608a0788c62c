import { pluralsOf } from "../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("ru");
const GAMES = { one: "# партия", few: "# партии", many: "# партий" };
const GAMES_GENITIVE = { one: "# партии", few: "# партий", many: "# партий" };

export const ru: typeof en = {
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
};
