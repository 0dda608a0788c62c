import { faFileArrowDown, faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useState } from "preact/hooks";
import { firstMarkOf } from "#core/match/view";
import { dataUrlOf, saveFile, shareFile } from "../browser/saving";
import { newFileWorker } from "../files/background";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { type DialogProps, orientationOf } from "./controls";
import { headlineOf, reasonOf } from "./status";

/** The last position, to pass on. It is drawn first, since a browser shares only straight after a press. */
export function Picture({ model, controls, onClose }: DialogProps) {
  const { game, match, reached } = model;
  const [picture, setPicture] = useState<{ file: File; url: string } | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const worker = newFileWorker();
    const scene = game.scene(reached.state, reached.last);
    const { isFlipped } = orientationOf(model, controls);
    const request = {
      game: match.game,
      size: game.size,
      scene,
      firstMark: firstMarkOf(match),
      isFlipped,
    };
    worker
      .run((tasks) => tasks.draw(request))
      .then(async (drawn) => {
        const file = new File([drawn], `${match.game}.png`, { type: drawn.type });
        setPicture({ file, url: await dataUrlOf(file) });
      })
      .catch(() => setHasFailed(true));
    return () => worker.stop();
  }, []);

  const caption = `${game.title}. ${headlineOf(model)}. ${match.outcome ? reasonOf(model, model, match.outcome) : ""}`;
  return (
    <Dialog heading={t("result.picture")} kind="saving" onClose={onClose}>
      <div aria-busy={!picture && !hasFailed}>
        <img src={picture?.url} alt={picture ? caption : ""} width="280" />
      </div>
      <ErrorMessage error={hasFailed ? "not-made" : null} />
      <Fresh class="buttons">
        <Button
          icon={faFileArrowDown}
          disabled={!picture}
          onClick={() => picture && saveFile(picture.file, null)}
        >
          {t("app.save")}
        </Button>
        {"share" in navigator && (
          <Button
            look="primary"
            icon={faShareNodes}
            disabled={!picture}
            onClick={() => picture && shareFile(picture.file, caption)}
          >
            {t("invite.share")}
          </Button>
        )}
      </Fresh>
    </Dialog>
  );
}
