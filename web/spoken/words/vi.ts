import type { en } from "./en";

export const vi: typeof en = {
  "said.label": "Nước đi bằng lời",
  "said.start": "Thế cờ ban đầu.",
  "said.takenBack": "Đã rút lại nước đi.",
  "said.short": "Sắp hết giờ.",
  "said.last": (move) => `Nước vừa đi: ${move}`,

  "field.label": "Gõ nước đi",
  "field.example": (move) => `Nước đi, ví dụ ${move}`,
  "field.play": "Đi",
  "field.read": "Đọc bàn cờ",
  "field.notNow": "Lúc này bạn không thể đi.",
  "field.illegal": (text) => `“${text}” không phải nước đi hợp lệ.`,
  "field.ambiguous": (text) => `“${text}” có thể hiểu thành nhiều nước đi.`,
  "field.options": (moves) => `Bạn có thể đi ${moves}.`,

  "board.empty": "Bàn cờ đang trống.",
};
