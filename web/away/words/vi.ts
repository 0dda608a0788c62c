import type { en } from "./en";

export const vi: typeof en = {
  private: "Link riêng",
  "private.heading": "Link riêng của bạn",
  "private.text":
    "Mở link này trong trình duyệt khác để có mọi trận của bạn ở đó. Hãy lưu link để lấy lại các trận nếu trình duyệt này quên bạn.",
  "private.inMessenger":
    "Bạn đang ở trong ứng dụng chat, nơi có thể không nhớ bạn. Hãy chép link này và mở bằng trình duyệt thường dùng để có các trận của bạn ở đó.",
  "private.warning": "Đây không phải lời mời. Ai mở link này cũng có thể chơi thay bạn.",
  "private.copy": "Chép cho riêng tôi",
  "private.qr": "Mã QR của link riêng",
  "private.leaked": "Người khác đã thấy link này?",
  "private.replace": "Đổi link",
  "private.replace.text":
    "Link cũ sẽ ngừng hoạt động. Các trình duyệt đã dùng link đó vẫn chơi được với tư cách là bạn.",
  "private.replaced": "Đây là link mới. Link cũ không còn hoạt động.",

  "redeem.heading": "Chuyển các trận của bạn về đây?",
  "redeem.text":
    "Đây là link riêng của một người, không phải lời mời. Chỉ tiếp tục nếu link là của bạn: trình duyệt này sẽ chơi với tư cách chủ link, trong cả trận cũ lẫn trận mới.",
  "redeem.yes": "Đúng là của tôi",
  "redeem.no": "Để sau",
  "redeem.partly":
    "Chỉ chuyển được một số trận: một phần của link này đã bị đổi. Hãy lấy lại link từ trình duyệt kia để chuyển nốt.",
  "redeem.not-found":
    "Link này đã bị đổi hoặc bị thiếu một phần. Hãy lấy lại link từ trình duyệt kia.",
  "redeem.paste.heading": "Mở link riêng của bạn",
  "redeem.paste.text":
    "Trong trình duyệt đang có các trận của bạn, chọn Link riêng ở trang chủ. Quét mã QR hoặc dán link vào đây.",
  "redeem.paste.wrong": "Đây không phải link riêng đầy đủ.",
  "redeem.paste.go": "Tiếp tục",
  "redeem.done.heading": "Các trận của bạn đã ở đây",
  "redeem.done.text":
    "Trình duyệt này cũng có sẵn một số trận. Để có cả những trận đó trong trình duyệt kia, hãy mở link này ở đó.",
  "redeem.done.go": "Xem các trận của tôi",

  push: "Thông báo",
  "push.off":
    "Nhận thông báo khi đến lượt bạn, khi đối thủ tham gia hoặc gửi đề nghị, và khi sắp hết giờ. Sẽ không có thông báo lúc bạn đang xem trận.",
  "push.on": "Đã bật thông báo trong trình duyệt này cho mọi trận của bạn.",
  "push.blocked":
    "Trình duyệt đang chặn thông báo từ trang này. Hãy cho phép trong phần cài đặt trang web rồi quay lại.",
  "push.unsupported":
    "Trình duyệt này không gửi được thông báo từ thẻ. Trên iPhone hoặc iPad, bấm Chia sẻ, chọn Thêm vào Màn hình chính, rồi mở Your Move từ đó. Thẻ đang mở vẫn cho biết khi đến lượt bạn.",
  "push.failed":
    "Dịch vụ thông báo của trình duyệt không phản hồi, hoặc không được trang này hỗ trợ.",
  "push.turnOn": "Bật",
  "push.turnOff": "Tắt",
};
