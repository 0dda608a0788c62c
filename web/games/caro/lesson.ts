import type { LessonStep } from "../lesson-step";

export const lesson: readonly LessonStep[] = [
  { name: "caro.five", moves: "f6 g6 g7 f5 e5 d4 h8 e7", answers: "i9" },
  { name: "caro.four", moves: "f6 f7 g6 g7 g8 e7 d7 h7", answers: "i7" },
  { name: "caro.gap", moves: "f5 g5 h7 g7 e7 g8 g9 g4", answers: "g6" },
  { name: "caro.open", moves: "f6 f7 g6 g5 e6 e8", answers: "h6 d6" },
  { name: "caro.three", moves: "f6 g6 g7 f7 e6 h5", answers: "e8 i4" },
  { name: "caro.threes", moves: "f6 e5 g7 h8 e6 f7 g8 d8", answers: "g6" },
  { name: "caro.both", moves: "f5 g6 g5 f4 e5 d5 h6 f7 h7 i8", answers: "h5" },
];
