// A position that stands bare on its line: FEN, or EPD with its operations.

/** No sound position is this long, and cutting one keeps it cheap to refuse. */
export const LONGEST_POSITION = 1000;

/** What comes after a position on its line: its moves, a comment, or a forum's closing mark. */
const END = /[\r\n{`<]|\[\/|\s(?:moves|\d+\.)/;
/** A field is never a word of letters, but for Black's castling rights. */
const FIRST_OPERATION = /;|\s(?![kq]+\b)(?:[a-z_]{2,}(?![^\s;])|[cv]\d ")/;

/** `text` begins with the position. `length` is how much of it was read. */
export function parsePositionLine(text: string): {
  position: string;
  remark: string;
  length: number;
} {
  const [line = ""] = text.split(END, 1);
  const cut = line.search(FIRST_OPERATION);
  if (cut < 0) return { position: line, remark: "", length: line.length };

  // An operation's text may hold anything, so they run to the end of the line.
  const [remark = ""] = text.slice(cut).split(/[\r\n]|\[\//, 1);
  const fields = line.slice(0, cut).trim();
  const operand = (opcode: string) => new RegExp(`\\b${opcode} (\\d+)`).exec(remark)?.[1];
  const lacksCounters = fields.split(/\s+/).length === 4 && /\D$|[a-j]\d+$/.test(fields);
  return {
    position: lacksCounters ? `${fields} ${operand("hmvc") ?? 0} ${operand("fmvn") ?? 1}` : fields,
    remark: remark.replace(/^;/, ""),
    length: cut + remark.length,
  };
}
