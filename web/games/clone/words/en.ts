export const en = {
  "title.clone": "Clone",
  "title.short": "Clone, short reach",
  "title.ataxx": "Ataxx",
  tagline: "Copy, jump, and turn their pieces into yours.",
  summary: (reach: number) =>
    `Copy a piece to the next cell, or jump two cells. Enemy pieces ${
      reach === 1 ? "touching" : "within two cells of"
    } where it lands become yours. Most pieces wins.`,
  "option.preset": "Game",
  "option.preset.short": "Short reach",
  "option.size": "Board",
  "option.size.value": (size: number) => `${size}×${size}`,
  "option.reach": "Pieces change colour within",
  "option.reach.1": "One cell",
  "option.reach.2": "Two cells",
  "side.0": "blue",
  "side.1": "red",
  "piece.0": "blue",
  "piece.1": "red",
  hole: "hole",
  "target.copy": "copy here",
  "target.jump": "jump here",
  count: (blue: number, red: number) => `${blue} blue, ${red} red.`,
  "ending.wipeout": "One colour is gone.",
  "ending.board-full": "No cell is left to take.",
  "ending.fifty-moves": "Fifty moves each without a copy.",
};
