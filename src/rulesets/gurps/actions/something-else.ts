import { range } from 'es-toolkit';
import { signed } from '../../../dice/roll.js';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { standing } from '../../../kit/standing-modifiers.js';
import type { Attempt } from '../../../model/checks.js';
import { resultOf } from '../../../model/checks.js';
import type { Lazy, RollRequest } from '../../../model/referee.js';
import { titled, titledOptions } from '../../../model/words.js';
import { connectedSystems } from '../access.js';
import { drain, intruder } from '../fighter.js';
import { startFight } from '../fights.js';
import { levelOf } from '../skills.js';
import type { Game, Hacker } from '../state.js';
import type { Level, Success } from '../success-roll.js';
import { bareLevel, modified, SUCCESS_ROLL } from '../success-roll.js';
import { HACKER_TURN } from '../turns.js';

const IQ = { id: 'iq', label: 'IQ' };

function skillsOf(hacker: Hacker): string[] {
  const { skills, software } = hacker.sheet;
  const all = new Set([
    'hacking',
    'operation',
    ...Object.keys(skills),
    ...software.flatMap(({ skill }) => skill ?? []),
  ]);
  return [...all].filter((skill) => levelOf(intruder(hacker), skill) !== undefined);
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
  skills: (hacker) => [...titledOptions(skillsOf(hacker)), IQ],
  cost: HACKER_TURN,
  roll(hacker, { rule, words, skill, difficulty }) {
    const { sheet } = hacker;
    const fighter = intruder(hacker);
    // A utility that gave the skill may have been destroyed since the ruling.
    const level = levelOf(fighter, skill);
    const modifiers = [
      { label: 'Difficulty', value: difficulty.value },
      { label: 'Wipe', value: -drain(fighter) },
      ...standing(rule.id, sheet),
    ];
    return {
      check: SUCCESS_ROLL,
      terms: modifiers.reduce(modified, bareLevel(level ? titled(skill) : IQ.label, level ?? sheet.iq)),
      requests: () => ({
        actor: sheet.id,
        label: `${sheet.name} · ${rule.label} ${words}`,
        help: rule.help,
        witnesses: [sheet.id],
      }),
    };
  },
  make(hacker, referee, attempt) {
    if (resultOf(attempt, referee).margin >= 0) return true;
    const system = connectedSystems(hacker).at(-1);
    if (system) startFight(hacker, referee, system);
    return false;
  },
};

export const somethingElse = improvisation(IMPROVISING);
