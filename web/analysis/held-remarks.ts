import { useRef } from "preact/hooks";
import type { Findings, Remark } from "./analyser";

/**
 * Returns the remarks to show. Those on the moves into and out of the reader's ply stay as they
 * were shown `before`, until the reader moves on or asks the computer to think longer.
 */
export function withHeldRemarks(
  { remarks, corrected }: Pick<Findings, "remarks" | "corrected">,
  before: readonly Remark[],
  readersPly: number,
): Remark[] {
  const held = before.filter(
    ({ ply }) => (ply === readersPly || ply === readersPly - 1) && !corrected.includes(ply),
  );
  const others = remarks.filter(({ ply }) => !held.some((remark) => remark.ply === ply));
  return [...held, ...others].sort((a, b) => a.ply - b.ply);
}

export function useHeldRemarks(findings: Findings, readersPly: number): readonly Remark[] {
  const shown = useRef<readonly Remark[]>([]);
  shown.current = withHeldRemarks(findings, shown.current, readersPly);
  return shown.current;
}
