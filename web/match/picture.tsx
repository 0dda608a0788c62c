import { faFileArrowDown, faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useState } from "preact/hooks";
import { firstMarkOf } from "#core/match/view";
import { SEATS } from "#core/sides";
import { dataUrlOf, saveFile, shareFile } from "../browser/saving";
import { newFileWorker } from "../files/background";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { pointsOf } from "../ui/format";
import { Fresh } from "../ui/fresh";
import { type DialogProps, orientationOf } from "./controls";
import { nameOf } from "./model";
import { headlineOf, reasonOf } from "./status";

/** The board, with lines of words under it. */
async function captioned(board: Blob, lines: readonly string[]): Promise<Blob> {
  const image = await createImageBitmap(board);
  const { width, height } = image;
  const leading = width / 14;
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: height + leading * (lines.length + 0.6),
  });
  const pen = canvas.getContext("2d");
  if (!pen) return board;
  pen.fillStyle = "#fffcf6";
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(image, 0, 0);
  Object.assign(pen, {
    fillStyle: "#2c241c",
    textAlign: "center",
    font: `600 ${leading * 0.6}px Georgia, serif`,
  });
  for (const [row, line] of lines.entries())
    pen.fillText(line, width / 2, height + leading * (row + 1), width * 0.94);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? board)));
}

/** The last position, to pass on. It is drawn first, since a browser shares only straight after a press. */
export function Picture({ model, controls, onClose }: DialogProps) {
  const { game, match, reached } = model;
  const [picture, setPicture] = useState<{ file: File; url: string } | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const outcome = `${headlineOf(model)}. ${match.outcome ? reasonOf(model, model, match.outcome) : ""}`;
  const [host, guest] = SEATS.map((seat) => nameOf(model, seat));
  const score = SEATS.map((seat) => pointsOf(match.score, seat)).join("–");
  const lines = [`${game.title}: ${host} ${score} ${guest}`, outcome];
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
        const file = new File([await captioned(drawn, lines)], `${match.game}.png`, {
          type: "image/png",
        });
        setPicture({ file, url: await dataUrlOf(file) });
      })
      .catch(() => setHasFailed(true));
    return () => worker.stop();
  }, []);

  const caption = `${game.title}. ${outcome}`;
  return (
    <Dialog heading={t("result.picture")} kind="saving" onClose={onClose}>
      <div class="captioned" aria-busy={!picture && !hasFailed}>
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
