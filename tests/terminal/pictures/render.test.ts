import { describe, expect, it } from 'vitest';
import { mean } from '../../../scripts/fairness.js';
import { PICTURES, picturesOf, type Picture } from '../../../src/games/pairs/rules/pictures.js';
import { CLEAR } from '../../../src/terminal/pictures/clarity.js';
import { nearestPaletteColour, type Rgb } from '../../../src/terminal/pictures/colour.js';
import { renderPicture, type Pixels } from '../../../src/terminal/pictures/render.js';

const [apple] = picturesOf('🍎') as [Picture];
const APPLE_RED = [0xdd, 0x2e, 0x44];

function pixelAt(pixels: Pixels, side: number, x: number, y: number): number[] {
  const start = (y * side + x) * 3;
  return [...pixels.subarray(start, start + 3)];
}

function sharpestEdge(pixels: Pixels): number {
  return Math.max(...[...pixels].slice(3).map((value, at) => Math.abs(value - (pixels[at] ?? 0))));
}

describe('a picture', () => {
  it('is there for every entry of the catalogue, and is like no other', () => {
    const drawings = PICTURES.map((picture) => renderPicture(picture, 8).join());
    expect(new Set(drawings).size).toBe(PICTURES.length);
  });

  it.each([8, 13, 48, 96])('keeps its colours, its way up and its weight at %i pixels', (side) => {
    const card: Rgb = [10, 20, 200];
    const pixels = renderPicture(apple, side, CLEAR, card);
    expect(pixels).toHaveLength(side * side * 3);
    expect(pixelAt(pixels, side, 0, 0)).toEqual(card);
    expect(pixelAt(pixels, side, side >> 1, side >> 1)).toEqual(APPLE_RED);
    const stalkAndLeaf = pixelAt(pixels, side, side >> 1, side >> 3);
    expect(stalkAndLeaf[0]).toBeLessThan(150);
    const whole = mean([...renderPicture(apple, 48, CLEAR, card)]);
    expect(Math.abs(mean([...pixels]) - whole)).toBeLessThan(0.5);
  });

  it('fades into its card when pale', () => {
    const pixels = renderPicture(apple, 16, { ...CLEAR, paleness: 0.5 }, [255, 254, 254]);
    expect(pixelAt(pixels, 16, 8, 8)).toEqual([238, 150, 161]);
  });

  it('has softer edges when blurred', () => {
    const blurred = renderPicture(apple, 24, { ...CLEAR, blur: 0.04 });
    expect(sharpestEdge(blurred)).toBeLessThan(0.6 * sharpestEdge(renderPicture(apple, 24)));
  });

  it('is drawn once for a size, however many frames show it', () => {
    expect(renderPicture(apple, 12)).toBe(renderPicture(apple, 12));
  });

  it('that the pack lacks is named, with the way to mend it', () => {
    const stranger: Picture = { emoji: '⏰', name: 'alarm clock', theme: 'things' };
    expect(() => renderPicture(stranger, 8)).toThrow(/"alarm clock".*npm run build/);
  });
});

it('shows the nearest colour or grey in a 256-colour terminal', () => {
  expect(nearestPaletteColour([221, 46, 68])).toEqual([215, 0, 95]);
  expect(nearestPaletteColour([49, 55, 61])).toEqual([58, 58, 58]);
  expect(nearestPaletteColour([255, 255, 215])).toEqual([255, 255, 215]);
});
