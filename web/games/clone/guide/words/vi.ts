import type { en } from "./en";

export const vi: typeof en = {
  "move.heading": "Nhân bản hoặc nhảy",
  "move.text":
    "Chọn một quân. Đi vào dấu cộng ở cách một ô, quân sẽ nhân bản sang đó. Đi vào vòng tròn ở cách hai ô, quân sẽ nhảy đến và bỏ trống ô cũ.",
  "reach.heading": "Đổi màu quân đối phương",
  "reach.text": (reach) =>
    `Mọi quân đối phương ${reach === 1 ? "nằm sát" : "trong phạm vi hai ô quanh"} ô bạn vừa đến sẽ đổi màu.`,
  "after.heading": "Sau nước đi đó",
  "after.text":
    "Các quân ấy là của bạn, cho đến khi bị đổi màu lại. Số quân hiện bên cạnh tên mỗi người.",
  "endings.heading": "Kết thúc ván",
  "endings.text":
    "Ai hết nước đi thì mất lượt. Khi không còn ô nào để chiếm hoặc một bên hết quân, ai nhiều quân hơn thì thắng. Mỗi bên đi 50 nước mà không nhân bản thì hòa.",

  "say.copy": (side, to) => `${side} nhân bản sang ${to}.`,
  "say.jump": (side, from, to) => `${side} nhảy từ ${from} đến ${to}.`,
  "say.turns": (count, cells) => `Đổi màu ${count} quân: ${cells}.`,
};
