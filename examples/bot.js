// A bot with a perfect memory wins Arrows from the views alone, and its record is replayed.
import { advance, arrows, replay } from 'memoruno';

const settings = { mode: 'story', level: 'hard', scoreToBeat: 0 };
const record = { rulesVersion: arrows.version, settings, seed: 7, moves: [] };
let state = arrows.start(record.settings, record.seed);
let now = 0;
const remembered = [];

function press(move) {
  now += 600;
  state = arrows.play(advance(arrows, state, now), move, now);
  record.moves.push({ at: now, move });
}

while (!arrows.outcome(state).over) {
  const view = arrows.view(state, now);
  if (view.screen === 'show') {
    if (view.symbol) remembered.push(view.symbol);
    now = arrows.deadline(state);
    state = arrows.expire(state);
  } else if (view.screen === 'answer') {
    press(remembered.shift());
  } else {
    press(view.screen === 'result' ? 'right' : 'select');
  }
}

const { score, levels } = arrows.outcome(replay(arrows, record));
console.log(`Won with ${score} points after ${levels} rounds.`);
