import { range, uniq } from 'es-toolkit';
import { numeral } from '../../../dice/roll.js';
import { onArrival, type Section, type Step, section, step, table } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { WALKOVER_MARGIN } from '../contest.js';
import { ageOf } from '../programs.js';
import { CLEAR_WIN, WIDE_WIN } from '../quick-contest.js';
import { OBSOLESCENCE, obsolescence } from '../software.js';
import type { Game } from '../state.js';
import { allDefenders } from './defenders.js';
import { harm } from './harm.js';

// biome-ignore format: one row a result
const RESULTS = table(['Margin', 'Penetrate', 'Evade', 'Attack'], [
  ['Critical failure', 'Public areas, and traced in secret', 'Locked on: no more Evading', 'The victim is immune'],
  ['0 or less', 'Recognized', 'Nothing', 'Nothing'],
  [`1–${CLEAR_WIN - 1}`, 'Public areas', "Attacks lose half of Intrusion's Complexity for a turn", 'Half'],
  [`${CLEAR_WIN}–${WIDE_WIN - 1}`, 'Limited account', 'Defenders lose a turn', 'Normal'],
  [`${WIDE_WIN} or more`, 'Full account', 'Combat ends', 'Maximum'],
  ['Critical success', 'Total control', 'Combat ends, with no record', 'Double'],
]);

export function procedure(game: Game): Section[] {
  const { authorities, houseRules, nodes } = game.scenario;
  const delay = counted(authorities, 'turn');
  const hasSysop = allDefenders(game).some(({ person }) => person);
  return [
    section(
      'Rolling',
      step(
        'A contest.',
        "Each side rolls 3d against its skill: 3 or 4 always makes it, and 17 or 18 misses. The margin is what the actor made it by, less what the opponent did. A system's modifiers are on the hacker's skill.",
      ),
      step(
        'Criticals',
        'count for the actor only. Success, if it also wins: 3 or 4, 5 at skill 15, or 6 at 16. Failure: 18, 17 at skill 15 or less, or a miss by 10.',
      ),
      olderSoftware(game),
      RESULTS,
    ),
    section(
      'Getting in',
      step('A turn', 'is one action each: a second, or a minute if anyone penetrates or reconnects.'),
      step(
        'Penetrate.',
        "Intrusion against the AI's Defensive, but not during combat.",
        !houseRules.openPenetration && 'Roll it in secret.',
        houseRules.retryPenalty &&
          'It is at −1 for each time that system has recognized them, except just after a result of public areas.',
        nodes.length > 1 && 'A limited account opens the way to linked systems.',
      ),
      step(
        'Work.',
        'A file or device that their access covers takes a turn and no roll. They see what needs one level more, and trying it starts combat.',
      ),
      step('Recognized.', 'Combat starts, and the AI traces at once.'),
    ),
    section(
      'A fight',
      step(
        'Order.',
        `Highest initiative first${houseRules.initiative === 'rolled' ? ', with 1d added each turn' : ''}, and hackers win ties. Defenders join in from the next turn.`,
      ),
      step(
        'Defenders.',
        'An AI traces each turn until it has located the hacker, and then attacks.',
        hasSysop && 'A sysop attacks at once, and traces only if unable to.',
        "An attack is against the hacker's Defensive.",
      ),
      step(
        'The hacker',
        'works on, Evades (Intrusion against the best Counter-Intrusion), attacks (against Defensive, which also starts combat), or drops offline. Dropping ends all combat, even a lock-on, and reconnecting takes another turn.',
      ),
    ),
    section(
      'Traces and leaving',
      step(
        'A trace',
        "is Counter-Intrusion against the hacker's Intrusion. If the defender wins by 1 or more, the hacker is located. Criticals play no part.",
      ),
      step('The authorities', `come once a located hacker has had ${delay} more, online or not.`, onArrival(delay)),
      step('Leaving', 'takes a turn and no roll. A secret trace starts no countdown: tell them after the run.'),
    ),
    harm(game),
  ];
}

function olderSoftware(game: Game): Step | false {
  const { scenario } = game;
  const rule = scenario.houseRules.obsolescence;
  const programs = [...scenario.hackers, ...allDefenders(game)].flatMap(({ software }) => software);
  if (rule === 'off' || uniq(programs.map((program) => ageOf(scenario, program))).length < 2) return false;
  const months = range(1, OBSOLESCENCE.length);
  const penalties = months.map((gap) => numeral(obsolescence(gap, rule) as number));
  return step(
    'Older software.',
    `At 1 to ${months.length} months behind the other program: ${penalties.join(', ')}. Any older loses by ${WALKOVER_MARGIN}, with no roll.`,
  );
}
