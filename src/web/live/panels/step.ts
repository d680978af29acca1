import { html, nothing, type TemplateResult } from 'lit';
import { stepsOf, wireOf, type Layout, type Step } from '../../../circuit/breadboard/layout.js';
import { purposeOf, stepLines, wireText } from '../../../circuit/breadboard/words.js';
import type { Board } from '../board.js';

function building(layout: Layout, step: Step): TemplateResult {
  return html`<ul>
      ${stepLines(layout, step).map((line) => html`<li>${line.replace(/ {3,}/, ': ')}</li>`)}
    </ul>
    ${step.note ? html`<p>${step.note}</p>` : nothing}`;
}

/** What setup is asking for, in the words that its terminal has. */
export function stepPanel({ state: { guide }, layout }: Board): TemplateResult | typeof nothing {
  if (!guide) return nothing;
  const steps = layout ? stepsOf(layout) : [];
  const step = steps.find(({ number }) => number === guide.step);
  const suspects = guide.suspects.flatMap((leg) => {
    const wire = layout && wireOf(layout, leg);
    return wire
      ? html`<li>Check ${wireText(layout, wire)}, for ${purposeOf(layout, wire)}</li>`
      : [];
  });
  return html`<section class="panel step" aria-labelledby="step" aria-live="polite">
    <h2 id="step">${step ? `Step ${step.number} of ${steps.length}` : 'Check'}</h2>
    <h3>${guide.words}</h3>
    ${layout && step ? building(layout, step) : nothing}
    ${
      suspects.length > 0
        ? html`<ul class="suspects">
            ${suspects}
          </ul>`
        : nothing
    }
    <p class="hint">Answer in the terminal.</p>
  </section>`;
}
