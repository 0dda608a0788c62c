import type { en } from "./en";

export const vi: typeof en = {
  "five.heading": "Năm quân liền nhau là thắng",
  "five.text": "Theo hàng ngang, dọc hoặc chéo, không cách ô.",
  "six.wins.heading": "Sáu quân cũng thắng",
  "six.wins.text": "Hàng dài hơn cũng thắng, kể cả khi bị chặn hai đầu.",
  "six.void.heading": "Sáu quân không thắng",
  "six.void.text": "Hàng phải có đúng năm quân. Hàng dài hơn không được tính, và ván vẫn tiếp tục.",
  "blocked.wins.heading": "Bị chặn hai đầu vẫn thắng",
  "blocked.wins.text": "Năm quân vẫn thắng dù hai đầu đều có quân đối phương.",
  "blocked.void.heading": "Bị chặn hai đầu thì không thắng",
  "blocked.void.text":
    "Nếu quân đối phương nằm sát cả hai đầu, ván vẫn tiếp tục. Mép bàn cờ không tính là chặn.",
  "endings.heading": "Kết thúc ván",
  "endings.text": "Nếu bàn cờ đã kín mà chưa ai thắng thì hòa.",

  "say.mark": (mark, cell) => `${mark} đánh ô ${cell}.`,
  "say.line": (first, last) => `Hàng thắng kéo dài từ ${first} đến ${last}.`,
};
