import { rangeProblem } from '../../engine/ranges.js';
import { numberText, t } from '../../language/language.js';
import type { Field } from '../../terminal/widgets/fields.js';
import { Form } from '../../terminal/widgets/form.js';
import { NumberField } from '../../terminal/widgets/number-field.js';
import { COUPLES_SECONDS, DEFAULT_COUPLES_SETTINGS, type CouplesTimes } from './rules/levels.js';

const TIMES = [
  { time: 'memoriseMs', step: 1 },
  { time: 'playMs', step: 5 },
  { time: 'flipMs', step: 0.1 },
] as const;

export class TimesForm extends Form {
  protected readonly fields;
  private readonly times;

  constructor(
    settings: CouplesTimes,
    private readonly onSaved: (settings: CouplesTimes) => void,
    cancel: () => void,
  ) {
    super(t.couples.timesHeading, cancel);
    this.times = TIMES.map(({ time, step }) => {
      const stepping = {
        ...COUPLES_SECONDS[time],
        step,
        usual: DEFAULT_COUPLES_SETTINGS[time] / 1000,
      };
      return { time, field: new NumberField(t.couples[time], settings[time] / 1000, stepping) };
    });
    this.fields = this.times.map(({ field }) => field);
  }

  protected check(): [Field, string | null][] {
    return this.times.map(({ time, field }) => {
      const range = COUPLES_SECONDS[time];
      return [
        field,
        rangeProblem(field.value, range) &&
          t.numberRange(numberText(range.min), numberText(range.max)),
      ];
    });
  }

  protected save(): void {
    const settings = { memoriseMs: 0, playMs: 0, flipMs: 0 };
    for (const { time, field } of this.times) settings[time] = Math.round(field.value * 1000);
    this.onSaved(settings);
  }
}
