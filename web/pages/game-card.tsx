import "./game-card.css";
import { faChevronDown, faLink } from "@fortawesome/free-solid-svg-icons";
import { useId, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { GameId } from "../../worker/core/games/registry";
import type { Options } from "../../worker/core/games/rules";
import { Miniature } from "../board/miniature";
import { createMatch, type Trouble } from "../connection/api";
import type { Face, OptionGroup } from "../games/face";
import { FACES } from "../games/registry";
import { t } from "../i18n/t";
import { Replay } from "../table/replay";
import { Icon } from "../ui/icon";
import { playerName } from "../ui/name-field";
import { TroubleNote } from "../ui/trouble";
import { useLoaded } from "../ui/use-loaded";

const FIRST_MOVERS = ["host", "guest", "random"] as const;
type Seating = { readonly first: (typeof FIRST_MOVERS)[number] };

export function GameCard({ id }: { id: GameId }) {
  const face = useLoaded(FACES[id])?.face;
  return face ? <LoadedCard id={id} face={face} /> : <div class="card" aria-busy="true" />;
}

function LoadedCard({ id, face }: { id: GameId; face: Face }) {
  const { route } = useLocation();
  const [options, setOptions] = useState(face.defaults);
  const [seating, setSeating] = useState<Seating>({ first: "host" });
  const [isCreating, setIsCreating] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const game = useMemo(() => face.present(options), [face, options]);
  const scene = useMemo(
    () => game.scene(new Replay(game.rules, null).follow(game.showcase()).state),
    [game],
  );
  const seatingGroup: OptionGroup<Seating> = {
    label: t("home.first"),
    choices: FIRST_MOVERS.map((first) => ({ label: t(`home.first.${first}`), sets: { first } })),
  };

  async function invite() {
    const name = playerName.value;
    if (name === null) return document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    setIsCreating(true);
    const answer = await createMatch({ game: id, options, name, ...seating });
    setIsCreating(false);
    if (answer.ok) route(`/m/${answer.value.id}`);
    else setTrouble(answer.trouble);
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
      <button
        type="button"
        class="button primary"
        aria-label={t("home.inviteTo", game.title)}
        disabled={isCreating}
        onClick={invite}
      >
        <Icon shape={faLink} />
        {t("home.invite")}
      </button>
      <TroubleNote trouble={trouble} />
      <details onToggle={revealIfOpen}>
        <summary>
          {t("home.options")}
          <Icon shape={faChevronDown} />
        </summary>
        {face.optionGroups.map((group) => (
          <Choices key={group.label} group={group} chosen={options} onChange={setOptions} />
        ))}
        <Choices<Seating> group={seatingGroup} chosen={seating} onChange={setSeating} />
        <p class="hint">{game.summary}</p>
      </details>
    </article>
  );
}

/** At the foot of a phone's screen, the options would otherwise unfold out of sight. */
function revealIfOpen({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}

interface ChoicesProps<Chosen extends Options> {
  readonly group: OptionGroup<Chosen>;
  readonly chosen: Chosen;
  onChange(chosen: Chosen): void;
}

function Choices<Chosen extends Options>({ group, chosen, onChange }: ChoicesProps<Chosen>) {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{group.label}</legend>
      <div>
        {group.choices.map(({ label, sets }) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={Object.entries(sets).every(([option, value]) => chosen[option] === value)}
              onChange={() => onChange({ ...chosen, ...sets })}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
