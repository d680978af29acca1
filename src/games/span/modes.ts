import { LiveRounds } from '../sequence/live-rounds.js';
import type { Mode } from '../sequence/mode.js';
import { runScreen, type ConsoleScreen } from '../sequence/screens.js';
import { leagueOf, span, type SpanSettings, type SpanView } from './rules/rules.js';

export function spanScreen(view: SpanView): ConsoleScreen {
  return runScreen(view, 'span', view.direction === 'backwards');
}

function spanMode(name: string, direction: SpanSettings['direction'], about: string): Mode {
  const game = {
    rules: span,
    settings: { direction },
    backwards: direction === 'backwards',
    screenOf: spanScreen,
  };
  return {
    name,
    about,
    game: span.name,
    league: leagueOf({ direction }),
    start: (host) => new LiveRounds(game, host),
  };
}

export const MODES = [
  spanMode('span', 'forwards', 'Span: two new sequences of each length, until you miss both.'),
  spanMode('span-back', 'backwards', 'Span, backwards: give each sequence from its end.'),
];
