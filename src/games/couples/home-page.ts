import { t } from '../../language/language.js';
import type { Shortcut } from '../../terminal/widgets/page.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { TitlePage, type TitleActions } from '../pairs/pages/title-page.js';
import type { AnyTheme } from '../pairs/rules/themes.js';
import { couplesLimit } from './wording.js';

export class CouplesHome extends TitlePage {
  protected readonly words = { big: t.big.couples, about: t.couples.about };

  constructor(
    private readonly chooser: ThemeChooser<AnyTheme>,
    actions: TitleActions,
    private readonly editTimes: () => void,
  ) {
    super(chooser, actions, [{ label: t.couples.times, icon: '⏰', run: editTimes }]);
  }

  override shortcuts(): Shortcut[] {
    return [...super.shortcuts(), { keys: ['t'], run: this.editTimes }];
  }

  protected settings() {
    return [];
  }

  protected note(): string | undefined {
    return couplesLimit(this.chooser.chosen);
  }
}
