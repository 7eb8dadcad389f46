import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { medianBy } from 'es-toolkit';
import { RULE_SETS } from '../src/rulesets/index.js';
import type { Figure } from './support/figures.js';

const ONE_GAME = fileURLToPath(new URL('support/one-game.js', import.meta.url));

function turnsOf(game: string, kind: 'hacks' | 'heists'): { ours: number; peer: number }[] {
  return JSON.parse(execFileSync(process.execPath, [ONE_GAME, game, kind], { encoding: 'utf8' }));
}

/** Whole runs on one thread. Each game has a process to itself, as it has a worker to itself in a forecast. */
export function measure(): Figure[] {
  return RULE_SETS.flatMap(({ id, name }) => {
    const [turns, heists] = [turnsOf(id, 'hacks'), turnsOf(id, 'heists')];
    return [
      { label: `${name}: hackers' decisions`, value: medianBy(turns, ({ ours }) => ours), unit: 'a second' },
      { label: "  the peer's Savage Worlds rolls", value: medianBy(turns, ({ peer }) => peer), unit: 'a second' },
      { label: '  against the peer', value: medianBy(turns, ({ ours, peer }) => ours / peer), unit: '×', atLeast: 1 },
      { label: "  every seat's decisions in a heist", value: medianBy(heists, ({ ours }) => ours), unit: 'a second' },
    ];
  });
}
