import { HOLE } from "#core/games/clone/board";

/** Blue is a plain round face. Red has a cat's ears and eyes, to differ without colour too. */
export function Piece({ letter }: { letter: string }) {
  return (
    <svg viewBox="0 0 100 100" class="clone-piece" data-letter={letter} aria-hidden="true">
      {letter === HOLE && <rect class="hole" x="7" y="7" width="86" height="86" rx="12" />}
      {letter === "x" && <Blue />}
      {letter === "o" && <Red />}
    </svg>
  );
}

function Blue() {
  return (
    <>
      <ellipse class="shade" cx="50" cy="56" rx="39" ry="38" />
      <circle class="skin" cx="50" cy="50" r="38" />
      <path class="shine" d="M25 32A31 31 0 0 1 44 20" />
      <circle class="eye" cx="36" cy="48" r="11" />
      <circle class="eye" cx="64" cy="48" r="11" />
      <circle class="pupil" cx="37.5" cy="49" r="5.5" />
      <circle class="pupil" cx="62.5" cy="49" r="5.5" />
      <path class="mouth" d="M41 69Q50 76 59 69" />
    </>
  );
}

function Red() {
  return (
    <>
      <ellipse class="shade" cx="50" cy="58" rx="39" ry="36" />
      <path class="skin" d="M15 40L14 9L38 19A37 35 0 0 1 62 19L86 9L85 40A37.5 36 0 1 1 15 40Z" />
      <path class="shine" d="M21 31L20.5 19L29 22.5" />
      <ellipse class="eye" cx="35" cy="49" rx="11.5" ry="9" transform="rotate(14 35 49)" />
      <ellipse class="eye" cx="65" cy="49" rx="11.5" ry="9" transform="rotate(-14 65 49)" />
      <ellipse class="pupil" cx="36.5" cy="49.5" rx="4.5" ry="6.5" />
      <ellipse class="pupil" cx="63.5" cy="49.5" rx="4.5" ry="6.5" />
      <path class="mouth" d="M40 70Q45 75 50 70Q55 75 60 70" />
    </>
  );
}
