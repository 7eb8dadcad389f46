import { intersection, range, union } from 'es-toolkit';
import { signed } from '../../../dice/roll.js';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { standing } from '../../../kit/standing-modifiers.js';
import type { Attempt } from '../../../model/checks.js';
import type { Lazy, RollRequest } from '../../../model/referee.js';
import { titled, titledOptions } from '../../../model/words.js';
import { connectedSystems } from '../access.js';
import { intruder } from '../fighter.js';
import { startFight } from '../fights.js';
import { rollWithLuck } from '../luck.js';
import { levelOf, skillsOf, weakened } from '../skills.js';
import type { Game, Hacker } from '../state.js';
import type { Level, Success } from '../success-roll.js';
import { bareLevel, modified, SUCCESS_ROLL } from '../success-roll.js';
import { HACKER_TURN } from '../turns.js';

const IQ = { id: 'iq', label: 'IQ' };

/** The two that a hacker uses most come first. */
function skillsOffered(hacker: Hacker): string[] {
  const known = skillsOf(intruder(hacker));
  return union(intersection(['hacking', 'operation'], known), known);
}

export const DIFFICULTIES = {
  easy: { label: 'Easy (+4)', value: 4 },
  average: { label: 'Average', value: 0 },
  hard: { label: 'Hard (−4)', value: -4 },
  'very-hard': { label: 'Very hard (−7)', value: -7 },
};

export const IMPROVISING: Improvising<Game, Attempt<Level, Success, Lazy<RollRequest>>> = {
  help: 'It is a success roll, and a failure gives the system last entered a fix on the hacker.',
  difficulties: [
    DIFFICULTIES.easy,
    DIFFICULTIES.average,
    { label: 'Unfavorable (−2)', value: -2 },
    DIFFICULTIES.hard,
    DIFFICULTIES['very-hard'],
  ],
  own: { name: 'modifier', numbers: range(10, -11, -1), difficulty: (value) => ({ label: signed(value), value }) },
  skills: (hacker) => [...titledOptions(skillsOffered(hacker)), IQ],
  cost: HACKER_TURN,
  roll(hacker, { rule, words, skill, difficulty }) {
    const { sheet } = hacker;
    const fighter = intruder(hacker);
    // A utility that gave the skill may have been destroyed since the ruling.
    const level = levelOf(fighter, skill);
    const base = bareLevel(level ? titled(skill) : IQ.label, level ?? sheet.iq);
    const own = weakened(fighter, modified(base, { label: 'Difficulty', value: difficulty.value }));
    return {
      check: SUCCESS_ROLL,
      terms: standing(rule.id, sheet).reduce(modified, own),
      requests: () => ({
        actor: sheet.id,
        label: `${sheet.name} · ${rule.label} ${words}`,
        help: rule.help,
        witnesses: [sheet.id],
      }),
    };
  },
  make(hacker, referee, attempt) {
    if (rollWithLuck(hacker, referee, attempt).margin >= 0) return true;
    const system = connectedSystems(hacker).at(-1);
    if (system) startFight(hacker, referee, system);
    return false;
  },
};

export const somethingElse = improvisation(IMPROVISING);
