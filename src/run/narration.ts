import { checkedField } from '../kit/form-values.js';
import { text } from '../model/fields.js';
import type { Told } from '../model/log.js';
import { type Run, withEntry } from './run.js';

/** It can come in the middle of a prompt, which then stays open. */
export function narrate(run: Run, words: string): Run {
  const { state, step, errand, paused } = run.history.entry;
  const line = { round: state.round, text: `GM: ${checkedField(text(2000), words, 'The narration')}` };
  const told: Told[] = [[{ audience: 'everyone', line }]];
  const prompt = paused && { step, errand, paused };
  return withEntry(run, { state, ...prompt, told, decided: true });
}
