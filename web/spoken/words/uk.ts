import type { en } from "./en";

export const uk: typeof en = {
  "said.label": "Ходи словами",
  "said.start": "Початкова позиція.",
  "said.takenBack": "Хід повернуто.",
  "said.short": "Часу обмаль.",
  "said.last": (move) => `Останній хід: ${move}`,

  "field.label": "Ввести хід",
  "field.example": (move) => `Хід, наприклад ${move}`,
  "field.play": "Зіграти",
  "field.read": "Озвучити дошку",
  "field.notNow": "Зараз ходити не можна.",
  "field.illegal": (text) => `«${text}» — хід не за правилами.`,
  "field.ambiguous": (text) => `«${text}» може означати кілька різних ходів.`,
  "field.options": (moves) => `Можна зіграти ${moves}.`,

  "board.empty": "Дошка порожня.",
};
