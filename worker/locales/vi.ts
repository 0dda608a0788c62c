import { durationsOf } from "./duration";
import type { Messages } from "./en";

const duration = durationsOf("vi");

export const vi: Messages = {
  friend: "Đối thủ",
  host: "Chủ bàn",
  guest: "Khách",

  "push.game": (game, name) => `${game} với ${name}`,
  "push.turn": "Đến lượt bạn",
  "push.invited": (name) => `${name} mời bạn chơi`,
  "push.paired": "Giải đấu đã bắt đầu",
  "push.joined": (name) => `${name} đã tham gia`,
  "push.offer.draw": (name) => `${name} xin hòa`,
  "push.offer.takeback": (name) => `${name} xin đi lại`,
  "push.offer.restart": (name) => `${name} xin bắt đầu lại ván`,
  "push.offer.rematch": (name) => `${name} muốn chơi ván nữa`,
  "push.reminder": (hours) => `Đến lượt bạn: còn khoảng ${hours.toLocaleString("vi")} giờ`,
  "push.reminder.minutes": (minutes) => `Đến lượt bạn: còn khoảng ${minutes.toLocaleString("vi")} phút`,
  "push.closed": "Ván đã bị đóng",
  "push.draw": "Ván hòa",
  "push.won": "Bạn đã thắng",
  "push.lost": (name) => `${name} đã thắng`,

  "preview.home": "Chơi Clone, cờ vua rồng hoặc cờ caro với bạn bè chỉ bằng một liên kết: chơi ngay hoặc qua nhiều ngày, không cần tài khoản.",
  "preview.invites": (name, game) => `${name} mời bạn chơi ${game}`,
  "preview.invited": (game) => `Bạn được mời chơi ${game}`,
  "preview.join": "Mở link rồi bấm Tham gia. Không cần tài khoản.",
  "preview.pace.none": "Không tính giờ: chơi ngay hoặc trong nhiều ngày.",
  "preview.pace.live": (seconds, increment) => `Mỗi bên ${duration(seconds)}${increment > 0 ? `, cộng ${duration(increment)} mỗi nước` : ""}.`,
  "preview.pace.seconds": (seconds) => `${duration(seconds)} mỗi nước.`,
  "preview.pace.days": (days) => `${days} ngày mỗi nước.`,
  "preview.cancelled": "Lời mời này đã bị hủy.",
  "preview.players": (game, host, guest) => `${game}: ${host} và ${guest}`,
  "preview.inPlay": (round, name) => `Ván ${round} đang diễn ra: đến lượt ${name}.`,
  "preview.won": (round, name) => `Ván ${round} đã kết thúc: ${name} thắng.`,
  "preview.continued": "Trận này đã chuyển sang trận mới.",
  "preview.over": (round) => `Ván ${round} đã kết thúc.`,
  "preview.room": (members: number) => `Phòng chơi Clone, cờ vua rồng và cờ caro, có ${members} thành viên. Chỉ cần nhập tên để tham gia, không cần tài khoản.`,

  "clone.title.clone": "Clone",
  "clone.title.short": "Clone, tầm gần",
  "clone.title.ataxx": "Ataxx",
  "chess.title.dragon": "Cờ vua rồng",
  "chess.title.classic": "Cờ vua",
  "caro.title": "Cờ caro",
};
