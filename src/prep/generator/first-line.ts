import { oneLine } from '../../model/words.js';
import type { Plan } from './layout.js';
import type { Seeds } from './seeds.js';

interface Choices extends Plan, Seeds {
  readonly ruleset: string;
  readonly site: { readonly id: string };
  readonly difficulty: string;
  readonly target?: number;
  readonly race?: boolean;
}

/** A comment with the command that gives the same scenario. The hacker's file is known only by who is in it. */
export function firstLine(choices: Choices, hacker?: string): string {
  const { ruleset, site, size, device, crew, difficulty, target, race, seed, keep } = choices;
  const aim = target === undefined ? { difficulty } : { target };
  const flags = [
    ...Object.entries({ site: site.id, size, device, crew, ...aim, seed }),
    ...keep.map((kept) => ['keep', `${kept.part}=${kept.seed}`]),
  ].flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag} ${shellWord(String(value))}`]));
  const command = ['paydata generate', ruleset, ...flags, ...(race ? ['--race'] : [])].join(' ');
  return oneLine(`# To get this again${hacker ? `, add --hacker and the file of ${hacker} to` : ''}: ${command}`);
}

export function shellWord(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
