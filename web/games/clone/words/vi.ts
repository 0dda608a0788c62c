import type { en } from "./en";

export const vi: typeof en = {
  "title.clone": "Clone",
  "title.short": "Clone, tầm gần",
  "title.ataxx": "Ataxx",
  tagline: "Nhân bản, nhảy và biến quân đối phương thành quân mình.",
  summary: (reach) =>
    `Nhân bản quân sang ô bên cạnh, hoặc nhảy hai ô. Quân đối phương ${reach === 1 ? "nằm sát" : "trong phạm vi hai ô quanh"} ô vừa đến sẽ thành quân của bạn. Ai nhiều quân hơn thì thắng.`,
  "option.preset": "Kiểu chơi",
  "option.preset.short": "Tầm gần",
  "option.size": "Bàn cờ",
  "option.size.value": (size) => `${size}×${size}`,
  "option.reach": "Quân đổi màu trong phạm vi",
  "option.reach.1": "Một ô",
  "option.reach.2": "Hai ô",
  "side.0": "Xanh",
  "side.1": "Đỏ",
  "piece.0": "quân xanh",
  "piece.1": "quân đỏ",
  hole: "hố",
  "target.copy": "nhân bản vào đây",
  "target.jump": "nhảy đến đây",
  count: (blue, red) => `${blue} quân xanh, ${red} quân đỏ.`,
  "ending.wipeout": "Một bên đã hết quân.",
  "ending.board-full": "Không còn ô nào để chiếm.",
  "ending.fifty-moves": "Mỗi bên đã đi 50 nước mà không nhân bản.",
};
