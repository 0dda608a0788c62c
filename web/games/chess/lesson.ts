import type { LessonStep } from "../lesson-step";

export const lesson: readonly LessonStep[] = [
  { name: "chess.slide", start: "2k7/10/7r2/10/10/10/10/2D7/10/5K4 w", answers: "c3h8" },
  { name: "chess.leap", start: "2k7/10/10/10/5q4/3P1P4/4D5/3P1P4/10/5K4 w", answers: "e4f6" },
  { name: "chess.fork", start: "5k4/10/r9/10/10/4D5/10/10/10/5K4 w", answers: "e5c7" },
  { name: "chess.pawn", answers: "e2e5 a2a5 b2b5 c2c5 d2d5 f2f5 g2g5 h2h5 i2i5 j2j5" },
  {
    name: "chess.passant",
    start: "7k2/4p1pp2/10/3P6/10/10/10/10/6PP2/5K4 b",
    moves: "e9e6",
    answers: "d7e8",
  },
  {
    name: "chess.castle",
    start: "r4k3r/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/R4K3R w KQkq",
    answers: "f1i1 f1c1",
  },
  { name: "chess.mate", start: "9k/10/10/5D4/10/10/10/10/10/5K4 w", answers: "f7h8" },
];
