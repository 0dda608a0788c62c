import { faCheck, faCopy, faFileArrowDown, faImage } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MoveNode } from "#core/games/move-tree";
import type { GameRecord } from "#core/games/record";
import { Mark } from "#core/sides";
import { dataUrlOf, saveFile } from "../browser/saving";
import type { Presenter } from "../games/view";
import { t } from "../locales";
import type { Answer } from "../session/api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { useSharing } from "../ui/sharing";
import { newFileWorker } from "./background";
import type { FileTasks } from "./worker";

type GameFile = ReturnType<FileTasks["write"]>;

interface Props {
  readonly game: Presenter;
  readonly record: GameRecord;
  readonly series: { readonly rounds: number; fetch(): Promise<Answer<GameRecord[]>> } | null;
  /** Of the match's files on the server, if it is there. */
  readonly address?: string;
  readonly shown: MoveNode;
  readonly isFlipped: boolean;
  onClose(): void;
}

/** What the browser had no way to save, shown so that it can be copied or held down. */
type Unsaved = { readonly text: string } | { readonly picture: string };

export function SaveDialog(props: Props) {
  const { game, record, series, address, shown, isFlipped, onClose } = props;
  const { firstMark = Mark.X } = record;
  const writer = useMemo(newFileWorker, []);
  const write = (records: GameRecord[]) => writer.run((tasks) => tasks.write(records));
  const [file, setFile] = useState<GameFile | null>(null);
  const [error, setError] = useState<ErrorCode | null>(null);
  const [isFetching, setIsFetching] = useState(false);
  const [unsaved, setUnsaved] = useState<Unsaved | null>(null);
  const fail = () => setError("not-made");
  useEffect(() => () => writer.stop(), []);
  // Made ahead, since a browser allows copying only straight after a press.
  useEffect(() => void write([record]).then(setFile, fail), [JSON.stringify(record)]);

  async function saveText({ text, mediaType, name }: GameFile, round: number | string | null) {
    const made = new File([text], name, { type: mediaType });
    setUnsaved(
      (await saveFile(made, address ? `${address}?round=${round}` : null)) ? null : { text },
    );
  }

  async function saveSeries() {
    setIsFetching(true);
    const answer = await series?.fetch();
    setError(answer?.ok === false ? answer.error : null);
    if (answer?.ok) await write(answer.value).then((all) => saveText(all, "all"), fail);
    setIsFetching(false);
  }

  function savePicture() {
    const scene = game.scene(shown.state, shown.last);
    const name = `${file?.name.replace(/\.\w+$/, "") ?? record.game}.png`;
    const request = { game: record.game, size: game.size, scene, firstMark, isFlipped };
    writer
      .run((tasks) => tasks.draw(request))
      .then(async (picture) => {
        const wasSaved = await saveFile(new File([picture], name, { type: picture.type }), null);
        setUnsaved(wasSaved ? null : { picture: await dataUrlOf(picture) });
      }, fail);
  }

  return (
    <Dialog heading={t("save.heading")} kind="saving" onClose={onClose}>
      <Part
        label={series && record.round ? t("moves.round", record.round) : t("save.game")}
        text={file?.text}
      >
        <Button
          icon={faFileArrowDown}
          disabled={!file}
          onClick={() => file && saveText(file, record.round)}
        >
          {t("save.file")}
        </Button>
      </Part>
      {series && (
        <fieldset>
          <legend>{t("save.series", series.rounds)}</legend>
          <div class="buttons">
            <Button icon={faFileArrowDown} disabled={isFetching} onClick={saveSeries}>
              {t("save.file")}
            </Button>
          </div>
        </fieldset>
      )}
      <Part label={t("save.position")} text={shown.state.position}>
        <Button icon={faImage} onClick={savePicture}>
          {t("save.picture")}
        </Button>
      </Part>
      {unsaved && <Shown unsaved={unsaved} />}
      <ErrorMessage error={error} />
    </Dialog>
  );
}

function Shown({ unsaved }: { unsaved: Unsaved }) {
  return (
    <div ref={(element) => element?.scrollIntoView({ block: "nearest" })} role="status">
      <p class="hint">{t("text" in unsaved ? "save.noFiles" : "save.noPictures")}</p>
      {"text" in unsaved ? (
        <textarea
          class="field"
          rows={4}
          readOnly
          aria-label={t("save.game")}
          value={unsaved.text}
        />
      ) : (
        <img src={unsaved.picture} alt={t("save.position")} width="240" />
      )}
    </div>
  );
}

/** One thing, which can be copied as `text` besides. */
function Part({
  label,
  text,
  children,
}: {
  label: string;
  text?: string;
  children: ComponentChildren;
}) {
  const { copying, copy } = useSharing();
  const isCopied = copying === "copied";
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="buttons">
        {children}
        <Button
          icon={isCopied ? faCheck : faCopy}
          aria-live="polite"
          disabled={!text}
          onClick={() => copy(text ?? "")}
        >
          {t(isCopied ? "app.copied" : "save.copy")}
        </Button>
      </div>
      {copying === "failed" && (
        <label>
          <span class="hint">{t("save.copyByHand")}</span>
          <textarea class="field" rows={3} readOnly value={text} />
        </label>
      )}
    </fieldset>
  );
}
