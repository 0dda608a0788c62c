import type { LessonStep } from "../lesson-step";

export const lesson: readonly LessonStep[] = [
  { name: "clone.copy", answers: "b9 a9 b10 i1 i2 j2" },
  {
    name: "clone.jump",
    start: "9o/10/10/10/10/4x5/10/10/10/9o x",
    answers: "e5g7 e5g6 e5g5 e5g4 e5g3 e5f3 e5e3 e5d3 e5c3 e5c4 e5c5 e5c6 e5c7 e5d7 e5e7 e5f7",
  },
  {
    name: "clone.turn",
    start: "9o/10/10/10/6o3/10/3x6/10/10/10 x",
    answers: "e5 e4 d4e6 d4f4 d4f5 d4f6",
  },
  { name: "clone.many", start: "10/10/4o2o2/1o4o3/10/7o2/3x6/10/10/10 x", answers: "d4f6" },
  { name: "clone.gain", start: "1o8/10/10/3x3o2/6o3/10/4x5/7o2/10/10 x", answers: "f5" },
  { name: "clone.wipeout", start: "10/4o5/8o1/10/2x7/5x1o2/3x6/2xx6/5x4/10 x", answers: "f5g7" },
  {
    name: "clone.full",
    start:
      "oooooooooo/xooooooooo/xxoooooooo/xxxxoooooo/xxxxx1oooo/xxxxxxoooo/xxxxxxoooo/xxxxxxxooo/xxxxxxxooo/xxxxxxxxoo x",
    answers: "f6",
  },
];
