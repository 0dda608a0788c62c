import type { en } from "./en";

export const vi: typeof en = {
  "save.heading": "Lưu hoặc sao chép",
  "save.game": "Ván này",
  "save.round": (round) => `Ván ${round}`,
  "save.series": (rounds) => `Cả trận ${rounds} ván`,
  "save.position": "Thế cờ này",
  "save.file": "Lưu tệp",
  "save.picture": "Lưu ảnh",
  "save.copy": "Sao chép",
  "save.copied": "Đã chép",
  "save.copyByHand":
    "Trình duyệt này không cho phép sao chép. Hãy bôi đen đoạn bên dưới rồi tự sao chép.",
  "save.failed": "Không tạo được. Hãy tải lại trang rồi thử lại.",

  "open.heading": "Mở ván cờ",
  "open.lead":
    "Xem lại, hoặc chơi tiếp từ thế cờ bất kỳ. Ván cờ được đọc ngay tại đây, không gửi đi đâu.",
  "open.choose": "Chọn tệp",
  "open.drop": (megabytes) =>
    `Hoặc thả tệp vào đây: PGN, SGF hoặc PSQ, tối đa ${megabytes}\u00a0MB.`,
  "open.paste": "Hoặc dán ván cờ, thế cờ hay danh sách nước đi",
  "open.go": "Mở",
  "open.another": "Mở tệp khác",
  "open.reading": (games) => `Đang đọc… đã được ${games.toLocaleString("vi")} ván.`,
  "open.found": (games) => `Tệp này có ${games.toLocaleString("vi")} ván.`,
  "open.bad": (games) => `${games.toLocaleString("vi")} ván không đọc được.`,
  "open.showBad": "Xem ván lỗi",
  "open.showAll": "Xem tất cả",
  "open.find": "Tìm theo người chơi hoặc ngày",
  "open.none": "Không có ván nào khớp.",
  "open.more": (count) => `Xem thêm (${count})`,
  "open.players": (first, second) => `${first} – ${second}`,
  "open.unnamed": (number) => `Ván ${number}`,
  "open.moves": (moves) => `${moves.toLocaleString("vi")} nước`,

  "fault.too-large": (megabytes) =>
    `Nội dung lớn hơn ${megabytes} MB. Hãy chia nhỏ rồi mở từng phần.`,
  "fault.too-many": (games) =>
    `Nội dung có hơn ${games.toLocaleString("vi")} ván. Hãy chia nhỏ rồi mở từng phần.`,
  "fault.unreadable": "Không đọc được. Hãy tải lại trang rồi thử lại.",
  "fault.game": (game) => `Ván ${game}`,
  "fault.move": (move) => `nước ${move}`,
  "fault.quote": (text) => `“${text}”`,
  "fault.empty": "Không có nội dung nào.",
  "fault.unrecognised": "Đây không phải tệp ván cờ, thế cờ hay danh sách nước đi.",
  "fault.unsupported": "trò chơi, luật hoặc cỡ bàn này không được hỗ trợ.",
  "fault.position": "thế cờ ban đầu không hợp lệ.",
  "fault.setup": "các quân này không thể do hai bên lần lượt đi.",
  "fault.syntax": "đoạn này nằm không đúng chỗ.",
  "fault.truncated": "nội dung bị cắt giữa chừng.",
  "fault.after-end": "phần này nằm sau khi ván đã kết thúc.",
  "fault.too-long": "số nước đi vượt quá giới hạn của một trận.",
  "fault.unreadable-move": "đây không phải nước đi.",
  "fault.illegal-move": "nước này không hợp lệ.",
  "fault.ambiguous-move": "có thể hiểu thành nhiều nước đi.",
  "fault.out-of-turn": "đang là lượt của bên kia.",
};
