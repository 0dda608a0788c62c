import { app } from "./http/app";

export { MatchObject } from "./objects/match/match-object";
export { PlayerObject } from "./objects/player/player-object";
export { PushKeysObject } from "./objects/push-keys-object";

export default app;
