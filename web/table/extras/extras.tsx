// The way into the table's second download.

import type { Guide } from "../../games/face";
import { hasDrawer, type TableProps } from "../controls";
import { Drawer } from "./drawer";
import { Narration } from "./narration";
import { OpenSheet } from "./sheets";

export { HintArrow, HintButton } from "./hint";
export { ReviewLink } from "./review-link";
export { Tips } from "./tips";

export function Extras(props: TableProps & { guide: Guide }) {
  const { situation, controls } = props;
  return (
    <>
      <Narration {...props} />
      {hasDrawer(situation, controls) && <Drawer {...props} />}
      <OpenSheet key={controls.sheet.value} {...props} />
    </>
  );
}
