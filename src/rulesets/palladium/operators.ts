import type { Referee } from '../../model/referee.js';
import { GM } from '../../model/vocabulary.js';
import type { Step } from './security-steps.js';
import type { Cyberjacker } from './state.js';

const CALLS = [
  { id: 'watch', label: 'They only watch' },
  { id: 'jack-in', label: 'An administrator jacks in' },
  { id: 'shutdown', label: 'They shut the system down', warning: 'Every intruder is dumped, and the run is lost.' },
] as const;

type Call = (typeof CALLS)[number]['id'];

export function leavesItToOperators({ do: responses, ice }: Step): boolean {
  return (
    responses.includes('alert') && !responses.includes('shutdown') && ice.every(({ kind }) => kind !== 'administrator')
  );
}

/** Operators are people, so the GM says what they do about an alert, unless its step has said so already. */
export function askOperators({ sheet, now }: Cyberjacker, referee: Referee, step: Step): Call | undefined {
  if (!leavesItToOperators(step) || now.exit) return undefined;
  const question = {
    actor: GM,
    topic: 'operators',
    usual: 'watch',
    label: `The operators have been alerted to ${sheet.name}. What do they do?`,
    help: 'For anything in the world outside, such as sending guards, use "Start a timer" or "Make something happen" first.',
  };
  return referee.choose<Call>(question, CALLS);
}
