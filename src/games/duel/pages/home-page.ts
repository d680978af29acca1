import { t } from '../../../language/language.js';
import { PALETTES } from '../../../terminal/widgets/palette.js';
import type { Stepper } from '../../../terminal/widgets/stepper.js';
import { TitlePage, type TitleActions } from '../../pairs/pages/title-page.js';
import { themeLimit, type DuelChoices } from '../choices.js';

/** Chooses the theme and the number of pairs. */
export class DuelHome extends TitlePage {
  readonly title = t.terms.Duel;
  readonly palette = PALETTES.night;
  protected readonly words = { big: t.big.duel, about: t.duel.about };

  constructor(
    private readonly choices: DuelChoices,
    actions: TitleActions,
  ) {
    super(choices.themes, actions);
  }

  protected settings(): Stepper[] {
    const { choices } = this;
    return [
      { label: t.duel.pairs, value: String(choices.pairs), step: (by) => choices.stepPairs(by) },
    ];
  }

  protected note(): string | undefined {
    return themeLimit(this.choices.themes.chosen, this.choices.wantedPairs) ?? undefined;
  }
}
