import { pluralsOf } from "#core/language";
import { durationsOf } from "./duration";
import type { Messages } from "./en";

const plural = pluralsOf("uk");
const duration = durationsOf("uk");

export const uk: Messages = {
  friend: "Ваш друг",
  host: "Господар",
  guest: "Гість",

  "push.game": (game, name) => `${game} · ${name}`,
  "push.turn": "Ваш хід",
  "push.invited": (name) => `${name} запрошує вас зіграти`,
  "push.paired": "Турнір розпочався",
  "push.joined": (name) => `${name} уже в грі`,
  "push.offer.draw": (name) => `${name} пропонує нічию`,
  "push.offer.takeback": (name) => `${name} просить повернути хід`,
  "push.offer.restart": (name) => `${name} пропонує почати партію спочатку`,
  "push.offer.rematch": (name) => `${name} хоче зіграти ще`,
  "push.reminder": (hours) => `Ваш хід: у вас ще близько ${plural(hours, { one: "# години", few: "# годин", many: "# годин" })}`,
  "push.reminder.minutes": (minutes) => `Ваш хід: у вас ще близько ${plural(minutes, { one: "# хвилини", few: "# хвилин", many: "# хвилин" })}`,
  "push.closed": "Партію закрито",
  "push.draw": "Нічия",
  "push.won": "Ви перемогли",
  "push.lost": (name) => `Перемога: ${name}`,

  "preview.home": "Грайте з другом у Клон, драконячі шахи чи Каро за посиланням: зараз або впродовж багатьох днів, без реєстрації.",
  "preview.invites": (name, game) => `${name} запрошує вас зіграти в «${game}»`,
  "preview.invited": (game) => `Вас запрошують зіграти в «${game}»`,
  "preview.join": "Відкрийте посилання й натисніть «Грати». Реєстрація не потрібна.",
  "preview.pace.none": "Без годинника: грайте одразу або протягом багатьох днів.",
  "preview.pace.live": (seconds, increment) => `${duration(seconds)} кожному${increment > 0 ? `, плюс ${duration(increment)} за хід` : ""}.`,
  "preview.pace.seconds": (seconds) => `${duration(seconds)} на хід.`,
  "preview.pace.days": (days) => `${plural(days, { one: "# день", few: "# дні", many: "# днів" })} на хід.`,
  "preview.cancelled": "Це запрошення скасовано.",
  "preview.players": (game, host, guest) => `${game}: ${host} і ${guest}`,
  "preview.inPlay": (round, name) => `Триває партія ${round}. Ходить ${name}.`,
  "preview.won": (round, name) => `Партію ${round} завершено. Перемога: ${name}.`,
  "preview.continued": "Цей матч продовжено в новому.",
  "preview.over": (round) => `Партію ${round} завершено.`,
  "preview.room": (members: number) => `Кімната для гри в Клон, драконячі шахи й Каро: ${plural(members, { one: "# учасник", few: "# учасники", many: "# учасників" })}. Щоб приєднатися, досить імені. Реєстрація не потрібна.`,

  "clone.title.clone": "Клон",
  "clone.title.short": "Клон, ближній бій",
  "clone.title.ataxx": "Ataxx",
  "chess.title.dragon": "Драконячі шахи",
  "chess.title.classic": "Класичні шахи",
  "caro.title": "Каро",
};
