import type { ActionView } from './view.js';

/** What the phone and the terminal say of an action that does the job, or leads to it. */
export function markOf({ objective, optional, lead }: ActionView): string | undefined {
  if (objective) return optional ? 'Objective (optional)' : 'Objective';
  return lead ? 'Next step' : undefined;
}
