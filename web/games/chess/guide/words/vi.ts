import type { en } from "./en";

export const vi: typeof en = {
  "dragon.heading": "Quân rồng",
  "dragon.text": "Rồng đi chéo như tượng hoặc nhảy như mã, tùy bạn chọn.",
  "knight.heading": "Các quân cờ",
  "knight.text":
    "Xe đi ngang và dọc, tượng đi chéo, hậu đi được cả hai kiểu. Vua đi một ô. Chỉ mã được nhảy qua quân khác.",
  "pawn.heading": "Quân tốt",
  "pawn.text": (isDragon) =>
    `Tốt tiến một ô, hoặc tối đa ${isDragon ? "ba" : "hai"} ô ở nước đầu, và ăn chéo. Đến hàng cuối, tốt phong cấp thành hậu, ${isDragon ? "rồng, " : ""}xe, tượng hoặc mã.`,
  "passant.heading": "Bắt tốt qua đường",
  "passant.text":
    "Ngay sau khi một quân tốt tiến nhiều ô ở nước đầu, tốt đối phương có thể bắt nó tại bất kỳ ô nào nó vừa đi qua.",
  "castling.heading": "Nhập thành",
  "castling.text": (isDragon) =>
    `Đưa vua ${isDragon ? "ba" : "hai"} ô về phía xe, hoặc đặt vua lên xe. Cả hai quân phải chưa từng di chuyển; vua không được đang bị chiếu, đi qua hay dừng ở ô bị chiếu.`,
  "endings.heading": "Kết thúc ván",
  "endings.text":
    "Chiếu hết là thắng. Ván hòa khi hết nước đi, không đủ quân, một thế cờ lặp lại ba lần, hoặc mỗi bên đi 50 nước mà không ăn quân hay đi tốt.",

  "say.move": (piece, from, to) => `${piece}, từ ${from} đến ${to}`,
  "say.castle": (side, isLong) => `${side} nhập thành ${isLong ? "cánh hậu" : "cánh vua"}`,
  "say.takes": (piece) => `ăn ${piece}`,
  "say.passant": "bắt tốt qua đường",
  "say.promotes": (piece) => `phong cấp thành ${piece}`,
  "say.check": "chiếu",
};
