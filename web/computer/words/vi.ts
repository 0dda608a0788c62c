import type { en } from "./en";

export const vi: typeof en = {
  name: "Máy",
  heading: (game) => `Chơi ${game} với máy`,
  level: "Cấp độ",
  "level.1": "Mới tập chơi. Thường không thấy bạn đang dọa gì.",
  "level.2": "Chơi cho vui. Thấy hầu hết các đòn dọa, nhưng không tính xa.",
  "level.3": "Chắc tay. Không bỏ qua nước đi bất cẩn.",
  "level.4": "Mạnh. Tính trước vài nước.",
  "level.5": "Chơi hết sức, với một giây suy nghĩ.",
  "level.change": "Đổi cấp độ",
  side: "Bạn cầm quân",
  "side.first": (side) => `${side}, đi trước`,
  "side.second": (side) => `${side}, đi sau`,
  "side.random": "Ngẫu nhiên",
  start: "Bắt đầu",
  hint: "Gợi ý",
};
