import type { Rules } from '../../../engine/rules.js';
import { classicMatchRules } from './rules.js';
import type { ClassicSettings, MatchMove, MatchState, MatchView } from './types.js';

export type ReleasedMatchView = Omit<MatchView, 'latest' | 'lastLevel'>;

/** Version 1 as it is exported: its view has no field that was added later. */
export const releasedMatch: Rules<ClassicSettings, MatchState, MatchMove, ReleasedMatchView> = {
  ...classicMatchRules,
  view(state, at) {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    const { latest, lastLevel, ...view } = classicMatchRules.view(state, at);
    return view;
  },
};
