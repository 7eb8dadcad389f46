import { hintedAction } from '../../views/hinted.js';
import type { ActionView, View } from '../../views/view.js';

/**
 * The autopilot's pick. Where steps can be combined, its first taps may only set up a check, so a newcomer is shown the
 * marked step by itself.
 */
export function guidedAction(view: View): ActionView | undefined {
  const hinted = hintedAction(view);
  if (hinted?.odds || hinted?.lead || hinted?.objective) return hinted;
  const steps = view.actions.filter(({ tick, closed }) => tick && !closed);
  return steps.find(({ lead }) => lead) ?? steps.find(({ objective, optional }) => objective && !optional) ?? hinted;
}
