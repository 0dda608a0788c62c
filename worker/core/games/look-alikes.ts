// A move that is typed on a Cyrillic or Greek keyboard looks right, but has other letters.

const LOOK_ALIKES = "асԁеһіјкорѕхοχАВСЕНІЈКМОРЅТХΒΚΝΟ";
const LATIN = "acdehijkopsxoxABCEHIJKMOPSTXBKNO";

/** The text that a reader takes it for. Full-width letters and digits become plain ones too. */
export function inLatin(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[^ -~]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);
}
