import { pluralsOf } from "#core/language";
import { durationsOf } from "./duration";
import type { Messages } from "./en";

const plural = pluralsOf("ru");
const duration = durationsOf("ru");

export const ru: Messages = {
  friend: "Ваш друг",
  host: "Хозяин",
  guest: "Гость",

  "push.game": (game, name) => `${game} · ${name}`,
  "push.turn": "Ваш ход",
  "push.invited": (name) => `${name} приглашает вас сыграть`,
  "push.paired": "Турнир начался",
  "push.joined": (name) => `${name} уже в игре`,
  "push.offer.draw": (name) => `${name} предлагает ничью`,
  "push.offer.takeback": (name) => `${name} просит вернуть ход`,
  "push.offer.restart": (name) => `${name} предлагает начать партию заново`,
  "push.offer.rematch": (name) => `${name} хочет сыграть ещё`,
  "push.reminder": (hours) => `Ваш ход: осталось около ${plural(hours, { one: "# часа", few: "# часов", many: "# часов" })}`,
  "push.reminder.minutes": (minutes) => `Ваш ход: осталось около ${plural(minutes, { one: "# минуты", few: "# минут", many: "# минут" })}`,
  "push.closed": "Партия закрыта",
  "push.draw": "Ничья",
  "push.won": "Вы победили",
  "push.lost": (name) => `Победа: ${name}`,

  "preview.home": "Играйте с другом в Клон, драконьи шахматы или Каро по ссылке: сейчас или много дней подряд, без регистрации.",
  "preview.invites": (name, game) => `${name} приглашает вас сыграть в «${game}»`,
  "preview.invited": (game) => `Вас приглашают сыграть в «${game}»`,
  "preview.join": "Откройте ссылку и нажмите «Играть». Регистрация не нужна.",
  "preview.pace.none": "Без часов: играйте сразу или хоть много дней.",
  "preview.pace.live": (seconds, increment) => `${duration(seconds)} каждому${increment > 0 ? `, плюс ${duration(increment)} за ход` : ""}.`,
  "preview.pace.seconds": (seconds) => `${duration(seconds)} на ход.`,
  "preview.pace.days": (days) => `${plural(days, { one: "# день", few: "# дня", many: "# дней" })} на ход.`,
  "preview.cancelled": "Это приглашение отменено.",
  "preview.players": (game, host, guest) => `${game}: ${host} и ${guest}`,
  "preview.inPlay": (round, name) => `Идёт партия ${round}. Ходит ${name}.`,
  "preview.won": (round, name) => `Партия ${round} окончена. Победа: ${name}.`,
  "preview.continued": "Этот матч продолжен в новом.",
  "preview.over": (round) => `Партия ${round} окончена.`,
  "preview.room": (members: number) => `Комната для игры в Клон, драконьи шахматы и Каро: ${plural(members, { one: "# участник", few: "# участника", many: "# участников" })}. Чтобы войти, достаточно имени. Регистрация не нужна.`,

  "clone.title.clone": "Клон",
  "clone.title.short": "Клон, ближний бой",
  "clone.title.ataxx": "Ataxx",
  "chess.title.dragon": "Драконьи шахматы",
  "chess.title.classic": "Классические шахматы",
  "caro.title": "Каро",
};
