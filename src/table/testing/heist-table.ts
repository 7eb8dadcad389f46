import { readFileSync } from 'node:fs';
import { loadScenario } from '../../index.js';
import { newSecret } from '../secrets.js';
import { hostInMemory } from './memory-host.js';

/** Marrow hacks, and Rook and Linnet start in the Street. */
export const NIGHT_SALE = readFileSync(new URL('../../heist/testing/night-sale.yaml', import.meta.url), 'utf8');

export const DONE = { value: 'done' };
export const WAIT = { type: 'act', action: 'wait' };
export const WORK_DOOR = { type: 'act', action: 'tinker', target: 'gallery' };
export const PING = { type: 'act', action: 'ping' };

/** A table in memory, with the GM and the shared screen at it. */
export async function heistTable(text = NIGHT_SALE) {
  const host = hostInMemory();
  const table = await host.newTable(loadScenario(text).scenario);
  const tv = await host.sit(table.tickets.crew);
  const ask = (wish, secret = newSecret()) => tv.claim({ ...wish, secret });

  /** Does what a phone does with the shared link, and gives the page at its new seat. */
  async function join(wish) {
    const secret = newSecret();
    const { error } = await ask(wish, secret);
    if (error) throw new Error(error);
    return Object.assign(await host.sit({ secret }), { ticket: { secret } });
  }

  const crew = () => table.gm.state.view.heist?.crew ?? [];
  const seated = () => crew().flatMap((member) => (member.seated ? [member.name] : []));
  return { ...host, ...table, tv, ask, join, crew, seated };
}
