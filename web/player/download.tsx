// All the reader's games and chat, online and on this device, as one zip.

import { faFileZipper } from "@fortawesome/free-solid-svg-icons";
import { signal } from "@preact/signals";
import { isInvitation, type ListedMatch } from "#core/match/listing";
import { saveFile } from "../browser/saving";
import { newFileWorker } from "../files/background";
import type { NamedText } from "../files/zip";
import { t } from "../locales";
import { type Answer, fetchFile, request } from "../session/api";
import { patiently } from "../session/backoff";
import { matchesOnDevice, seriesOf } from "../session/device-store";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { chatText, fetchWholeChat } from "./chat-file";

const AT_ONCE = 4;

type Download =
  | { readonly state: "idle" | "empty" }
  | { readonly state: "failed"; readonly error: ErrorCode }
  | { readonly state: "fetching"; readonly done: number; readonly total: number }
  | { readonly state: "saved" | "unsaved"; readonly zip: File; readonly total: number };

const download = signal<Download>({ state: "idle" });

/** Kept until the zip is made, so that a second try goes on from where the first stopped. */
const fetched = new Map<string, NamedText | null>();

export const isDownloading = (): boolean => download.value.state === "fetching";

async function downloadAll(): Promise<Download> {
  download.value = { state: "fetching", done: 0, total: 0 };
  const online = await fetchOnline();
  if (typeof online === "string") return { state: "failed", error: online };

  const worker = newFileWorker();
  try {
    const written = matchesOnDevice().map(async (record) => ({
      ...(await worker.run((tasks) => tasks.write(seriesOf(record)))),
      chat: chatText(
        record.chat,
        (seat) => record.match.seats[seat]?.name || t("seat.default.shared", seat + 1),
      ),
    }));
    const files = [...online, ...(await Promise.all(written))];
    if (files.length === 0) return { state: "empty" };
    const name = `your-move-${new Date().toISOString().slice(0, "YYYY-MM-DD".length)}.zip`;
    const bytes = await worker.run((tasks) => tasks.zip(files));
    fetched.clear();
    return await save(new File([bytes], name, { type: "application/zip" }), files.length);
  } catch {
    return { state: "failed", error: "not-made" };
  } finally {
    worker.stop();
  }
}

async function fetchOnline(): Promise<NamedText[] | ErrorCode> {
  const list = await request<{ matches: ListedMatch[] }>("GET", "/api/me/matches?optional");
  if (!list.ok) return list.error;
  let error: ErrorCode | null = null;
  const matches = list.value.matches.filter((match) => !isInvitation(match));
  const waiting = [...matches];
  const files: NamedText[] = [];
  async function fetchEach() {
    for (let match = waiting.pop(); match && !error; match = waiting.pop()) {
      const { id, changedAt } = match;
      const version = `${id} ${changedAt}`;
      if (!fetched.has(version)) {
        const answer = await fetchMatch(match);
        // An invitation that no one joined may have expired just now.
        if (answer.ok || answer.error === "not-found")
          fetched.set(version, answer.ok ? answer.value : null);
        else error = answer.error;
      }
      const file = fetched.get(version);
      if (file) files.push(file);
      download.value = { state: "fetching", done: files.length, total: matches.length };
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchEach));
  return error ?? files;
}

async function fetchMatch({
  id,
  you,
  opponent,
  opponentErased,
}: ListedMatch): Promise<Answer<NamedText>> {
  const file = await patiently(() => fetchFile(id));
  if (!file.ok) return file;
  const lines = await fetchWholeChat(id);
  if (!lines.ok) return lines;
  const theirs = opponent || t(opponentErased ? "seat.erased" : "seat.friend");
  const chat = chatText(lines.value, (seat) => (seat === you ? t("seat.default.you") : theirs));
  return { ok: true, value: { ...file.value, chat } };
}

const save = async (zip: File, total: number): Promise<Download> => ({
  state: (await saveFile(zip, null)) ? "saved" : "unsaved",
  zip,
  total,
});

export function DownloadAll() {
  const now = download.value;
  // A chat app's share sheet opens only straight after a press.
  async function press() {
    download.value = await (now.state === "unsaved" ? save(now.zip, now.total) : downloadAll());
  }
  return (
    <>
      <Button icon={faFileZipper} disabled={isDownloading()} onClick={press}>
        {t("download.go")}
      </Button>
      {now.state === "fetching" && (
        <label>
          <span>
            {now.total > 0 ? t("download.progress", now.done, now.total) : t("download.starting")}
          </span>
          <progress value={now.done} max={now.total || 1} />
        </label>
      )}
      {(now.state === "empty" || now.state === "unsaved" || now.state === "saved") && (
        <p class="hint" role="status">
          {now.state === "saved" ? t("download.saved", now.total) : t(`download.${now.state}`)}
        </p>
      )}
      <ErrorMessage error={now.state === "failed" ? now.error : null} />
    </>
  );
}
