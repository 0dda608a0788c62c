export const en = {
  title: (game: string) => `Lesson: ${game}`,
  progress: (number: number, count: number) => `${number} of ${count}`,
  show: "Show me",
  shown: "It is marked on the board.",
  skip: "Skip",
  next: "Next",
  again: "Again",
  right: "Yes!",
  wrong: "Not quite.",
  toMatch: "Back to the match",
  ready: "You are ready to play",

  // `text` is said before a move, `hint` after a wrong one, and `done` after a right one.
  steps: {
    "clone.copy": {
      task: "Copy a piece",
      text: "You are blue. Pick one of your pieces, then a plus next to it.",
      hint: "That was a jump. To copy, go to a plus, just one cell away.",
      done: "The piece stays, and its copy joins it. Now you have three.",
    },
    "clone.jump": {
      task: "Now jump",
      text: "Pick your piece, then a ring, two cells away.",
      hint: "That was a copy. The rings are one cell further out.",
      done: "A jump goes further, but it leaves its cell empty.",
    },
    "clone.turn": {
      task: "Turn a red piece",
      text: "Land within two cells of a red piece, and it becomes yours.",
      hint: "That is too far away. Land at most two cells from a red piece.",
      done: "It is blue now, until red turns it back.",
    },
    "clone.many": {
      task: "Turn four at once",
      text: "Every red piece within two cells changes colour. Find the cell that reaches four.",
      hint: "Look for a jump into the middle of the red group.",
      done: "One move, and four pieces have changed sides.",
    },
    "clone.gain": {
      task: "Gain the most",
      text: "Turn three red pieces, and get a new piece as well.",
      hint: "Only a copy adds a piece. Which plus is near all three?",
      done: "When a copy turns as many as a jump, it gains one more.",
    },
    "clone.wipeout": {
      task: "Leave no red",
      text: "Turn all three red pieces with one move.",
      hint: "Find the cell that is two away from each of them.",
      done: "When one colour is gone, the other wins.",
    },
    "clone.full": {
      task: "Fill the board",
      text: "Red is ahead, but one cell is left. Take it, and end the game.",
      hint: "A jump leaves another cell empty. Copy a piece that is next to it.",
      done: "The board is full, so more pieces wins: 62 to 38.",
    },
    "chess.slide": {
      task: "Take the rook",
      text: "You are white. Your new piece is the dragon, and it slides like a bishop.",
      hint: "Pick the dragon, and follow its long diagonal to the rook.",
      done: "It goes any distance along a clear diagonal.",
    },
    "chess.leap": {
      task: "Take the queen",
      text: "Your pawns block every diagonal. But the dragon also leaps like a knight.",
      hint: "Leap with the dragon: two cells up, and one to the side.",
      done: "On every move, it is a bishop or a knight, as you choose.",
    },
    "chess.fork": {
      task: "Attack two at once",
      text: "Give check with the dragon, and attack the rook in the same move.",
      hint: "Find a cell on the king’s diagonal, a knight’s leap from the rook.",
      done: "The king must step away, and then the rook is yours.",
    },
    "chess.pawn": {
      task: "Take a triple step",
      text: "A pawn’s first move is up to three cells. Send any pawn all three.",
      hint: "Pick a pawn, and move it to the fifth rank.",
      done: "From now on, that pawn goes one cell at a time.",
    },
    "chess.passant": {
      task: "Take en passant",
      text: "A black pawn has just rushed past yours. Take it on a cell that it passed over.",
      hint: "Move your front pawn diagonally, to e8.",
      done: "It works on any cell that was passed, but only straight away.",
    },
    "chess.castle": {
      task: "Castle",
      text: "Here a castling king goes three cells. Move it towards either rook.",
      hint: "Pick the king, then the third cell to its left or right.",
      done: "The king is sheltered, and the rook has landed beside it.",
    },
    "chess.mate": {
      task: "Give checkmate",
      text: "A dragon can mate a king in the corner with no help. Find the move.",
      hint: "Check along the diagonal, with one cell between the dragon and the king.",
      done: "It checks as a bishop, and guards both ways out as a knight.",
    },
    "caro.five": {
      task: "Make five in a row",
      text: "You are X. Five in a row wins: across, down or diagonally.",
      hint: "Your four marks lie on a diagonal. Mark its free end.",
      done: "Five in a row, and the game is yours.",
    },
    "caro.four": {
      task: "Block the four",
      text: "O has four in a row, and will win on the next move.",
      hint: "O would make five. Mark the free end of that row.",
      done: "A four must be blocked at once, unless you can make five.",
    },
    "caro.gap": {
      task: "Mind the gap",
      text: "O is one move from five again. Can you see where?",
      hint: "Look down the column of O’s: one cell is missing.",
      done: "A four with a gap is just as dangerous.",
    },
    "caro.open": {
      task: "Make an open four",
      text: "Your three is open: both its ends are free. Make it four.",
      hint: "Add a mark at either end of your three, with no gap.",
      done: "O can block only one end, and you win at the other.",
    },
    "caro.three": {
      task: "Block the open three",
      text: "Now O has an open three. Stop it before it is an open four.",
      hint: "O would make an open four. Mark a cell right at the end of the three.",
      done: "With one end closed, it can only become a four that you can block.",
    },
    "caro.threes": {
      task: "Make two threes",
      text: "Find the one mark that makes two open threes at once.",
      hint: "Look where your pair across meets your pair going down.",
      done: "O can block only one. The other becomes an open four.",
    },
    "caro.both": {
      task: "A four and a three",
      text: "One mark makes a four and an open three together. Find it.",
      hint: "Lengthen your three, on the cell that is in line with your upright pair.",
      done: "O must block the four, and then your three wins.",
    },
  },
};

export type LessonWords = typeof en;
export type StepName = keyof LessonWords["steps"];
