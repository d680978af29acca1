import type { Rules } from '../../../engine/rules.js';
import { isTheme, type Theme } from '../../pairs/rules/pictures.js';
import type { CouplesSettings } from './levels.js';
import { classicCouplesRules } from './rules.js';
import type { CouplesMove, CouplesState, CouplesView } from './types.js';

export type ReleasedCouplesView = Omit<CouplesView, 'latest'> & { readonly theme: Theme };

/** Version 1 as it is exported: its view has no field that was added later. */
export const releasedCouples: Rules<
  CouplesSettings,
  CouplesState,
  CouplesMove,
  ReleasedCouplesView
> = {
  ...classicCouplesRules,
  view(state, at) {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    const { latest, ...view } = classicCouplesRules.view(state, at);
    if (!isTheme(view.theme)) throw new RangeError(`Version 1 has no theme "${view.theme}".`);
    return { ...view, theme: view.theme };
  },
};
