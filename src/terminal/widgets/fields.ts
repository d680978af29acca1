import { cycled } from '../../engine/cycled.js';
import { parseDecimal, type Range } from '../../engine/ranges.js';
import type { Rect } from '../grid.js';
import { graphemes, printable, widthOf } from '../text.js';
import type { Canvas } from './canvas.js';
import { directionOf, shortcut, type Shortcut } from './page.js';
import { DEEP_GREEN, GOLD, INK, SAND, WHITE } from './palette.js';

export interface Field {
  readonly label: string;
  draw(canvas: Canvas, row: Rect, focused: boolean, focus: () => void): void;
  shortcuts(): Shortcut[];
  type(character: string): boolean;
}

/** In code units. It is more than any valid entry, so that the form can explain one too long. */
const MAX_TYPED = 256;

/** A line of text, edited a grapheme at a time. */
export class TextField implements Field {
  /** The text on each side of the cursor. */
  private before: string;
  private after = '';

  /** `suggested` text is replaced by the first thing typed. */
  constructor(
    readonly label: string,
    text: string,
    private suggested = false,
  ) {
    this.before = text;
  }

  get text(): string {
    return this.before + this.after;
  }

  set text(text: string) {
    [this.before, this.after, this.suggested] = [text, '', false];
  }

  type(character: string): boolean {
    if (this.suggested) this.text = '';
    if (this.text.length < MAX_TYPED) this.before += character;
    return true;
  }

  shortcuts(): Shortcut[] {
    const keys = ['backspace', 'delete', 'left', 'right', 'home', 'end'];
    return [{ keys, run: (key) => this.edit(key) }];
  }

  draw(canvas: Canvas, row: Rect, focused: boolean, focus: () => void): void {
    const { grid } = canvas;
    const visible = graphemes(printable(this.before));
    while (widthOf(visible.join('')) >= row.width) visible.shift();
    const cursorX = row.x + widthOf(visible.join(''));
    for (const grapheme of graphemes(printable(this.after))) {
      if (widthOf(visible.join('') + grapheme) > row.width) break;
      visible.push(grapheme);
    }
    grid.fill(row, { bg: focused ? WHITE : SAND }, canvas.coloured ? ' ' : '_');
    const marked = focused && this.suggested ? canvas.standout({ bg: GOLD }) : {};
    grid.text(row.x, row.y, visible.join(''), { fg: INK, ...marked });
    if (focused) grid.cursor = { x: cursorX, y: row.y };
    canvas.onClick(row, focus);
  }

  private edit(key: string): void {
    if (this.suggested && (key === 'backspace' || key === 'delete')) this.text = '';
    this.suggested = false;
    const left = graphemes(this.before);
    const right = graphemes(this.after);
    if (key === 'backspace') left.pop();
    else if (key === 'delete') right.shift();
    else if (key === 'left') right.unshift(...left.splice(-1));
    else if (key === 'right') left.push(...right.splice(0, 1));
    else if (key === 'home') right.unshift(...left.splice(0));
    else left.push(...right.splice(0));
    [this.before, this.after] = [left.join(''), right.join('')];
  }
}

interface Stepping extends Range {
  readonly step: number;
  /** Where the controls start from when the text is not a number. */
  readonly usual: number;
}

/** A number that is typed, or stepped with its two controls. */
export class NumberField extends TextField {
  constructor(
    label: string,
    value: number | undefined,
    private readonly stepping: Stepping,
  ) {
    super(label, String(value ?? ''), true);
  }

  /** NaN when the text is not a number. */
  get value(): number {
    return parseDecimal(this.text);
  }

  override shortcuts(): Shortcut[] {
    const step = shortcut(['right', 'left'], ['←→', 'Change'], (key) =>
      this.step(directionOf(key)),
    );
    return [step, ...super.shortcuts()];
  }

  override draw(canvas: Canvas, row: Rect, focused: boolean, focus: () => void): void {
    super.draw(canvas, { ...row, width: 8 }, focused, focus);
    [-1, 1].forEach((direction, index) => {
      const control = { ...row, x: row.x + 9 + 6 * index, width: 5 };
      const style = canvas.standout({ fg: INK, bg: SAND, bold: true });
      canvas.grid.text(control.x, row.y, direction < 0 ? '  -  ' : '  +  ', style);
      canvas.onClick(control, () => {
        focus();
        this.step(direction);
      });
    });
  }

  private step(direction: number): void {
    const { min, max, step, usual } = this.stepping;
    const next = Number.isNaN(this.value) ? usual : this.value + direction * step;
    this.text = String(Number(Math.min(max, Math.max(min, next)).toFixed(2)));
  }
}

/** One of a few values, all in view. */
export class ChoiceField<Value> implements Field {
  constructor(
    readonly label: string,
    public value: Value,
    private readonly values: readonly Value[],
    private readonly labelOf: (value: Value) => string,
  ) {}

  /** A first letter chooses. */
  type(character: string): boolean {
    const begins = (value: Value) => this.labelOf(value).startsWith(character.toUpperCase());
    this.value = this.values.find(begins) ?? this.value;
    return true;
  }

  shortcuts(): Shortcut[] {
    const { values } = this;
    return [
      shortcut(['right', 'left'], ['←→', 'Change'], (key) => {
        const index = cycled(values.indexOf(this.value), directionOf(key), values.length);
        this.value = values[index] ?? this.value;
      }),
    ];
  }

  draw(canvas: Canvas, row: Rect, _focused: boolean, focus: () => void): void {
    let { x } = row;
    for (const value of this.values) {
      const chosen = value === this.value;
      const style = chosen
        ? canvas.standout({ fg: WHITE, bg: DEEP_GREEN, bold: true })
        : { fg: INK, bg: SAND };
      const end = canvas.grid.text(
        x,
        row.y,
        ` (${chosen ? '*' : ' '}) ${this.labelOf(value)} `,
        style,
      );
      canvas.onClick({ ...row, x, width: end - x }, () => {
        focus();
        this.value = value;
      });
      x = end + 1;
    }
  }
}
