import { type Section, section, step, table } from '../../../kit/paper.js';
import { titled } from '../../../model/words.js';
import { PASS, PROGRAM_DICE } from '../initiative.js';
import { OPERATIONS } from '../operation.js';
import { LOWEST_TARGET } from '../pool-roll.js';
import type { Scenario } from '../scenario.js';

export function rolling({ houseRules, hackers }: Scenario): Section {
  return section(
    'Rolling',
    step(
      'A test.',
      `Each d6 that reaches the target number (TN, at least ${LOWEST_TARGET}) is a success. A 6 is rolled again and added.`,
      "A decker's modifiers are dice. A bonus on a host lowers the decker's TN.",
    ),
    step(
      'A Combat Turn.',
      `Roll initiative: IC's is its skill + ${PROGRAM_DICE}d6. Icons act from high to low, deckers first in a tie. Scores drop by ${PASS}, and those above 0 go again. A pass is one complex action or two simple ones.`,
    ),
    step(
      'The Hacking Pool',
      "refills each turn, and can at most double a test's dice.",
      houseRules.icPool && 'IC has one of two thirds of its skill, for all but Bod and Medic.',
    ),
    hackers.some(({ programs, agent }) =>
      [...programs, ...(agent?.programs ?? [])].some(({ kind }) => kind === 'frame'),
    ) && step('A Frame', 'rolls its rating for its one operation as each turn starts, with no pool.'),
  );
}

type Rolled = keyof typeof OPERATIONS;

const USES: readonly [Rolled, name: string, result: string][] = [
  ['san', 'Deceive, Validate', "Net successes add up to the host's number"],
  ['analyze', 'Analyze', 'A fact a net success'],
  ['search', 'Search', 'Timed. Finds devices'],
  ['browse', 'Browse', "Timed. Finds a store's files"],
  ['edit', 'Edit', 'Timed, with no other action. A file is against Files'],
  ['control', 'Control, Disable', 'Simple'],
  ['io', 'Download, Upload', 'Simple, then Mp ÷ I/O turns'],
  ['loadIcon', 'Load an icon', 'As Upload'],
  ['logOff', 'Log off', 'Out, with no dumpshock'],
];

export function operations({ houseRules, nodes, objectives }: Scenario): Section {
  const unused: Partial<Record<Rolled, boolean>> = {
    loadIcon: objectives.every((goal) => goal.do !== 'load-icon'),
    logOff: !houseRules.gracefulLogoff,
  };
  const rows = USES.filter(([id]) => !unused[id]).map(([id, name, result]) => {
    const { skill, subsystem, resistedBy } = OPERATIONS[id];
    return [name, `${titled(skill)}, ${titled(subsystem)}`, titled(resistedBy), result];
  });
  return section(
    'Operations',
    step(
      'The host resists',
      `each with its Security in dice, and ${houseRules.tiesToDecker ? 'a tie with any success counts as 1 net' : 'wins ties'}. One net success does it. Each is complex, unless it says otherwise.`,
      houseRules.lostRollsSubtract && 'A lost roll at the SAN takes progress away.',
    ),
    table(['Operation', 'Dice, TN', "Host's TN", 'Result'], rows),
    step(
      'Timed:',
      "the host's number of turns ÷ the net successes, rounded up and counting this turn. It is done as the last one ends.",
    ),
    step(
      'Once validated,',
      'their Analyze, Search and Browse go unresisted, except on a specialized host.',
      nodes.length > 1 && 'Going back to a host is a complex action with no roll.',
    ),
    step(
      'The Security Tally',
      `gains ${houseRules.tally === 'all-successes' ? 'every success that the host rolls' : "the host's winning margin"}. Take each step as it is reached.`,
      'IC starts unannounced, if a slot is free, and acts from the next turn. A shutdown dumps everyone there.',
    ),
  );
}
