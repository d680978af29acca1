import { expect, test } from 'vitest';
import { matchBoards } from '../../scripts/card-player.js';
import { CouplesHome } from '../../src/games/couples/home-page.js';
import { DEFAULT_COUPLES_SETTINGS } from '../../src/games/couples/rules/levels.js';
import { couplesRules } from '../../src/games/couples/rules/rules.js';
import { drawCouples } from '../../src/games/couples/scene.js';
import { matchRules } from '../../src/games/match/rules/rules.js';
import { drawMatch } from '../../src/games/match/scene.js';
import { movedCursor } from '../../src/games/pairs/drawing/cards.js';
import { labelOf } from '../../src/games/pairs/drawing/labels.js';
import { layOutFreely, layOutGrid } from '../../src/games/pairs/drawing/layout.js';
import { viewCards } from '../../src/games/pairs/rules/card-grid.js';
import { themeDeck } from '../../src/games/pairs/rules/deal.js';
import { PICTURES, THEMES } from '../../src/games/pairs/rules/pictures.js';
import { Grid } from '../../src/terminal/grid.js';
import { Canvas } from '../../src/terminal/widgets/canvas.js';
import { PALETTES } from '../../src/terminal/widgets/palette.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const COUNTS = Array.from({ length: 11 }, (_, index) => 8 + 4 * index);

/** Draws, and clicks every cell. Gives the cards that were reached and the text on the screen. */
function tryOut(width, height, coloured, draw) {
  const canvas = new Canvas(new Grid(width, height), PALETTES.blue, coloured);
  const reached = new Set();
  draw(canvas, { x: 0, y: 0, width, height }, { cursor: 0, pick: (place) => reached.add(place) });
  for (let cell = 0; cell < width * height; cell++)
    canvas.click(cell % width, Math.floor(cell / width));
  return { reached: reached.size, text: canvas.grid.characters.join('') };
}

// The least room that a board is ever given, that of 80x24, and more.
const ROOMS = [
  [78, 18],
  [80, 22],
  [120, 38],
  [90, 70],
  [200, 58],
].flatMap((room) => [
  [...room, true],
  [...room, false],
]);

test.each(ROOMS)('every board is whole in %ix%i (colour: %s)', (width, height, coloured) => {
  const expectWhole = (cards, draw) => {
    const { reached, text } = tryOut(width, height, coloured, draw);
    expect(reached).toBe(cards.length);
    expect(text).toMatch(/►.+◄/u);
    // Pictures are either all in blocks or all characters.
    const characters = cards.filter(({ picture }) => picture && text.includes(picture.emoji));
    const all = cards.filter(({ picture }) => picture).length;
    expect(coloured ? [0, all] : [all]).toContain(characters.length);
  };
  matchBoards(1).forEach((board, index) => {
    const cards = viewCards(board, true);
    const view = {
      ...matchRules.view(matchRules.start({}, 1), 0),
      level: index + 1,
      side: index + 2,
      cards,
    };
    expectWhole(cards, (canvas, area, controls) => drawMatch(canvas, area, view, controls));
  });
  for (const count of COUNTS) {
    const cards = themeDeck('food')
      .slice(0, count)
      .map((picture) => ({ face: 'up', picture }));
    const view = {
      ...couplesRules.view(couplesRules.start(DEFAULT_COUPLES_SETTINGS, 1), 0),
      cards,
    };
    expectWhole(cards, (canvas, area, controls) => drawCouples(canvas, area, view, controls));
  }
});

test('pictures fill a large window and get smaller at each level', () => {
  const area = { x: 0, y: 0, width: 130, height: 58 };
  const sides = LEVELS.map(
    (level) => layOutGrid(area, (level + 1) ** 2, level + 1, true).cards[0].width,
  );
  expect(sides).toEqual([54, 34, 25, 21, 17, 14, 12]);
});

test('at 80x24, Couples draws in blocks up to 32 cards and in characters after that', () => {
  const kinds = COUNTS.map(
    (count) => layOutFreely({ x: 0, y: 0, width: 80, height: 21 }, count, true).kind,
  );
  expect(kinds).toEqual(COUNTS.map((count) => (count <= 32 ? 'blocks' : 'character')));
});

test.each([4, 5, 6, 8, 12, 17])(
  'without colour, no two pictures share a word of %i letters',
  (width) => {
    const labels = PICTURES.map((picture) => labelOf(picture, width).toLowerCase());
    expect(new Set(labels).size).toBe(PICTURES.length);
    expect(labels.filter((label) => label.length > width)).toEqual([]);
  },
);

test('the cursor goes round the edges, and over the disabled tile and a short last row', () => {
  const cards = viewCards(matchBoards(1)[1]);
  expect(['left', 'right', 'up', 'down'].map((key) => movedCursor(3, key, cards, 3))).toEqual([
    5, 5, 0, 6,
  ]);
  expect(movedCursor(5, 'down', cards.slice(0, 7), 3)).toBe(2);
});

test.each(THEMES)('the title page of Couples shows four pictures from %s', (theme) => {
  const { text } = tryOut(80, 22, false, (canvas, area) =>
    new CouplesHome({ settings: { theme }, startGame() {} }).draw(canvas, area),
  );
  expect(
    PICTURES.filter(({ emoji }) => text.includes(emoji)).map((picture) => picture.theme),
  ).toEqual(Array(4).fill(theme));
});
