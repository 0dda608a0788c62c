import { translator } from "../i18n/translator";

export const t = translator({
  name: "Computer",
  heading: (game: string) => `${game} against the computer`,
  level: "Level",
  "level.1": "Just learning. It often overlooks what you threaten.",
  "level.2": "Casual. It sees most threats, but has no plans.",
  "level.3": "Steady. It punishes a careless move.",
  "level.4": "Strong. It looks a few moves ahead.",
  "level.5": "Its best, with a second to think.",
  "level.change": "Change level",
  side: "You play",
  "side.first": (side: string) => `${side}, first`,
  "side.second": (side: string) => `${side}, second`,
  "side.random": "Random",
  start: "Start",
  hint: "Hint",
});
