import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { pinOfLeg, type Part } from '../../../circuit/circuit.js';
import { addressesOf, kindOfPart, legsOf } from '../../../circuit/kinds.js';
import { writeReadings } from '../../../circuit/read-values.js';
import { addressName, MAX_READING, pinName } from '../../../hardware/pins.js';
import type { BarePin, Board } from '../board.js';
import { shortcutsOf } from '../keyboard.js';
import { holdButton, slider, spaced, toggle } from './controls.js';

const READING = { kind: 'amount', unit: '', min: 0, max: MAX_READING } as const;

function pinsOf({ circuit }: Board, part: Part): number[] {
  const legs = Object.values(legsOf(part).pins ?? {});
  return legs.flatMap((leg) => pinOfLeg(circuit, `${part.id}:${leg}`) ?? []);
}

function inputs(board: Board, part: Part): TemplateResult[] {
  const { inputs: all = {}, keys = [] } = kindOfPart(part);
  const [values, shortcuts] = [board.valuesOf(part), shortcutsOf(board.circuit)];
  const isOnly = Object.keys(all).length === 1;
  return Object.entries(all).map(([input, quantity]) => {
    const [value = null, label] = [values[input], isOnly ? part.id : `${part.id} ${input}`];
    const set = (to: boolean | number) => board.set(part.id, input, to);
    if (quantity.control?.kind === 'amount')
      return slider([isOnly ? '' : input, label], quantity.control, Number(value), set);
    if (!keys.includes(input)) return toggle([quantity.write(value), label], !!value, set);
    const cap = shortcuts.find((each) => each.id === part.id && each.input === input)?.cap;
    const caption = input === 'pressed' ? 'press' : input;
    return holdButton([caption, `${caption} ${part.id}`], cap, !!value, set);
  });
}

function reading(name: string, text: string): TemplateResult {
  const lines = text.split('\n');
  if (name === 'text' || name === 'picture')
    return html`<pre class="picture">
${lines.map((line) => line.replace(/^\||\|$/g, '')).join('\n')}</pre>`;
  const caption =
    name === 'on' || name === 'running' ? nothing : html`<span class="caption">${name}</span>`;
  return html`<span class="reading">${caption} ${spaced(lines[0] ?? '')}</span>`;
}

function card(
  [name, about]: [string, string],
  body: unknown,
  mark: (() => void) | false,
  why?: string,
): TemplateResult {
  return html`<li class="part" data-part=${name}>
    <div class="head">
      <h3>${name}</h3>
      <span class="about">${about}</span>
      ${mark ? html`<button class="small" aria-label="Mark ${name}" title="Expect this in the test" @click=${mark}>Mark</button>` : nothing}
    </div>
    <div class="body">${body}</div>
    ${why ? html`<p class="why">It ${why}.</p>` : nothing}
  </li>`;
}

function partCard(board: Board, part: Part): TemplateResult {
  const [values, pins] = [board.valuesOf(part), pinsOf(board, part)];
  const places = [...pins.map(pinName), ...addressesOf(part).slice(0, 1).map(addressName)];
  const readings = writeReadings(part, values).map(([name, text]) => reading(name, text));
  const heard = pins.map((pin) => reading(pinName(pin), board.state[`pin:${pin}`]?.text ?? ''));
  const controls = board.canWork ? inputs(board, part) : kindOfPart(part).inputs && heard;
  const canMark = board.canMark && readings.length > 0;
  const isRunning = board.state.status?.kind === 'running' && board.state.isPluggedIn === true;
  return card(
    [part.id, [part.type, places.join(' ')].filter(Boolean).join(' · ')],
    [readings, controls],
    canMark && (() => board.send({ type: 'mark', part: part.id })),
    isRunning && typeof values.why === 'string' ? values.why : undefined,
  );
}

function pinCard(board: Board, view: BarePin): TemplateResult {
  const { pin, mode = '', text, isInput } = view;
  const name = pinName(pin);
  const hold = (high: boolean) =>
    board.send({ type: 'hold', pin, reading: high ? MAX_READING : 0 });
  let body = reading('on', text);
  if (isInput && board.canWork)
    body =
      mode === 'analog'
        ? slider(['', name], READING, board.readingAt(view), (to) =>
            board.slidePin(pin, Math.round(to)),
          )
        : toggle([text, name], text === 'high', hold);
  const mark = board.canMark && !isInput && (() => board.send({ type: 'mark', pin }));
  return card([name, `pin · ${mode}`], body, mark);
}

export function partsPanel(board: Board): TemplateResult {
  const parts = board.circuit.parts.filter((part) => {
    const kind = kindOfPart(part);
    return kind.inputs ?? kind.readings;
  });
  const { barePins } = board;
  return html`<section class="panel parts" aria-labelledby="parts">
    <h2 id="parts">Parts</h2>
    ${
      parts.length + barePins.length === 0
        ? html`<p class="hint">Each component that the program makes will appear here.</p>`
        : html`<ul>
            ${repeat(
              parts,
              ({ id }) => id,
              (part) => partCard(board, part),
            )}
            ${repeat(
              barePins,
              ({ pin }) => pin,
              (view) => pinCard(board, view),
            )}
          </ul>`
    }
  </section>`;
}
