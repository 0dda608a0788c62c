import type { en } from "./en";

export const ru: typeof en = {
  "title.clone": "Клон",
  "title.short": "Клон, ближний бой",
  "title.ataxx": "Ataxx",
  tagline: "Копируйте, прыгайте и делайте чужие фишки своими.",
  summary: (reach) =>
    `Копируйте фишку в соседнюю клетку или прыгайте на две. Фишки соперника ${reach === 1 ? "рядом с ней" : "в пределах двух клеток от неё"} становятся вашими. Побеждает тот, у кого их больше.`,
  "option.preset": "Игра",
  "option.preset.short": "Ближний бой",
  "option.size": "Доска",
  "option.size.value": (size) => `${size}×${size}`,
  "option.reach": "Радиус захвата фишек",
  "option.reach.1": "1 клетка",
  "option.reach.2": "2 клетки",
  "side.0": "синие",
  "side.1": "красные",
  "piece.0": "синяя фишка",
  "piece.1": "красная фишка",
  hole: "дыра",
  "target.copy": "копия сюда",
  "target.jump": "прыжок сюда",
  count: (blue, red) => `Синих: ${blue}, красных: ${red}.`,
  "ending.wipeout": "Остался только один цвет.",
  "ending.board-full": "Доступных клеток больше нет.",
  "ending.fifty-moves": "По пятьдесят ходов без копирования.",
};
