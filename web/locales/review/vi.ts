import type { ReviewWords } from "./en";

const KINDS = { p: "tốt", n: "mã", b: "tượng", r: "xe", q: "hậu", d: "rồng", k: "vua" };

export const vi: ReviewWords = {
  title: (game) => `Xem lại: ${game}`,
  working: "Đang phân tích ván cờ…",
  after: (move) => `Sau nước ${move}`,
  wouldPlay: (move) => `Máy sẽ đi ${move}.`,
  point: (number, count) => `Bước ngoặt ${number}/${count}`,
  aside: (move) => `Đang thử ${move}`,
  variation: (move) => `Biến: ${move}`,
  event: (name) => `Giải: ${name}`,
  lostNotes: "Liên kết này không chứa được lời bình và các biến của ván cờ, nên chúng không được hiển thị hay lưu lại.",
  accuracy: (first, second) => `Độ chính xác: ${first}, ${second}.`,

  broken: {
    heading: "Không mở được bản xem lại này",
    text: "Link bị thiếu hoặc đã bị sửa. Hãy xin lại link, hoặc mở tệp của ván cờ.",
  },

  errors: {
    "engine-missing": "Máy không khởi động được. Bạn vẫn có thể xem từng nước và thử nước khác.",
    "engine-failed": "Máy gặp lỗi ở ván này. Bạn vẫn có thể xem lại từng nước và thử nước khác.",
  },

  graph: {
    label: "Ưu thế qua từng nước đi",
    at: (move, outlook) => `Nước ${move}. ${outlook}`,
  },

  outlook: {
    level: "Thế cờ cân bằng.",
    better: (name) => `${name} có ưu thế.`,
    winning: (name) => `${name} đang thắng thế.`,
    yoursBetter: "Bạn có ưu thế.",
    yoursWinning: "Bạn đang thắng thế.",
  },

  start: {
    points: (count) => `Ván này có ${count.toLocaleString("vi")} bước ngoặt.`,
    try: "Hãy đi thử một nước.",
    none: "Không bên nào mắc sai lầm đáng kể.",
  },

  judged: {
    slip: (move) => `${move} là nước sơ suất.`,
    mistake: (move) => `${move} là sai lầm.`,
    blunder: (move) => `${move} là sai lầm nặng.`,
    better: (move) => `Nên đi ${move}.`,
    show: "Xem nước hay hơn",
  },

  sign: {
    slip: "sơ suất",
    mistake: "sai lầm",
    blunder: "sai lầm nặng",
  },

  tool: {
    point: "Bước ngoặt",
    playOn: "Chơi tiếp",
  },

  playOn: {
    heading: "Chơi tiếp từ đây",
    next: (side) => `${side}, đi trước`,
    computer: "Chơi với máy",
    who: "Với bạn bè",
    anyone: "Bất kỳ ai, bằng link",
    friend: "Gửi cho bạn bè",
  },

  why: {
    named: (move, reason) => `Nước ${move} ${reason}.`,
    unnamed: (reason) => `Nước này ${reason}.`,
    unknown: "Máy không có lời giải thích đơn giản.",
    show: "Xem vì sao",
    showExpected: "Xem nước đáp",
    expected: (move) => `Biến của máy sau ${move}.`,
  },

  guide: {
    at: (move, number, count) => `${move} (${number}/${count})`,
    next: "Nước tiếp",
    leave: "Thoát biến này",
  },

  best: {
    open: "Nghĩ kỹ hơn",
    heading: "Các nước hay nhất",
    thinking: "Máy đang nghĩ…",
    share: (side) => `Mỗi con số là cơ hội thắng của bên đi (${side}), hòa tính một nửa.`,
  },

  reasons: {
    "chess.allowsMate": (moves) => `để bị chiếu hết sau ${moves} nước`,
    "chess.missesMate": (moves) => `bỏ lỡ chiếu hết sau ${moves} nước`,
    "chess.stalemate": () => "làm đối phương hết nước đi, nên hòa",
    "chess.allowsDraw": () => "để ván cờ kết thúc hòa",
    "chess.hangs": (kind) => `để ${KINDS[kind]} bị ăn`,
    "chess.allowsFork": (one, other) => `để bị bắt đôi ${KINDS[one]} và ${KINDS[other]}`,
    "chess.pin": (kind) => `làm mất ${KINDS[kind]} vì bị ghim`,
    "chess.skewer": (kind) => `làm mất ${KINDS[kind]} vì đòn xiên`,
    "chess.discovery": (kind) => `làm mất ${KINDS[kind]} vì đòn tấn công mở`,
    "chess.allowsPromotion": () => "để tốt đối phương phong cấp",
    "chess.loses": (kind) => `làm mất ${KINDS[kind]}`,
    "chess.trades": (lost, won) => `đổi ${KINDS[lost]} chỉ lấy ${KINDS[won]}`,
    "chess.losesPoints": (points) => `làm thiệt ${points} điểm quân`,
    "chess.costsLater": (points) => `làm thiệt ${points} điểm theo biến của máy`,
    "chess.losesCastling": () => "làm mất quyền nhập thành",
    "chess.losesTime": (kind) => `làm mất nhịp, vì ${KINDS[kind]} bị đuổi`,
    "chess.missesFork": (one, other) => `bỏ lỡ đòn bắt đôi ${KINDS[one]} và ${KINDS[other]}`,
    "chess.missesPiece": (kind) => `bỏ lỡ cơ hội ăn ${KINDS[kind]}`,
    "chess.missesPoints": (points) => `bỏ lỡ cơ hội lời ${points} điểm quân`,

    "caro.allowsFive": () => "không chặn hàng bốn",
    "caro.allowsOpenFour": () => "không chặn hàng ba mở",
    "caro.allowsDoubleFour": () => "để đối phương tạo hai hàng bốn",
    "caro.allowsFourThree": () => "để đối phương tạo nước bốn-ba",
    "caro.allowsDoubleThree": () => "để đối phương tạo hai hàng ba",
    "caro.allowsWin": () => "thua vì một chuỗi nước ép",
    "caro.allowsThree": () => "để đối phương tạo hàng ba mở",
    "caro.allowsDoubleTwo": () => "để đối phương tạo cùng lúc hai hàng hai mở",
    "caro.missesFive": () => "bỏ lỡ năm quân liền nhau",
    "caro.missesOpenFour": () => "bỏ lỡ hàng bốn mở",
    "caro.missesDoubleFour": () => "bỏ lỡ hai hàng bốn cùng lúc",
    "caro.missesFourThree": () => "bỏ lỡ nước bốn-ba",
    "caro.missesDoubleThree": () => "bỏ lỡ hai hàng ba cùng lúc",
    "caro.missesWin": () => "bỏ lỡ chuỗi nước ép để thắng",
    "caro.missesThree": () => "bỏ lỡ hàng ba mở",
    "caro.missesDoubleTwo": () => "bỏ lỡ nước tạo cùng lúc hai hàng hai mở",
    "caro.missesTwo": () => "bỏ lỡ hàng hai mở",
    "caro.wastesFour": () => "phí một hàng bốn, vì bị chặn ngay",
    "caro.strays": () => "ở xa tất cả các quân khác",

    "clone.endsBehind": () => "kết thúc ván khi đang ít quân hơn",
    "clone.allowsWipeout": () => "để mọi quân bị đổi màu",
    "clone.allowsWin": (moves) => `thua trong vòng ${moves} nước`,
    "clone.missesWin": (moves) => `bỏ lỡ cơ hội thắng sau ${moves} nước`,
    "clone.opensHole": (lost) => `để hở một ô, làm mất ${lost} quân`,
    "clone.exposes": (lost, cell) => `làm mất ${lost} quân vì nước vào ${cell}`,
    "clone.missesCapture": (offered) => `bỏ lỡ cơ hội đổi màu ${offered} quân`,
    "clone.turnsFewer": (turned, offered) => `chỉ đổi màu ${turned} quân thay vì ${offered}`,
    "clone.jumps": () => "chỉ nhảy, còn nhân bản thì thêm quân",
    "clone.losesExchange": (lost, won) => `làm mất ${lost} quân, chỉ lấy lại ${won}`,
    "clone.losesOutright": (lost) => `làm mất ${lost} quân, không lấy lại được`,
  },
};
