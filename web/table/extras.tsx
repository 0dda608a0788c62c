import { useEffect, useState } from "preact/hooks";
import type { Presenter } from "../games/face";
import type { TableProps } from "./controls";

async function load(game: Presenter) {
  const [module, lessons] = await Promise.all([import("./sheets/sheets"), game.lessons()]);
  return { ...module, lessons };
}

export type LoadedExtras = Awaited<ReturnType<typeof load>>;

/**
 * The dialogs, the tips, and the moves and chat beside a large board. They are a download of
 * their own, so that the board does not wait for them, and play goes on if they cannot be had.
 */
export function useExtras(game: Presenter): { loaded?: LoadedExtras; hasFailed?: true } {
  const [extras, setExtras] = useState({});
  useEffect(() => {
    load(game).then(
      (loaded) => setExtras({ loaded }),
      () => setExtras({ hasFailed: true }),
    );
  }, []);
  return extras;
}

export function Extras({ situation, controls }: TableProps) {
  const { sheet, isRoomy, extras } = controls;
  const { loaded } = extras;
  if (!loaded) return null;
  return (
    <>
      {isRoomy && situation.match.seats[1] && (
        <loaded.Drawer situation={situation} controls={controls} />
      )}
      <loaded.OpenSheet
        key={sheet.value}
        lessons={loaded.lessons}
        situation={situation}
        controls={controls}
      />
    </>
  );
}
