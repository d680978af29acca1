// The engine and the three games. Every export here is a promise to keep.
export { advance, replay, type GameRecord, type TimedMove } from './engine/replay.js';
export type { Outcome, Rules } from './engine/rules.js';

export { arrows, type ArrowsMove, type ArrowsView } from './games/arrows/rules/rules.js';
export type { ArrowsSettings } from './games/arrows/rules/settings.js';
export type { Button } from './hardware/buttons.js';

export type { CouplesSettings } from './games/couples/rules/levels.js';
export {
  couplesRules as couples,
  type CouplesMove,
  type CouplesView,
} from './games/couples/rules/rules.js';

export { matchRules as match, type MatchMove, type MatchView } from './games/match/rules/rules.js';
