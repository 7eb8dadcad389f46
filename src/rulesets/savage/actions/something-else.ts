import { improvisation } from '../../../kit/old-improvising.js';
import { titledOptions } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { openNetworks } from '../runner.js';
import { SKILLS } from '../sheet.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { regular } from '../turns.js';

export const somethingElse = improvisation<Game>({
  help: 'It is a skill roll, and a failure activates the security of the network last entered.',
  difficulties: [
    { label: 'Easy (+2)', value: 2 },
    { label: 'Standard', value: 0 },
    { label: 'Hard (−2)', value: -2 },
    { label: 'Very hard (−4)', value: -4 },
  ],
  skills: ({ sheet }) => titledOptions([...new Set([...SKILLS.slice(0, 4), ...Object.keys(sheet.skills)])]),
  attempt(runner, { rule, words, skill, difficulty }) {
    const network = openNetworks(runner).at(-1);
    const modifiers = [{ label: 'Difficulty', value: difficulty.value }];
    const attempt = new Attempt(runner, rule, { skill, on: words, network, modifiers });
    return {
      headline: attempt.headline,
      make: (referee) => succeeded(network ? attempt.manipulate(referee, network) : attempt.make(referee)),
    };
  },
  taking: regular,
});
