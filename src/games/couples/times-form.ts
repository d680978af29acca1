import { rangeProblem } from '../../engine/ranges.js';
import type { Field } from '../../terminal/widgets/fields.js';
import { Form } from '../../terminal/widgets/form.js';
import { NumberField } from '../../terminal/widgets/number-field.js';
import { COUPLES_SECONDS, DEFAULT_COUPLES_SETTINGS, type CouplesTimes } from './rules/levels.js';

const TIMES = [
  { time: 'memoriseMs', label: 'Memorise time', step: 1 },
  { time: 'playMs', label: 'Play time', step: 5 },
  { time: 'flipMs', label: 'Flip time', step: 0.1 },
] as const;

export class TimesForm extends Form {
  protected readonly fields;
  private readonly times;

  constructor(
    settings: CouplesTimes,
    private readonly onSaved: (settings: CouplesTimes) => void,
    cancel: () => void,
  ) {
    super('Seconds at level 1, from the next game on', cancel);
    this.times = TIMES.map(({ time, label, step }) => {
      const stepping = {
        ...COUPLES_SECONDS[time],
        step,
        usual: DEFAULT_COUPLES_SETTINGS[time] / 1000,
      };
      return { time, field: new NumberField(label, settings[time] / 1000, stepping) };
    });
    this.fields = this.times.map(({ field }) => field);
  }

  protected check(): [Field, string | null][] {
    return this.times.map(({ time, field }) => [
      field,
      rangeProblem(field.value, COUPLES_SECONDS[time]),
    ]);
  }

  protected save(): void {
    const settings = { memoriseMs: 0, playMs: 0, flipMs: 0 };
    for (const { time, field } of this.times) settings[time] = Math.round(field.value * 1000);
    this.onSaved(settings);
  }
}
