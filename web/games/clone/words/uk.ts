import type { en } from "./en";

export const uk: typeof en = {
  "title.clone": "Клон",
  "title.short": "Клон, ближній бій",
  "title.ataxx": "Ataxx",
  tagline: "Копіюйте, стрибайте й робіть чужі фішки своїми.",
  summary: (reach) =>
    `Копіюйте фішку в сусідню клітинку або стрибайте на дві. Фішки суперника ${reach === 1 ? "поруч із нею" : "в межах двох клітинок від неї"} стають вашими. Перемагає той, у кого їх більше.`,
  "option.preset": "Гра",
  "option.preset.short": "Ближній бій",
  "option.size": "Дошка",
  "option.size.value": (size) => `${size}×${size}`,
  "option.reach": "Радіус захоплення фішок",
  "option.reach.1": "1 клітинка",
  "option.reach.2": "2 клітинки",
  "side.0": "сині",
  "side.1": "червоні",
  "piece.0": "синя фішка",
  "piece.1": "червона фішка",
  hole: "дірка",
  "target.copy": "копія сюди",
  "target.jump": "стрибок сюди",
  count: (blue, red) => `Синіх: ${blue}, червоних: ${red}.`,
  "ending.wipeout": "Залишився тільки один колір.",
  "ending.board-full": "Доступних клітинок більше немає.",
  "ending.fifty-moves": "По п’ятдесят ходів без копіювання.",
};
