import type { en } from "./en";

export const ru: typeof en = {
  "said.label": "Ходы словами",
  "said.start": "Начальная позиция.",
  "said.takenBack": "Ход возвращён.",
  "said.short": "Мало времени.",
  "said.last": (move) => `Последний ход: ${move}`,

  "field.label": "Ввести ход",
  "field.example": (move) => `Ход, например ${move}`,
  "field.play": "Сыграть",
  "field.read": "Озвучить доску",
  "field.notNow": "Сейчас ходить нельзя.",
  "field.illegal": (text) => `«${text}» — ход не по правилам.`,
  "field.ambiguous": (text) => `«${text}» может означать несколько разных ходов.`,
  "field.options": (moves) => `Можно сыграть ${moves}.`,

  "board.empty": "Доска пуста.",
};
