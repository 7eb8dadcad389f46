import { whyNotSaveAs } from './campaign-file.js';
import type { Wish } from './menu-parts.js';
import { enter, pick } from './terminal.js';

const USUAL_FILE = 'campaign.json';

/** Gives nothing on Escape. */
export async function askToSave(leaves: boolean): Promise<Wish | undefined> {
  const named = (entry: string): string => entry.trim() || USUAL_FILE;
  const entry = await enter('Save the campaign as', USUAL_FILE, (typed) => whyNotSaveAs(named(typed)));
  return entry === undefined ? undefined : { type: 'save', file: named(entry), leaves };
}

/** Escape is easily pressed once too often. Gives nothing if they stay. `savedIn` is the file that is up to date. */
export async function askToLeave(what: string, savedIn?: string): Promise<Wish | 'leave' | undefined> {
  const items = [
    { label: 'Keep playing', value: 'stay' },
    { label: 'Leave', value: 'leave' },
    ...(savedIn ? [] : [{ label: 'Save and leave…', value: 'save' }]),
  ];
  const answer = await pick(`Leave the ${what}? It is ${savedIn ? `saved in ${savedIn}` : 'not saved'}.`, items);
  if (answer === 'save') return askToSave(true);
  return answer === 'stay' ? undefined : 'leave';
}
