import { useLayoutEffect, useMemo } from "preact/hooks";
import { language, t } from "../locales";
import { ROOM_WORDS } from "../locales/room";
import { RoomConnection } from "../room/connection";
import { RoomScreen } from "../room/screen";
import { loadGames } from "../room/terms";
import { useLoaded } from "../ui/hooks";
import { Message } from "../ui/page";
import { HomeLink, LoadingPage } from "./message";

export default function RoomPage({ id = "" }: { id?: string }) {
  const connection = useMemo(() => new RoomConnection(id), [id]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  const words = useLoaded(ROOM_WORDS[language.value]);
  const games = useLoaded(loadGames);
  const [view, state] = [connection.view.value, connection.state.value];

  if (!words || !games || (!view && state === "connecting")) return <LoadingPage />;
  if (view && state !== "missing")
    return <RoomScreen key={id} room={{ view, words, games, connection }} />;
  const message =
    state === "missing"
      ? words.missing
      : { heading: words.unreachable, text: t("unreachable.text") };
  return (
    <Message {...message}>
      <HomeLink />
    </Message>
  );
}
