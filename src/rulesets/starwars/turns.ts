import type { Group } from '../../kit/action.js';
import { oldHackerAction } from '../../kit/old-actions.js';
import type { Referee } from '../../model/referee.js';
import { watchingAlert } from './alerts.js';
import type { Game, Slicer } from './state.js';

export const GROUPS = {
  check: { label: 'Your check', first: true },
  slice: { label: 'Slice' },
  tamper: { label: 'Record and erase', folded: true },
  spend: { label: 'Spend' },
  gm: { label: "The GM's picks", folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const slicerAction = oldHackerAction<Game>;

export function endTurn(slicer: Slicer, referee: Referee): void {
  const { state, sheet, now } = slicer;
  state.order = state.order.filter((actor) => actor !== sheet.id);
  Object.assign(now, { ticked: [], penalties: [], light: false, dark: false });
  if (state.spoof?.by !== sheet.id || (state.spoof.until > state.round && !now.exit)) return;
  referee.tell({ text: `${sheet.name}'s false ident wears off.` }, 'everyone');
  watchingAlert(slicer, referee, () => {
    state.spoof = undefined;
  });
}
