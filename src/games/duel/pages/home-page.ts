import { cycled, stepped } from '../../../engine/cycled.js';
import { capitalised } from '../../../records/wording.js';
import type { Rect } from '../../../terminal/grid.js';
import { shortened } from '../../../terminal/text.js';
import { stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, drawControls, type Control } from '../../../terminal/widgets/controls.js';
import {
  CONFIRM_KEYS,
  directionOf,
  shortcut,
  type Page,
  type Shortcut,
} from '../../../terminal/widgets/page.js';
import { GOLD, INK, PALETTES } from '../../../terminal/widgets/palette.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../../../terminal/widgets/sprites.js';
import { PortraitRow, NAME_ROWS, type Badge } from '../../pairs/pages/portrait-row.js';
import { themeLimit, type DuelChoices } from '../choices.js';
import { DUEL_PLAYERS } from '../rules/limits.js';
import type { Entrant } from '../seating.js';
import { seatStyle } from './colours.js';

import { drawSettings, SETTING_ROWS, steppedSettings, type Setting } from './setting-rows.js';

interface HomeActions {
  readonly start: () => void;
  readonly newPlayer: () => void;
  readonly exit: () => void;
}

/** What the arrow keys change, in the order in which Down visits them. */
type Part = 'players' | Setting | 'controls';

const CARD_ROWS = 6;
const ORDINALS = ['1st', '2nd', '3rd', '4th'];
const NO_SEAT = `${DUEL_PLAYERS.max} can play at most. Choose a player again to take them out.`;

/** Chooses the players, the pairs and the theme. */
export class DuelHome implements Page {
  readonly title = 'Duel';
  readonly palette = PALETTES.night;
  private readonly players: PortraitRow<Entrant>;
  private readonly controls: readonly Control[];
  private focus: Part = 'players';
  private control = 0;
  private refused: 'start' | 'player' | undefined;
  /** Another page has been above it, where a profile may have been made, changed or removed. */
  private wasCovered = false;

  constructor(
    private readonly choices: DuelChoices,
    private readonly actions: HomeActions,
  ) {
    this.players = new PortraitRow(
      () => choices.entrants,
      (entrant) => this.toggle(entrant),
      (canvas, entrant) => this.badgeOf(canvas, entrant),
    );
    this.controls = [
      { label: 'Start', run: actions.start },
      { label: 'New player', run: actions.newPlayer },
    ];
  }

  /** Says why a duel cannot start, until it can. */
  showProblem(): void {
    this.refused = 'start';
    this.focus = this.choices.chosen.length < DUEL_PLAYERS.min ? 'players' : 'theme';
  }

  onCovered(): void {
    this.wasCovered = true;
    this.refused = undefined;
  }

  shortcuts(): Shortcut[] {
    this.catchUp();
    const { actions, parts } = this;
    return [
      shortcut(['down', 'up', 'tab', 'backtab'], ['↑↓', 'Row'], (key) => {
        this.focus = stepped(parts, this.focus, directionOf(key));
      }),
      ...this.focusedShortcuts(),
      shortcut(['s'], ['S', 'Start'], actions.start),
      shortcut(['n'], ['N', 'New'], actions.newPlayer),
      shortcut(['q', 'escape'], ['Q', 'Exit'], actions.exit),
      { keys: CONFIRM_KEYS, run: actions.start },
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    this.catchUp();
    const scale = titleScale(area);
    const [title, words, players, settings, controls] = stacked(area, [
      TITLE_ROWS * scale,
      1,
      CARD_ROWS + 3 * (scale - 1) + NAME_ROWS,
      SETTING_ROWS + (area.height > 21 ? 1 : 0),
      CONTROL_ROWS,
    ]);
    drawTitle(canvas, title, 'DUEL', scale);
    this.drawWords(canvas, words);
    this.players.draw(canvas, players, this.focus === 'players');
    drawSettings(canvas, settings, this.choices, this.focus, (part, by) => this.step(part, by));
    const selected = { players: -1, pairs: 0, computer: 0, theme: 0, controls: this.control };
    drawControls(canvas, controls, this.controls, selected[this.focus]);
  }

  private get parts(): Part[] {
    return ['players', ...steppedSettings(this.choices), 'theme', 'controls'];
  }

  private badgeOf(canvas: Canvas, entrant: Entrant): Badge | undefined {
    const seat = this.choices.chosen.findIndex(({ id }) => id === entrant.id);
    const player = this.choices.players[seat];
    if (!player) return undefined;
    return {
      name: player.name,
      words: `plays ${ORDINALS[seat]}`,
      style: seatStyle(canvas, player.colour),
    };
  }

  /** Whoever has just made a profile wants to play. */
  private catchUp(): void {
    if (!this.wasCovered) return;
    this.wasCovered = false;
    for (const entrant of this.choices.refresh()) this.toggle(entrant);
  }

  private toggle(entrant: Entrant): void {
    this.focus = 'players';
    this.players.select(entrant);
    this.refused = this.choices.toggle(entrant) ? undefined : 'player';
  }

  private step(part: Part, by: number): void {
    const { choices } = this;
    this.focus = part;
    if (part === 'players') this.players.step(by);
    else if (part === 'pairs') choices.stepPairs(by);
    else if (part === 'controls') this.control = cycled(this.control, by, this.controls.length);
    else choices.stepSkill(by);
  }

  private focusedShortcuts(): Shortcut[] {
    const { focus } = this;
    if (focus === 'theme') return this.choices.themes.shortcuts();
    const isRow = focus === 'players' || focus === 'controls';
    const step = shortcut(['right', 'left'], ['←→', isRow ? 'Move' : capitalised(focus)], (key) =>
      this.step(focus, directionOf(key)),
    );
    const confirm = shortcut(CONFIRM_KEYS, ['Enter', 'Choose'], () => {
      if (focus === 'controls') this.controls[this.control]?.run();
      else if (this.players.selected) this.toggle(this.players.selected);
    });
    return isRow ? [step, confirm] : [step];
  }

  private drawWords(canvas: Canvas, row: Rect): void {
    const { themes, wantedPairs, problem } = this.choices;
    const refusal = this.refused && { start: problem, player: NO_SEAT }[this.refused];
    const note = refusal ?? themeLimit(themes.chosen, wantedPairs);
    const words = note ?? `Who is playing? Choose ${DUEL_PLAYERS.min} to ${DUEL_PLAYERS.max}.`;
    const style = note ? canvas.standout({ fg: INK, bg: GOLD }) : { fg: canvas.palette.text };
    canvas.grid.centre(row.y, ` ${shortened(words, row.width - 2)} `, { ...style, bold: true });
  }
}
