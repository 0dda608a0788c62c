import type { en } from "./en";

export const vi: typeof en = {
  title: (game) => `Xem lại: ${game}`,
  back: "Quay lại",
  you: "Bạn",
  flip: "Xoay bàn cờ",

  "broken.heading": "Không mở được bản xem lại này",
  "broken.text": "Link bị thiếu hoặc đã bị sửa. Hãy xin lại link, hoặc mở tệp của ván cờ.",

  working: "Đang phân tích ván cờ…",
  failed: "Máy không khởi động được. Bạn vẫn có thể xem từng nước và thử nước khác.",
  graph: "Ưu thế qua từng nước đi",
  "graph.at": (move, outlook) => `Nước ${move}. ${outlook}`,

  "outlook.level": "Thế cờ cân bằng.",
  "outlook.better": (name) => `${name} có ưu thế.`,
  "outlook.winning": (name) => `${name} đang thắng thế.`,
  "outlook.yoursBetter": "Bạn có ưu thế.",
  "outlook.yoursWinning": "Bạn đang thắng thế.",

  "start.points": (count) => `Ván này có ${count.toLocaleString("vi")} bước ngoặt.`,
  "start.none": "Không bên nào mắc sai lầm đáng kể.",
  "start.try": "Hãy đi thử một nước.",
  after: (move) => `Sau nước ${move}`,
  best: (move) => `Máy sẽ đi ${move}.`,
  "fault.slip": (move) => `${move} là nước sơ suất.`,
  "fault.mistake": (move) => `${move} là sai lầm.`,
  "fault.blunder": (move) => `${move} là sai lầm nặng.`,
  "fault.better": (move) => `Nên đi ${move}.`,
  "fault.show": "Xem nước hay hơn",
  "sign.slip": "sơ suất",
  "sign.mistake": "sai lầm",
  "sign.blunder": "sai lầm nặng",
  point: (number, count) => `Bước ngoặt ${number}/${count}`,
  aside: (move) => `Đang thử ${move}`,
  "aside.return": "Về ván cờ",

  "tool.point": "Bước ngoặt",
  "tool.playOn": "Chơi tiếp",
  "tool.save": "Lưu",

  "playOn.heading": "Chơi tiếp từ đây",
  "playOn.next": (side) => `${side}, đi trước`,
  "playOn.computer": "Chơi với máy",
  "playOn.friend": "Gửi cho bạn bè",
};
