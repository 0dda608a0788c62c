// What the toolbar has no room for. The rare things are one press further, and settings are on You.

import "./menu.css";
import {
  faArrowRightFromBracket,
  faArrowsRotate,
  faArrowsUpDown,
  faBan,
  faChartLine,
  faCircleQuestion,
  faClock,
  faComment,
  faCommentSlash,
  faEllipsis,
  faFileArrowDown,
  faGaugeHigh,
  faLifeRing,
  faLink,
  faNoteSticky,
  faPen,
  faPlus,
  faUserGear,
  faUserXmark,
  type IconDefinition,
} from "@fortawesome/free-solid-svg-icons";
import { useLocation } from "preact-iso";
import { isLiveClock } from "#core/match/match";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { anotherGamePath, youPathFromMatch } from "../ui/paths";
import type { CommandName } from "./commands";
import type { DialogName, DialogProps, ScreenProps } from "./controls";
import { hasFriend, reviewPathOf, roomPathOf } from "./model";
import { hasScore, ScoreCard } from "./players";
import { COMMAND_ICONS } from "./toolbar";

const ICONS = {
  ...COMMAND_ICONS,
  giveTime: faClock,
  playOn: faClock,
  restart: faArrowsRotate,
  cancel: faBan,
  unseat: faUserXmark,
  block: faCommentSlash,
  unblock: faComment,
  leave: faArrowRightFromBracket,
} satisfies Partial<Record<CommandName, IconDefinition>>;

const item = (icon: IconDefinition, label: string, onClick: () => void) => (
  <Button look="quiet" icon={icon} onClick={onClick}>
    {label}
  </Button>
);

function itemsOf({ model, controls }: ScreenProps) {
  const { match, policy } = model;
  function labelOf(name: keyof typeof ICONS): string {
    if (name === match.offer?.kind) return t(`menu.accept.${name}`);
    if (name === "leave" && roomPathOf(model)) return t("venue.back");
    if (name === "block" || name === "unblock") return t(name === "block" ? "block" : "block.undo");
    if (name === "giveTime")
      return t(isLiveClock(match.clock) ? "command.giveSeconds" : "command.giveDay");
    return name === "draw" && !policy.offersNeedConsent
      ? t("menu.agreeDraw")
      : t(`command.${name}`);
  }
  return {
    command: (name: keyof typeof ICONS) =>
      controls.commands[name] && item(ICONS[name], labelOf(name), () => controls.invoke(name)),
    opening: (icon: IconDefinition, label: string, name: DialogName) =>
      item(icon, label, () => (controls.dialog.value = name)),
  };
}

export function Menu({ model, controls, onClose }: DialogProps) {
  const { route } = useLocation();
  const { command, opening } = itemsOf({ model, controls });
  const reviewPath = reviewPathOf(model, controls.history.number, controls.history.round);

  function flip() {
    controls.flip();
    onClose();
  }

  return (
    <Dialog heading={model.game.title} kind="menu" onClose={onClose}>
      {hasScore(model.match) && <ScoreCard model={model} />}
      <div class="items">
        {reviewPath
          ? item(faChartLine, t("menu.review"), () => route(reviewPath))
          : [command("draw"), command("resign")]}
        {command("cancel")}
        {model.session.computer && opening(faGaugeHigh, t("computer.level.change"), "level")}
      </div>
      <div class="items">
        {opening(faFileArrowDown, t("save.heading"), "save")}
        {item(faArrowsUpDown, t("menu.flip"), flip)}
        {opening(faCircleQuestion, t("tool.help"), "help")}
        {item(faUserGear, t("menu.settings"), () => route(youPathFromMatch("settings")))}
        {command("leave")}
        {model.plays.length > 0 && opening(faEllipsis, t("menu.more"), "more")}
      </div>
    </Dialog>
  );
}

export function More({ model, controls, onClose }: DialogProps) {
  const { route } = useLocation();
  const { command, opening } = itemsOf({ model, controls });
  const { policy, match } = model;
  return (
    <Dialog heading={t("menu.more")} kind="menu" onClose={onClose}>
      <div class="items">
        {command("giveTime")}
        {command("playOn")}
        {command("restart")}
        {policy.hasLink && opening(faNoteSticky, t("note.heading"), "note")}
        {opening(faPen, t(policy.sharesScreen ? "menu.names" : "menu.name"), "rename")}
        {policy.sharesScreen &&
          controls.commands.resign &&
          opening(faLink, t("menu.online"), "online")}
        {hasFriend(model) &&
          item(faPlus, t("menu.another"), () => route(anotherGamePath(match.id)))}
        {hasFriend(model) && opening(faLifeRing, t("menu.continue"), "continue")}
        {command("unseat")}
        {command("block")}
        {command("unblock")}
      </div>
    </Dialog>
  );
}
