// The dialog in which the computer thinks longer about one position and lists its best moves.

import "./best-moves.css";
import { useEffect, useState } from "preact/hooks";
import { type MoveNode, movesTo } from "#core/games/move-tree";
import type { Candidate, Ranking } from "../engine/searcher";
import { engineErrorOf, newEngine } from "../games/computer";
import { t } from "../locales";
import { Dialog } from "../ui/dialog";
import { TapGuard } from "../ui/tap-guard";
import { describeOutlook, percent } from "./descriptions";
import { forSide } from "./judgement";
import { moveTextOf } from "./numbering";
import type { ReviewProps } from "./review-model";
import { nodesAfter } from "./suggested-line";

const COUNT = 3;
const THINKING_MS = 3000;

/** Results are cached so that the reader can compare the lines without waiting again. */
const cache = new WeakMap<MoveNode, Ranking>();

/**
 * The search gets a Web Worker of its own, so that it does not wait behind the review's analysis
 * and stops when the dialog closes. Its result corrects that analysis before the list is shown.
 */
function useCandidates({ record, setupMoves, cursor, analysis }: ReviewProps) {
  const { game, options, start } = record;
  const { shown, linePly, isInSideline } = cursor;
  const cached = cache.get(shown);
  // A proof that has come since can have overturned the result.
  const isCurrent =
    cached?.appraisal === (isInSideline ? analysis.aside : analysis.appraisals[linePly]);
  const [candidates, setCandidates] = useState(isCurrent ? cached?.candidates : undefined);
  const [error, setError] = useState<ReviewProps["analysis"]["error"]>(null);
  useEffect(() => {
    if (candidates) return;
    const engine = newEngine(game);
    const round = { options, start, moves: [...setupMoves, ...movesTo(shown)] };
    const sequel = isInSideline
      ? {}
      : { move: record.moves[linePly], proof: analysis.appraisals[linePly + 1]?.proof };
    engine
      .run((tasks) => tasks.bestMoves(round, sequel, COUNT, THINKING_MS))
      .then(async (found) => {
        cache.set(shown, found);
        await analysis.correct(shown, found.appraisal);
        setCandidates(found.candidates);
      })
      .catch((cause) => setError(engineErrorOf(cause)));
    return () => engine.stop();
  }, []);
  return { candidates, error } as const;
}

export function BestMoves(props: ReviewProps & { onClose(): void }) {
  const { game, tree, cursor, onClose } = props;
  const { candidates, error } = useCandidates(props);
  const { side } = cursor.shown.state;

  function choice({ move, share, line }: Candidate) {
    const nodes = nodesAfter(tree, cursor.shown, line);
    const [first = "", ...rest] = nodes.map(moveTextOf);
    const text = `${t("review.why.expected", first)} ${describeOutlook(props, forSide(side, share))}`;
    return (
      <li key={move}>
        <button
          type="button"
          class="button"
          onClick={() => {
            cursor.enter({ nodes, text });
            onClose();
          }}
        >
          <b>{first}</b> <b>{percent(share)}</b> <span>{rest.join(" ")}</span>
        </button>
      </li>
    );
  }

  return (
    <Dialog heading={t("review.best.heading")} kind="best-moves" onClose={onClose}>
      <p class={error ? "error" : "hint"} role="status">
        {error
          ? t(`review.errors.${error}`)
          : candidates
            ? t("review.best.share", game.sides[side].name)
            : t("review.best.thinking")}
      </p>
      {candidates ? (
        <TapGuard>
          <ol>{candidates.map(choice)}</ol>
        </TapGuard>
      ) : (
        !error && <progress aria-label={t("review.best.thinking")} />
      )}
    </Dialog>
  );
}
