export type Point = readonly [x: number, y: number];

export const INK = '#1b1f23';
const WIRE_COLOURS = ['#e08a00', '#2a9d4b', '#2a6fdb', '#8e44ad', '#d6457f', '#0f9aa8'];

export function wireColour(index: number): string {
  return WIRE_COLOURS[index % WIRE_COLOURS.length] ?? INK;
}

export function box(
  [x, y]: Point,
  width: number,
  height: number,
  fill: string,
  radius = 6,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function dot([x, y]: Point, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function label(
  [x, y]: Point,
  text: string,
  { size = 13, fill = INK, anchor = 'middle' } = {},
): string {
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}">${text}</text>`;
}

export function wire(points: readonly Point[], colour: string): string {
  const line = `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="4" stroke-linejoin="round"/>`;
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1);
  return line + ends.map((end) => dot(end, 6, '#fff') + dot(end, 4.5, colour)).join('');
}

export function drawing(width: number, height: number, parts: readonly string[]): string {
  const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans, Verdana, sans-serif">`;
  return [open, box([0, 0], width, height, '#fff', 0), ...parts, '</svg>\n'].join('\n');
}
