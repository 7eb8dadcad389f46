import type { Line } from '../../model/log.js';
import type { View } from '../../views/view.js';
import { guidedAction } from './guided-action.js';

const LOG = 'The log shows every die and modifier. Press a roll there for its rule.';
const CHOICE = 'You can take any other action instead, and ⓘ explains each one.';
const PLAYER_TOUR = [LOG, 'The map fills in as you explore. Press a node for its files and devices.', CHOICE];
const GM_TOUR = [
  LOG,
  'Only the GM sees what is dashed on the map. Press a node for its files and devices.',
  'Undo, at the top, takes back any step, so try what you like.',
  CHOICE,
];

/** One thing to know now. With nothing pressing, each roll brings the next part of the screen. */
export function tipFor(view: View, log: readonly Line[]): string {
  const { seat, debrief, prompt, hint, awaiting, objectives } = view;
  if (debrief) {
    return seat === 'gm'
      ? 'That is a whole run. On game night, Invite puts the hacker on a phone and the crew on a TV.'
      : 'That is a whole run. The GM starts the next one, and this link stays yours.';
  }
  if (prompt?.kind === 'dice') return 'Throw these yourself, and enter what they show.';
  if (!hint) return "This call is the GM's, and any answer will do.";
  if (prompt) return `The rules give you a choice. The autopilot would pick “${hint.label}”.`;

  const action = guidedAction(view);
  const required = objectives.filter(({ optional }) => !optional);
  const rolls = log.filter(({ roll }) => roll).length;
  if (!action) return 'Hint, below the actions, has the next step.';
  if (required.length > 0 && required.every(({ done }) => done))
    return `The job is done, but it counts only once ${awaiting?.name} is out.`;
  if (rolls === 0) {
    const odds = typeof action.odds === 'object' ? ' The percentage is its exact chance.' : '';
    return `You play ${awaiting?.name}. Press this action to begin.${odds}`;
  }
  if (action.objective) return 'This one can finish an objective.';
  const tour = seat === 'gm' ? GM_TOUR : PLAYER_TOUR;
  return tour[rolls - 1] ?? 'Here is a good next step.';
}
