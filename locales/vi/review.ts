import type { Areas } from "../areas";

export const messages: Areas["review"] = {
  "review.title": (game) => `Phân tích: ${game}`,
  "review.working": "Đang phân tích ván cờ…",
  "review.after": (move) => `Sau nước ${move}`,
  "review.wouldPlay": (move) => `Máy sẽ đi ${move}.`,
  "review.opening": "Hai người chưa chọn bên.",
  "review.point": (number, count) => `Bước ngoặt ${number}/${count}`,
  "review.aside": (move) => `Đang thử ${move}`,
  "review.variation": (move) => `Biến: ${move}`,
  "review.event": (name) => `Giải: ${name}`,
  "review.lostNotes": "Link này không chứa được lời bình và các biến của ván cờ, nên chúng không được hiển thị hay lưu lại.",
  "review.accuracy": (first, second) => `Độ chính xác: ${first}, ${second}.`,

  "review.broken.heading": "Không mở được bản phân tích này",
  "review.broken.text": "Link bị thiếu hoặc đã bị sửa. Hãy xin lại link, hoặc mở tệp của ván cờ.",

  "review.errors.engine-missing": "Máy không khởi động được. Bạn vẫn có thể xem từng nước và thử nước khác.",
  "review.errors.engine-failed": "Máy gặp lỗi ở ván này. Bạn vẫn có thể xem lại từng nước và thử nước khác.",

  "review.graph.label": "Ưu thế qua từng nước đi",
  "review.graph.at": (move, outlook) => `Nước ${move}. ${outlook}`,

  "review.outlook.level": "Thế cờ cân bằng.",
  "review.outlook.better": (name) => `${name} có ưu thế.`,
  "review.outlook.winning": (name) => `${name} đang thắng thế.`,
  "review.outlook.yoursBetter": "Bạn có ưu thế.",
  "review.outlook.yoursWinning": "Bạn đang thắng thế.",

  "review.start.points": (count) => `Ván này có ${count.toLocaleString("vi")} bước ngoặt.`,
  "review.start.try": "Hãy đi thử một nước.",
  "review.start.none": "Ván này không có bước ngoặt nào.",

  "review.judged.slip": (move) => `${move} là nước thiếu chính xác.`,
  "review.judged.mistake": (move) => `${move} là sai lầm.`,
  "review.judged.blunder": (move) => `${move} là sai lầm nghiêm trọng.`,
  "review.judged.better": (move) => `Nên đi ${move}.`,
  "review.judged.show": "Xem nước hay hơn",

  "review.sign.slip": "thiếu chính xác",
  "review.sign.mistake": "sai lầm",
  "review.sign.blunder": "sai lầm nghiêm trọng",

  "review.tool.point": "Bước ngoặt",
  "review.tool.playOn": "Chơi tiếp",

  "review.playOn.heading": "Chơi tiếp từ đây",
  "review.playOn.next": (side) => `${side}, đi trước`,
  "review.playOn.computer": "Chơi với máy",
  "review.playOn.who": "Với bạn bè",
  "review.playOn.anyone": "Bất kỳ ai, bằng link",
  "review.playOn.friend": "Gửi cho bạn bè",

  "review.why.named": (move, reason) => `Nước ${move} ${reason}.`,
  "review.why.unnamed": (reason) => `Nước này ${reason}.`,
  "review.why.loses": "dẫn đến thua theo tính toán của máy",
  "review.why.missesWin": "bỏ lỡ đường thắng mà máy tìm ra",
  "review.why.unknown": "Máy không có lời giải thích đơn giản.",
  "review.why.show": "Xem vì sao",
  "review.why.showExpected": "Xem nước đáp",
  "review.why.expected": (move) => `Biến của máy sau ${move}.`,

  "review.guide.at": (move, number, count) => `${move} (${number}/${count})`,
  "review.guide.next": "Nước tiếp",
  "review.guide.leave": "Thoát biến này",

  "review.best.open": "Nghĩ kỹ hơn",
  "review.best.heading": "Các nước hay nhất",
  "review.best.thinking": "Máy đang nghĩ…",
  "review.best.cleared": (move) => `Xét kỹ thì ${move} không phải sai lầm.`,
  "review.best.share": (side) => `Mỗi con số là cơ hội thắng của bên đi (${side}), hòa tính một nửa.`,
};
