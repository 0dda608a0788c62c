import { pluralsOf } from "../../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("ru");
const MARKS = { one: "# знак", few: "# знака", many: "# знаков" };

export const ru: typeof en = {
  title: "Каро",
  tagline: "Пять в ряд, ручкой на листке в клетку.",
  "summary.freestyle":
    "По очереди ставьте знаки в пустые клетки. Выигрывают пять и больше в ряд: по горизонтали, вертикали или диагонали.",
  "summary.exact":
    "По очереди ставьте знаки в пустые клетки. Выигрывают ровно пять в ряд, в любом направлении. Шесть и больше — нет.",
  "summary.blocked":
    "По очереди ставьте знаки в пустые клетки. Выигрывают пять в ряд, если соперник не закрыл оба конца. Шесть выигрывают всегда.",
  "option.size": "Доска",
  "option.size.value": (size) => `${size}×${size}`,
  "option.rule": "Что выигрывает",
  "option.rule.freestyle": "Пять и больше",
  "option.rule.exact": "Ровно пять",
  "option.rule.blocked": "Незакрытые пять",
  "mark.0": "X",
  "mark.1": "O",
  "line.too-long": (length) => `${plural(length, MARKS)} в ряд — не победа: нужно ровно пять.`,
  "line.blocked": "Эта пятёрка не выигрывает: она закрыта с обоих концов.",
  "ending.five": "Пять в ряд.",
  "ending.longer": (length) => `${plural(length, MARKS)} в ряд: больше пяти — тоже победа.`,
  "ending.board-full": "Доска заполнена.",
};
