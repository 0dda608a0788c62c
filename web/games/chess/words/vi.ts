import type { en } from "./en";

const KINDS = { p: "Tốt", n: "Mã", b: "Tượng", r: "Xe", q: "Hậu", d: "Rồng", k: "Vua" };

export const vi: typeof en = {
  "title.dragon": "Cờ vua rồng",
  "title.classic": "Cờ vua",
  "tagline.dragon": "Cờ vua trên bàn lớn hơn, mỗi bên có hai quân rồng.",
  "tagline.classic": "Môn cờ quen thuộc, trên bàn cờ tiêu chuẩn.",
  "summary.dragon":
    "Cờ vua trên bàn 10×10. Rồng đi như tượng hoặc mã, tốt được đi tối đa ba ô ở nước đầu. Chiếu hết là thắng.",
  "summary.classic":
    "Cờ vua thông thường trên bàn 8×8. Chiếu hết là thắng. Tự động hòa khi lặp thế cờ hoặc theo luật 50 nước.",
  "option.variant": "Kiểu chơi",
  "option.variant.dragon": "Rồng, 10×10",
  "option.variant.classic": "Cổ điển, 8×8",
  "side.0": "Trắng",
  "side.1": "Đen",
  kind: (kind) => KINDS[kind],
  piece: (side, kind) => `${KINDS[kind].toLowerCase()} ${side === 0 ? "trắng" : "đen"}`,
  "target.move": "đi đến đây",
  "target.capture": "ăn quân",
  "target.castle": "nhập thành",
  check: "Chiếu!",
  "ending.checkmate": "Chiếu hết.",
  "ending.stalemate": "Hết nước đi mà không bị chiếu.",
  "ending.insufficient-material": "Không bên nào còn đủ quân để chiếu hết.",
  "ending.fifty-moves": "Mỗi bên đã đi 50 nước mà không ăn quân hay đi tốt.",
  "ending.repetition": "Một thế cờ lặp lại ba lần.",
};
