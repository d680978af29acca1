import { html, type TemplateResult } from 'lit';
import type { Board } from '../board.js';
import { LiveDrawing } from '../live-drawing.js';

/** The circuit's picture, whose buttons can be pressed. */
export function stageOf(board: Board): () => TemplateResult {
  const drawing = new LiveDrawing((part, input, isDown) => board.set(part, input, isDown));
  return () => {
    const { drawn, shorts, isPluggedIn = true, 'pin:13': led13 } = board.state;
    drawing.show({
      circuit: board.circuit,
      rig: drawn?.rig,
      valuesOf: (part) => board.valuesOf(part),
      isPowered: isPluggedIn,
      led13: led13?.mode === 'output' && led13.text === 'high',
      shorts,
    });
    return html`<section class="panel stage ${board.canWork ? '' : 'still'}" aria-label="The circuit">
      ${drawing.element}
    </section>`;
  };
}
