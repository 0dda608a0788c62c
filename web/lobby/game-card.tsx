import "./game-card.css";
import { faChevronDown, faLink, faRobot, faUserGroup } from "@fortawesome/free-solid-svg-icons";
import { useMemo, useState } from "preact/hooks";
import { endOf, MoveTree } from "#core/games/move-tree";
import type { GameId } from "#core/games/registry";
import { FIRST_MOVERS, type FirstMover, firstSeatOf } from "#core/match/create";
import type { ClockSetting } from "#core/match/match";
import { Miniature } from "../board/miniature";
import { GAME_VIEWS } from "../games/registry";
import { type GameView, usePresenter } from "../games/view";
import { t } from "../locales";
import { Button, Icon } from "../ui/button";
import { Choices } from "../ui/choices";
import { ErrorMessage } from "../ui/error-message";
import { useLoaded } from "../ui/hooks";
import { ownName } from "../ui/names";
import { useCreation } from "./creation";
import { ClockChoices, ComputerSetup, DeviceSetup } from "./setup";

interface Props {
  readonly id: GameId;
  /** The match whose opponent is to be invited, with no link to send. */
  readonly friendFrom?: string;
}

export function GameCard(props: Props) {
  const gameView = useLoaded(GAME_VIEWS[props.id])?.gameView;
  return gameView ? (
    <LoadedCard {...props} gameView={gameView} />
  ) : (
    <div class="card" aria-busy="true" />
  );
}

function LoadedCard({ id, friendFrom, gameView }: Props & { gameView: GameView }) {
  const [options, setOptions] = useState(gameView.defaults);
  const [first, setFirst] = useState<FirstMover>("host");
  const [clock, setClock] = useState<ClockSetting | null>(null);
  const [settingUp, setSettingUp] = useState<"device" | "computer" | null>(null);
  const { create, isCreating, error } = useCreation();
  const game = usePresenter(gameView, options);
  const scene = useMemo(() => {
    const { line } = new MoveTree(game.rules, null).follow(game.showcase());
    return { pieces: game.scene(endOf(line).state).pieces };
  }, [game]);

  function invite() {
    if (ownName.isTooLong) document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    else void create({ game: id, options, name: ownName.cleaned, first, clock, friendFrom });
  }

  return (
    <article class="card" data-game={id}>
      <div class="card-board">
        <Miniature art={game} scene={scene} />
      </div>
      <div class="card-words">
        <h2>{game.title}</h2>
        <p>{game.tagline}</p>
      </div>
      <div class="card-ways">
        <Button
          look="primary"
          icon={faLink}
          aria-label={t(friendFrom ? "another.inviteTo" : "home.inviteTo", game.title)}
          disabled={isCreating}
          onClick={invite}
        >
          {t(friendFrom ? "another.invite" : "home.invite")}
        </Button>
        {!friendFrom && (
          <>
            <Button
              icon={faUserGroup}
              aria-label={t("home.device.heading", game.title)}
              onClick={() => setSettingUp("device")}
            >
              {t("home.device")}
            </Button>
            <Button
              icon={faRobot}
              // Voice control needs the visible word, which a sentence would inflect.
              aria-label={`${game.title}: ${t("computer.name")}`}
              onClick={() => setSettingUp("computer")}
            >
              {t("computer.name")}
            </Button>
          </>
        )}
      </div>
      <ErrorMessage error={error} />
      <details onToggle={revealIfOpen}>
        <summary>
          {t("home.options")}
          <Icon shape={faChevronDown} />
        </summary>
        {gameView.optionGroups().map(({ label, choices }) => (
          <Choices
            key={label}
            label={label}
            values={choices}
            labelOf={(choice) => choice.label}
            isChosen={({ sets }) => Object.keys(sets).every((name) => sets[name] === options[name])}
            onChoose={({ sets }) => setOptions(Object.assign({}, options, sets))}
          />
        ))}
        <Choices<FirstMover>
          label={t("home.first")}
          values={FIRST_MOVERS}
          labelOf={(value) => t(`home.first.${value}`)}
          isChosen={(value) => value === first}
          onChoose={setFirst}
        />
        <ClockChoices clock={clock} onChange={setClock} />
        <p class="hint">{game.summary}</p>
      </details>
      {settingUp === "computer" && (
        <ComputerSetup
          game={game}
          plan={{ game: id, options, clock }}
          first={first}
          onClose={() => setSettingUp(null)}
        />
      )}
      {settingUp === "device" && (
        <DeviceSetup
          game={game}
          plan={() => ({ game: id, options, clock, firstSeat: firstSeatOf(first, Math.random()) })}
          onClose={() => setSettingUp(null)}
        />
      )}
    </article>
  );
}

/** At the foot of a phone's screen, the options would otherwise unfold out of sight. */
function revealIfOpen({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}
