import type { en } from "./en";

const KINDS = { p: "Пішак", n: "Кінь", b: "Слон", r: "Тура", q: "Ферзь", d: "Дракон", k: "Король" };
const MASCULINE = ["білий", "чорний"] as const;
const FEMININE = ["біла", "чорна"] as const;

export const uk: typeof en = {
  "title.dragon": "Драконячі шахи",
  "title.classic": "Класичні шахи",
  "tagline.dragon": "Шахи на більшій дошці, по два дракони в кожного.",
  "tagline.classic": "Знайома гра на звичайній дошці.",
  "summary.dragon":
    "Шахи на дошці 10×10. Дракон ходить як слон або кінь, а перший хід пішака — до трьох полів. Мат — перемога.",
  "summary.classic":
    "Звичайна гра на дошці 8×8. Мат — перемога. Повторення позиції та правило п’ятдесяти ходів дають нічию автоматично.",
  "option.variant": "Гра",
  "option.variant.dragon": "Драконячі, 10×10",
  "option.variant.classic": "Класичні, 8×8",
  "side.0": "білі",
  "side.1": "чорні",
  kind: (kind) => KINDS[kind],
  piece: (side, kind) =>
    `${(kind === "r" ? FEMININE : MASCULINE)[side]} ${KINDS[kind].toLowerCase()}`,
  "target.move": "хід сюди",
  "target.capture": "взяття",
  "target.castle": "рокіровка",
  check: "Шах!",
  "ending.checkmate": "Мат.",
  "ending.stalemate": "Пат: немає ні ходів, ні шаха.",
  "ending.insufficient-material": "Для мату бракує фігур в обох сторін.",
  "ending.fifty-moves": "По п’ятдесят ходів без взяття й ходу пішаком.",
  "ending.repetition": "Позиція повторилася тричі.",
};
