import { useMemo } from "preact/hooks";
import type { MoveNode } from "#core/games/move-tree";
import { Board } from "../board/board";
import type { Selection } from "../board/selection";
import type { Presenter } from "../games/view";
import { t } from "../locales";

/** The moves to point out, by how they look. */
export interface Arrows {
  readonly worse?: string | false;
  readonly better?: string | false | null;
}

interface Props {
  readonly game: Presenter;
  readonly node: MoveNode;
  readonly isFlipped: boolean;
  readonly selection: Selection;
  readonly arrows: Arrows;
  readonly isUnsent?: boolean;
  /** The last move's motion plays again when this changes. */
  readonly replays?: number;
}

/** The board at a node of the move tree, in a match and in a review alike. */
export function PositionBoard({ game, node, arrows, replays, isUnsent = false, ...board }: Props) {
  const { state, last } = node;
  const scene = useMemo(() => game.scene(state, last), [game, node]);
  return (
    <Board
      {...board}
      label={t("board.label", game.title)}
      art={game}
      scene={scene}
      move={last?.move}
      showing={`${last?.before.position} ${last?.move} ${replays}`}
      isUnsent={isUnsent}
      arrows={(["worse", "better"] as const).flatMap((look) => {
        const gesture =
          arrows[look] && game.picks(state).gestures.find(({ move }) => move === arrows[look]);
        return gesture ? { gesture, look } : [];
      })}
    />
  );
}
