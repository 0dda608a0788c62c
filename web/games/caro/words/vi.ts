import type { en } from "./en";

export const vi: typeof en = {
  title: "Cờ caro",
  tagline: "Năm quân thẳng hàng, bằng bút mực trên giấy kẻ ô.",
  "summary.freestyle":
    "Lần lượt đánh vào ô trống. Có từ năm quân liền nhau theo hàng ngang, dọc hoặc chéo là thắng.",
  "summary.exact":
    "Lần lượt đánh vào ô trống. Đúng năm quân liền nhau theo hướng bất kỳ là thắng. Sáu trở lên không tính.",
  "summary.blocked":
    "Lần lượt đánh vào ô trống. Năm quân liền nhau là thắng, trừ khi bị chặn hai đầu. Sáu quân luôn thắng.",
  "option.size": "Bàn cờ",
  "option.size.value": (size) => `${size}×${size}`,
  "option.rule": "Luật thắng",
  "option.rule.freestyle": "Năm trở lên",
  "option.rule.exact": "Đúng năm",
  "option.rule.blocked": "Chặn hai đầu",
  "mark.0": "X",
  "mark.1": "O",
  "line.too-long": (length) => `Hàng ${length} quân không thắng: phải đúng năm quân.`,
  "line.blocked": "Hàng năm quân này không thắng: bị chặn hai đầu.",
  "ending.five": "Năm quân liền nhau.",
  "ending.longer": (length) => `Hàng ${length} quân: hơn năm quân cũng thắng.`,
  "ending.board-full": "Bàn cờ đã kín.",
};
