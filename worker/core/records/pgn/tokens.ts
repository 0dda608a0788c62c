// PGN's words, as people and programs really write them. No character is looked at more than a
// few times, whatever the text.

export type Token =
  | { readonly kind: "tag"; readonly name: string; readonly text: string }
  | {
      readonly kind: "position" | "number" | "move" | "result" | "(" | ")" | "stray" | "unclosed";
      readonly text: string;
    };

// Some DOS programs end a file with Ctrl-Z.
// biome-ignore lint/suspicious/noControlCharactersInRegex: that is the character
const SPACE = /[\s,.…\x1a]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const WORD = /[^\s,{}()[\];$]+/y;
const NUMBER = /[1-9]\d{0,8}(?:\.|(?=[\s…]|$))/y;
const GLYPH = /\$\d+/y;
const TAG_OPENING = /\[[ \t]*(\w+)[ \t]*"/y;
const TAG_CLOSING = /"[ \t]*\]/y;
/** A line of tags shows that a comment was never closed, and must not swallow the next game. */
const COMMENT_END = /\}|(?=[\r\n]\[\w{1,40} ")/g;

const RESULT = /^(?:1-0|0-1|1\/2(?:-1\/2)?|½(?:-½)?|\*)$/;
const REMARK = /^(?:[!?+#=±∓∞⩲⩱]+|[+=-]\/?[+=]|[+=]\/?-|e\.?p\.?)$/;
const PLACEMENT = /^[\w-]{1,40}(?:\/[\w-]{1,40}){4}/;
/** What frames a position and its moves in a command to an engine. */
const FRAMING = /^(?:position|startpos|fen:?|moves)$/i;
const LONGEST_WORD = 40;
/** No sound position is this long, and cutting one keeps it cheap to refuse. */
export const LONGEST_POSITION = 1000;

/** Comments, glyphs and remarks are left out. */
export class Tokens {
  private at = 0;

  constructor(private readonly text: string) {}

  next(): Token | null {
    for (this.take(SPACE); this.at < this.text.length; this.take(SPACE)) {
      const token = this.read();
      if (token) return token;
    }
    return null;
  }

  private read(): Token | null {
    const character = this.text.charAt(this.at);
    switch (character) {
      case "[":
        return this.readTag();
      case "{":
        return this.skipComment();
      case ";":
      case "%":
        if (character === "%" && !this.isAtLineStart()) break;
        this.take(REST_OF_LINE);
        return null;
      case "(":
      case ")":
        this.at++;
        return { kind: character, text: character };
      case "$":
        if (this.take(GLYPH)) return null;
    }
    const number = this.take(NUMBER);
    return number ? { kind: "number", text: number } : this.readWord();
  }

  private readWord(): Token | null {
    const word = this.take(WORD);
    if (!word) return { kind: "stray", text: this.text.charAt(this.at++) };
    if (PLACEMENT.test(word)) return this.readPosition(word);
    if (word.length > LONGEST_WORD) return { kind: "move", text: word };

    const text = word.replace(/[‐-―−]/g, "-");
    if (RESULT.test(text)) return { kind: "result", text };
    if (REMARK.test(text) || FRAMING.test(text)) return null;
    return { kind: "move", text: text.replace(/[!?.]+$/, "") };
  }

  /** It runs to the end of its line, or to its moves. */
  private readPosition(placement: string): Token {
    const ahead = this.text.slice(this.at, this.at + LONGEST_POSITION);
    const fields = ahead.split(/[\r\n;{]|\s(?:moves|\d+\.)/, 1)[0] ?? "";
    this.at += fields.length;
    return { kind: "position", text: placement + fields };
  }

  /** A quote ends the value only before the bracket, since many programs do not escape them. */
  private readTag(): Token {
    const { text } = this;
    const from = this.at;
    const opening = this.take(TAG_OPENING);
    const valueFrom = this.at;
    while (opening && this.at < text.length && !this.isAtLineEnd()) {
      const valueTo = this.at;
      if (text[valueTo] === '"' && this.take(TAG_CLOSING)) {
        const name = opening.slice(1, -1).trim().toLowerCase();
        return {
          kind: "tag",
          name,
          text: text.slice(valueFrom, valueTo).replace(/\\(["\\])/g, "$1"),
        };
      }
      this.at++;
      if (text[valueTo] === "\\" && !this.isAtLineEnd()) this.at++;
    }
    this.take(REST_OF_LINE);
    return { kind: this.at < text.length ? "stray" : "unclosed", text: text.slice(from, this.at) };
  }

  private skipComment(): Token | null {
    COMMENT_END.lastIndex = this.at;
    const end = COMMENT_END.exec(this.text);
    this.at = end ? COMMENT_END.lastIndex : this.text.length;
    return end?.[0] ? null : { kind: "unclosed", text: "{" };
  }

  private isAtLineStart(): boolean {
    return this.at === 0 || "\r\n".includes(this.text.charAt(this.at - 1));
  }

  private isAtLineEnd(): boolean {
    return "\r\n".includes(this.text.charAt(this.at));
  }

  /** Steps over what a sticky pattern matches here, and returns it. */
  private take(pattern: RegExp): string {
    const from = this.at;
    pattern.lastIndex = from;
    if (pattern.test(this.text)) this.at = pattern.lastIndex;
    return this.text.slice(from, this.at);
  }
}
