import { pluralsOf } from "../../../../worker/core/language";
import type { en } from "./en";

const plural = pluralsOf("uk");
const MARKS = { one: "# знак", few: "# знаки", many: "# знаків" };

export const uk: typeof en = {
  title: "Каро",
  tagline: "П’ять у ряд, ручкою на аркуші в клітинку.",
  "summary.freestyle":
    "По черзі ставте знаки в порожні клітинки. Виграють п’ять чи більше в ряд: по горизонталі, вертикалі або діагоналі.",
  "summary.exact":
    "По черзі ставте знаки в порожні клітинки. Виграють рівно п’ять у ряд, у будь-якому напрямку. Шість і більше — ні.",
  "summary.blocked":
    "По черзі ставте знаки в порожні клітинки. Виграють п’ять у ряд, якщо суперник не закрив обидва кінці. Шість виграють завжди.",
  "option.size": "Дошка",
  "option.size.value": (size) => `${size}×${size}`,
  "option.rule": "Що виграє",
  "option.rule.freestyle": "П’ять і більше",
  "option.rule.exact": "Рівно п’ять",
  "option.rule.blocked": "Незакриті п’ять",
  "mark.0": "X",
  "mark.1": "O",
  "line.too-long": (length) =>
    `${plural(length, MARKS)} у ряд — не перемога: потрібно рівно п’ять.`,
  "line.blocked": "Ця п’ятірка не виграє: її закрито з обох кінців.",
  "ending.five": "П’ять у ряд.",
  "ending.longer": (length) => `${plural(length, MARKS)} у ряд: понад п’ять — теж перемога.`,
  "ending.board-full": "Дошку заповнено.",
};
