import { useEffect, useState } from "preact/hooks";
import type { Face } from "../games/face";

async function load(face: Face) {
  const [module, guide] = await Promise.all([import("./extras/extras"), face.guide()]);
  return { ...module, guide };
}

type LoadedExtras = Awaited<ReturnType<typeof load>>;

/**
 * The dialogs, tips and sounds, and the moves and chat beside a large board. They are a download
 * of their own, so that the board does not wait for them, and play goes on if they cannot be had.
 */
export function useExtras(face: Face): { loaded?: LoadedExtras; hasFailed?: true } {
  const [extras, setExtras] = useState({});
  useEffect(() => {
    load(face).then(
      (loaded) => setExtras({ loaded }),
      () => setExtras({ hasFailed: true }),
    );
  }, []);
  return extras;
}
