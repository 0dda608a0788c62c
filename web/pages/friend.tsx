import "../player/player.css";
import "./friend.css";
import type { GameId } from "#core/games/registry";
import type { Friend, Tally } from "#core/player/friends";
import { useGame } from "../games/registry";
import { t } from "../locales";
import { BlockButton, UnblockButton } from "../player/blocking";
import { nameOfFriend, PlayAgain } from "../player/friend-list";
import { friendsState, myFriends } from "../player/friends";
import { ListError, Rows } from "../player/match-list";
import { listError, usePages } from "../player/matches";
import { onlineRow } from "../player/rows";
import { usePlayerUpkeep } from "../player/upkeep";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { Message, Sheet } from "../ui/page";
import { anotherGamePath } from "../ui/paths";
import { HomeLink, LoadingPage } from "./message";

export default function FriendPage({ id }: { id: string }) {
  usePlayerUpkeep();
  const together = usePages({ friend: id });
  const friend = myFriends.value.find((known) => known.id === id);
  if (!friend) return <NoFriend />;

  const blocking = !friend.blocked && (
    <BlockButton id={friend.id} name={friend.name} look="quiet" />
  );
  return (
    <Sheet kind="friend-page" heading={nameOfFriend(friend)} aside={blocking}>
      <ListError />
      <Fresh key={friend.blocked}>
        {friend.blocked || !friend.lastMatch ? (
          <div class="notice">
            <p role="status">{t("block.state")}</p>
            <UnblockButton id={friend.id} />
          </div>
        ) : (
          <div class="buttons">
            <PlayAgain friend={friend} look="primary" />
            <a class="button" href={anotherGamePath(friend.lastMatch)}>
              {t("menu.another")}
            </a>
          </div>
        )}
      </Fresh>
      {friend.matchCount > 0 && (
        <>
          <Record friend={friend} />
          <h2>{t("friend.matches")}</h2>
          <Rows rows={(together.matches ?? []).map(onlineRow)} readMore={together.readMore} />
        </>
      )}
    </Sheet>
  );
}

function NoFriend() {
  const state = listError.value ?? friendsState.value;
  if (state === "unread") return <LoadingPage />;
  return (
    <Message
      heading={t("friend.missing.heading")}
      text={state === "read" ? t("friend.missing.text") : ""}
    >
      <ErrorMessage error={state === "read" ? null : state} />
      <HomeLink />
    </Message>
  );
}

const COLUMNS = ["wins", "losses", "draws"] as const;

function Record({ friend }: { friend: Friend }) {
  const games = Object.entries(friend.games) as [GameId, Tally][];
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("friend.rounds")}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`friend.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map(([id, tally]) => (
          <GameLine key={id} id={id} tally={tally} />
        ))}
      </tbody>
      {games.length > 1 && (
        <tfoot>
          <Line label={t("friend.total")} tally={friend} />
        </tfoot>
      )}
    </table>
  );
}

function GameLine({ id, tally }: { id: GameId; tally: Tally }) {
  return <Line label={useGame(id)?.title ?? "…"} tally={tally} />;
}

function Line({ label, tally }: { label: string; tally: Tally }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {COLUMNS.map((column) => (
        <td key={column}>{tally[column]}</td>
      ))}
    </tr>
  );
}
