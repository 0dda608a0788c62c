import { language, t } from "../locales";
import { ROOM_WORDS } from "../locales/room";
import { NewRoomForm } from "../room/new-room-form";
import { useLoaded } from "../ui/hooks";
import { Sheet } from "../ui/page";
import { LoadingPage } from "./message";

export default function NewRoomPage() {
  const words = useLoaded(ROOM_WORDS[language.value]);
  if (!words) return <LoadingPage />;
  return (
    <Sheet kind="new-room" heading={t("rooms.make")}>
      <p>{words.makeLead}</p>
      <NewRoomForm words={words} />
    </Sheet>
  );
}
