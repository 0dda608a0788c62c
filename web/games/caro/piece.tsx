const STROKES: Readonly<Record<string, readonly string[]>> = {
  x: ["M26 25Q48 46 75 76", "M75 23Q52 46 25 76"],
  // It ends a little past where it began, as a hand's circle does.
  o: ["M55 22C35 20 21 34 22 52C23 70 37 79 52 78C69 77 79 63 78 47C77 33 65 23 46 25"],
};

export function Piece({ letter }: { letter: string }) {
  return (
    <svg viewBox="0 0 100 100" class="caro-piece" data-letter={letter} aria-hidden="true">
      {STROKES[letter]?.map((path) => (
        <path key={path} d={path} pathLength={1} />
      ))}
    </svg>
  );
}
