import { range } from 'es-toolkit';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { titledOptions } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { lastEntered } from '../runner.js';
import { SKILLS } from '../sheet.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { ONE_ACTION } from '../turns.js';
import { manipulate } from './manipulation.js';

export const IMPROVISING: Improvising<Game, TraitAttempt> = {
  help: 'It is a skill roll, and a failure activates the security of the network last entered.',
  difficulties: [
    { label: 'Easy (+2)', value: 2 },
    { label: 'Standard', value: 0 },
    { label: 'Hard (−2)', value: -2 },
    { label: 'Very hard (−4)', value: -4 },
  ],
  own: {
    name: 'target number',
    numbers: range(2, 17),
    difficulty: (target) => ({ label: `TN ${target}`, value: 0, target }),
  },
  skills: ({ sheet }) => titledOptions([...new Set([...SKILLS.slice(0, 4), ...Object.keys(sheet.skills)])]),
  cost: ONE_ACTION,
  roll(runner, { rule, words, skill, difficulty }) {
    const modifiers = [{ label: 'Difficulty', value: difficulty.value }];
    return skillAttempt(runner, rule, {
      skill,
      on: words,
      network: lastEntered(runner),
      firewall: difficulty.target,
      modifiers,
    });
  },
  make(runner, referee, attempt) {
    const network = lastEntered(runner);
    return succeeded(
      network ? manipulate(runner, referee, attempt, network) : rollWithBennies(runner, referee, attempt),
    );
  },
};

export const somethingElse = improvisation(IMPROVISING);
