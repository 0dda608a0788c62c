// The rooms that the reader belongs to, as home lists them.

import "./rooms.css";
import { faPlus, faUsers } from "@fortawesome/free-solid-svg-icons";
import { signal } from "@preact/signals";
import type { ListedRoom } from "#core/room/members";
import { jsonSlot } from "../browser/storage";
import { t } from "../locales";
import { request } from "../session/api";
import { Icon } from "../ui/button";
import { NEW_ROOM_PATH, roomPath } from "../ui/paths";

const kept = jsonSlot<readonly ListedRoom[]>("localStorage", "rooms.v1");
const found = kept.read();

export const myRooms = signal<readonly ListedRoom[]>(Array.isArray(found) ? found : []);

function adoptRooms(rooms: readonly ListedRoom[]): void {
  myRooms.value = rooms;
  kept.write(rooms.length > 0 ? rooms : null);
}

export async function refreshRooms(): Promise<void> {
  const answer = await request<{ rooms: ListedRoom[] }>("GET", "/api/me/rooms?optional");
  if (answer.ok) adoptRooms(answer.value.rooms);
}

export function RoomList() {
  return (
    <section class="rooms">
      <h2>{t("rooms.heading")}</h2>
      {myRooms.value.length === 0 && <p>{t("rooms.lead")}</p>}
      <ul>
        {myRooms.value.map(({ id, title }) => (
          <li key={id}>
            <a class="button" href={roomPath(id)}>
              <Icon shape={faUsers} />
              <bdi>{title}</bdi>
            </a>
          </li>
        ))}
        <li>
          <a class={myRooms.value.length > 0 ? "button quiet" : "button"} href={NEW_ROOM_PATH}>
            <Icon shape={faPlus} />
            {t("rooms.make")}
          </a>
        </li>
      </ul>
    </section>
  );
}
