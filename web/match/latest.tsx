import { faComment, faListOl } from "@fortawesome/free-solid-svg-icons";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { endsPair, moveTextOf, numberedMove } from "../analysis/numbering";
import { Icon } from "../ui/button";
import type { ScreenProps } from "./controls";
import { nameOf } from "./model";
import { textOf } from "./reactions";

const PLIES = 4;
/** As in the style sheet. */
const ROW_REMS = 2.25;

/** The last moves and the last line of chat, in whatever room is left under the panel. */
export function Latest({ model, controls }: ScreenProps) {
  const { line, match } = model;
  const room = useRef<HTMLDivElement>(null);
  const [rowCount, setRowCount] = useState(0);
  useLayoutEffect(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const observer = new ResizeObserver(([entry]) =>
      setRowCount(Math.floor((entry?.contentRect.height ?? 0) / rem / ROW_REMS)),
    );
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  const moves = line
    .slice(1)
    .slice(-PLIES)
    .map((node, at) =>
      at > 0 && endsPair(line, node) ? moveTextOf(node) : numberedMove(line, node),
    );
  // The panel shows what is unread.
  const said = controls.conversation.unread.length === 0 && match.chat.at(-1);
  const rows = [
    moves.length > 0 && (
      <button key="moves" type="button" onClick={() => (controls.dialog.value = "moves")}>
        <Icon shape={faListOl} />
        <bdi>
          {moves.slice(0, -1).join(" ")} <b>{moves.at(-1)}</b>
        </bdi>
      </button>
    ),
    said && (
      <button key="chat" type="button" onClick={controls.openChat}>
        <Icon shape={faComment} />
        <b>{nameOf(model, said.seat)}</b> <bdi>{textOf(said)}</bdi>
      </button>
    ),
  ];
  return (
    <div ref={room} class="latest">
      {rows.filter(Boolean).slice(0, rowCount)}
    </div>
  );
}
