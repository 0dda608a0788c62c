// The way into the table's second download.

import { useLayoutEffect } from "preact/hooks";
import type { Guide } from "../../games/face";
import { isSwitchingLanguage } from "../../i18n/language-choice";
import { hasDrawer, type TableProps } from "../controls";
import { isInvitee } from "../situation";
import { Drawer } from "./drawer";
import { Narration } from "./narration";
import { OpenSheet } from "./sheets";

export { HintArrow, HintButton } from "./hint";
export { ReviewLink } from "./review-link";
export { Tips } from "./tips";

export function Extras(props: TableProps & { guide: Guide }) {
  const { situation, controls } = props;
  useLayoutEffect(() => {
    // The switch has drawn the table afresh, without the dialog that it was made in.
    if (isSwitchingLanguage()) controls.sheet.value = isInvitee(situation) ? "help" : "menu";
  }, []);
  return (
    <>
      <Narration {...props} />
      {hasDrawer(situation, controls) && <Drawer {...props} />}
      <OpenSheet key={controls.sheet.value} {...props} />
    </>
  );
}
