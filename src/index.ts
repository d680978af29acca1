// The engine and the three games. Every export here is a promise to keep.
export { advance, replay, type GameRecord, type TimedMove } from './engine/replay.js';
export type { Outcome, Rules } from './engine/rules.js';

export { arrows, type ArrowsMove, type ArrowsView } from './games/arrows/rules.js';
export type { ArrowsSettings, Button } from './games/arrows/settings.js';

export type { CouplesSettings } from './games/couples/levels.js';
export {
  couplesRules as couples,
  type CouplesMove,
  type CouplesView,
} from './games/couples/rules.js';

export { matchRules as match, type MatchMove, type MatchView } from './games/match/rules.js';
