import "./menu.css";
import {
  faArrowRightFromBracket,
  faArrowsRotate,
  faArrowsUpDown,
  faBan,
  faChartLine,
  faCircleQuestion,
  faClock,
  faFileArrowDown,
  faGaugeHigh,
  faKeyboard,
  faLifeRing,
  faLink,
  faNoteSticky,
  faPen,
  faPlay,
  faPlus,
  faUser,
  faUserXmark,
  type IconDefinition,
} from "@fortawesome/free-solid-svg-icons";
import { useLocation } from "preact-iso";
import { isLiveClock } from "#core/match/match";
import { t } from "../locales";
import { focusMoveField } from "../spoken/move-field";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { LanguageChoice } from "../ui/language-choice";
import { anotherGamePath, youPathFromMatch } from "../ui/paths";
import { Switch } from "../ui/switch";
import type { CommandName } from "./commands";
import type { DialogName, DialogProps } from "./controls";
import { hasFriend, reviewPathOf } from "./model";
import { allowsPremoves, confirmsMoves } from "./moving";
import { playsSounds } from "./sounds";
import { COMMAND_ICONS } from "./toolbar";

/** In the menu's order. */
const ICONS: Readonly<Record<Exclude<CommandName, "leave">, IconDefinition>> = {
  rematch: faPlay,
  ...COMMAND_ICONS,
  giveTime: faClock,
  restart: faArrowsRotate,
  close: faBan,
  cancel: faBan,
  unseat: faUserXmark,
};

export function Menu({ model, controls, onClose }: DialogProps) {
  const { route } = useLocation();
  const { session, policy, plays, match, game } = model;
  const { commands, dialog, invoke } = controls;
  const item = (icon: IconDefinition, label: string, onClick: () => void) => (
    <Button key={label} look="quiet" icon={icon} onClick={onClick}>
      {label}
    </Button>
  );
  const reviewPath = reviewPathOf(model, controls.history.number, controls.history.round);
  const opening = (name: DialogName) => () => (dialog.value = name);

  function labelOf(name: keyof typeof ICONS): string {
    if (name === match.offer?.kind) return t(`menu.accept.${name}`);
    if (name === "giveTime")
      return t(isLiveClock(match.clock) ? "command.giveSeconds" : "command.giveDay");
    return name === "draw" && !policy.offersNeedConsent
      ? t("menu.agreeDraw")
      : t(`command.${name}`);
  }

  function flip() {
    controls.flip();
    onClose();
  }

  function typeMove() {
    onClose();
    // A dialog gives focus back as it closes.
    setTimeout(focusMoveField);
  }

  return (
    <Dialog heading={game.title} kind="menu" onClose={onClose}>
      <div>
        {(Object.keys(ICONS) as (keyof typeof ICONS)[])
          .filter((name) => commands[name])
          .map((name) => item(ICONS[name], labelOf(name), () => invoke(name)))}
        {policy.sharesScreen &&
          commands.resign &&
          item(faLink, t("menu.online"), opening("online"))}
        {session.computer && item(faGaugeHigh, t("computer.level.change"), opening("level"))}
        {reviewPath && item(faChartLine, t("menu.review"), () => route(reviewPath))}
      </div>
      <div>
        {item(faFileArrowDown, t("save.heading"), opening("save"))}
        {item(faArrowsUpDown, t("menu.flip"), flip)}
        {plays.length > 0 &&
          item(faPen, t(policy.sharesScreen ? "menu.names" : "menu.name"), opening("rename"))}
        {plays.length > 0 && !match.outcome && item(faKeyboard, t("field.label"), typeMove)}
        {item(faCircleQuestion, t("tool.help"), opening("help"))}
        <LanguageChoice />
        {item(faArrowRightFromBracket, t("command.leave"), () => invoke("leave"))}
      </div>
      <div>
        {item(faUser, t("you.heading"), () => route(youPathFromMatch()))}
        {match.you !== null &&
          policy.hasLink &&
          item(faNoteSticky, t("note.heading"), opening("note"))}
        {hasFriend(model) && [
          item(faPlus, t("menu.another"), () => route(anotherGamePath(match.id))),
          item(faLifeRing, t("menu.continue"), opening("continue")),
        ]}
      </div>
      <div class="switches">
        <Switch label={t("menu.sounds")} setting={playsSounds} />
        {plays.length > 0 && (
          <Switch label={t("menu.confirm")} setting={confirmsMoves(match.game, game)} />
        )}
        {match.you !== null && <Switch label={t("menu.premoves")} setting={allowsPremoves} />}
      </div>
    </Dialog>
  );
}
