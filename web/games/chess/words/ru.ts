import type { en } from "./en";

const KINDS = {
  p: "Пешка",
  n: "Конь",
  b: "Слон",
  r: "Ладья",
  q: "Ферзь",
  d: "Дракон",
  k: "Король",
};
const MASCULINE = ["белый", "чёрный"] as const;
const FEMININE = ["белая", "чёрная"] as const;

export const ru: typeof en = {
  "title.dragon": "Драконьи шахматы",
  "title.classic": "Классические шахматы",
  "tagline.dragon": "Шахматы на доске побольше, по два дракона у каждого.",
  "tagline.classic": "Знакомая игра на обычной доске.",
  "summary.dragon":
    "Шахматы на доске 10×10. Дракон ходит как слон или конь, а первый ход пешки — до трёх полей. Мат — победа.",
  "summary.classic":
    "Обычная игра на доске 8×8. Мат — победа. Повторение позиции и правило пятидесяти ходов дают ничью автоматически.",
  "option.variant": "Игра",
  "option.variant.dragon": "Драконьи, 10×10",
  "option.variant.classic": "Классика, 8×8",
  "side.0": "белые",
  "side.1": "чёрные",
  kind: (kind) => KINDS[kind],
  piece: (side, kind) =>
    `${(kind === "p" || kind === "r" ? FEMININE : MASCULINE)[side]} ${KINDS[kind].toLowerCase()}`,
  "target.move": "ход сюда",
  "target.capture": "взятие",
  "target.castle": "рокировка",
  check: "Шах!",
  "ending.checkmate": "Мат.",
  "ending.stalemate": "Пат: нет ни ходов, ни шаха.",
  "ending.insufficient-material": "Для мата не хватает фигур у обеих сторон.",
  "ending.fifty-moves": "По пятьдесят ходов без взятий и ходов пешками.",
  "ending.repetition": "Позиция повторилась трижды.",
};
