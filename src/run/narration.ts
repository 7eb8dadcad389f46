import { checkedField } from '../kit/form-values.js';
import { oppositionOf } from '../kit/opposition.js';
import { text } from '../model/fields.js';
import type { Told } from '../model/log.js';
import { spokenBy } from '../model/telling.js';
import { type Run, withEntry, worldOf } from './run.js';

/** It can come in the middle of a prompt, which then stays open. */
export function narrate(run: Run, words: string, voice?: 'opposition'): Run {
  const { state, step, errand, paused } = run.history.entry;
  const said = checkedField(text(2000), words, 'The narration');
  const line = voice
    ? spokenBy(oppositionOf(run.rules, worldOf(run)), said, state.round)
    : { round: state.round, text: `GM: ${said}` };
  const told: Told[] = [[{ audience: 'everyone', line }]];
  const prompt = paused && { step, errand, paused };
  return withEntry(run, { state, ...prompt, told, decided: true });
}
