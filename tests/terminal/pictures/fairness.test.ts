import { describe, expect, it } from 'vitest';
import {
  contrastWithCard,
  Gauge,
  lookDistance,
  mean,
  MIN_CONTRAST,
  MIN_DECK_DISTANCE,
  MIN_DISTANCE,
  pairsOf,
} from '../../../scripts/fairness.js';
import { matchClarity } from '../../../src/games/match/clarity.js';
import { matchRules } from '../../../src/games/match/rules/rules.js';
import { themeDeck } from '../../../src/games/pairs/rules/deal.js';
import { MATCH_POOLS } from '../../../src/games/pairs/rules/fair-sets.js';
import { picturesOf, THEMES, type Picture } from '../../../src/games/pairs/rules/pictures.js';
import { CLEAR } from '../../../src/terminal/pictures/clarity.js';
import { CARD_COLOUR } from '../../../src/terminal/pictures/colour.js';
import { characterTileColour, renderPicture } from '../../../src/terminal/pictures/render.js';
import { pairPlaces, Table } from '../../games/players.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7];

/** The pictures of each level of a whole game. */
function dealtInMatch(seed: number): Picture[][] {
  const game = new Table(matchRules, {}, seed);
  return LEVELS.map(() => {
    const { pictures } = game.state.board;
    const { side } = game.view;
    const places = pairPlaces(pictures).flat();
    game.play(...places.map((at) => ({ row: Math.floor(at / side), column: at % side })), 'next');
    return [...new Set(pictures)].filter((picture) => picture !== null);
  });
}

const games = [1, 2, 3, 4, 5, 6].map(dealtInMatch);
const boardsAt = (level: number) => games.map((game) => game[level - 1] ?? []);

function expectFair(sets: Picture[][], gauge: Gauge, minDistance: number): void {
  const alike = sets.flatMap(pairsOf).filter(([a, b]) => gauge.distance(a, b) < minDistance);
  expect(alike).toEqual([]);
  expect(sets.flat().filter((picture) => gauge.contrast(picture) < MIN_CONTRAST)).toEqual([]);
}

function expectFalling(figures: number[]): void {
  for (const [earlier, later] of pairsOf(figures)) expect(later).toBeLessThan(earlier * 0.97);
}

describe('no two pictures look alike, and none vanishes on its card', () => {
  it.each(THEMES)('in any deal of Couples from %s', (theme) => {
    expectFair([themeDeck(theme)], new Gauge(CLEAR), MIN_DECK_DISTANCE);
  });

  it.each(LEVELS)('in any deal of Match at level %i, at the smallest size', (level) => {
    const pools = MATCH_POOLS[level - 1]?.map(picturesOf) ?? [];
    expectFair(pools, new Gauge(matchClarity(level), [8]), MIN_DISTANCE);
  });

  it.each(LEVELS)('on boards dealt at level %i, at sizes between and above', (level) => {
    const gauge = new Gauge(matchClarity(level), [8, 10, 12, 13, 18, 20, 32, 64]);
    expectFair(boardsAt(level).slice(0, 3), gauge, MIN_DISTANCE);
  });
});

describe('with every level of Match', () => {
  const sample = themeDeck('animals');

  it('the pictures dealt are nearer in look', () => {
    const looks = (level: number) => boardsAt(level).flatMap(pairsOf);
    expectFalling(LEVELS.map((level) => mean(looks(level).map(([a, b]) => lookDistance(a, b)))));
  });

  it.each([8, 24])('a picture of %i pixels stands out less from its card', (side) => {
    const contrast = (picture: Picture, level: number) =>
      contrastWithCard(renderPicture(picture, side, matchClarity(level)), CARD_COLOUR);
    expectFalling(LEVELS.map((level) => mean(sample.map((each) => contrast(each, level)))));
  });

  it('an emoji character stands out less from its tile', () => {
    const contrast = (picture: Picture, level: number) => {
      const tile = characterTileColour(picture, matchClarity(level));
      return contrastWithCard(renderPicture(picture, 16, CLEAR, tile), tile);
    };
    expectFalling(LEVELS.map((level) => mean(sample.map((each) => contrast(each, level)))));
  });
});
