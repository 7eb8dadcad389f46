import { onArrival, type Section, section, step } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { ADVANTAGE_A_ROUND } from '../actions/spoof.js';
import { BLACK, BLUE, CHECKS_TO_LOCATE } from '../alerts.js';
import { HIGHEST_LEVEL, SPOOF_DIFFICULTY } from '../difficulty.js';
import { assetsOf, type Scenario } from '../scenario.js';
import type { Game } from '../state.js';
import { TURNS_LOST } from '../step-effects.js';
import { highestAlertOf } from './defenders.js';

const EXTRA_ACTIONS = {
  alternate: 'a Difficulty die, then an upgrade, in turn',
  difficulty: 'a Difficulty die',
  upgrade: 'an upgrade',
  setback: 'a Setback',
};

export function procedure({ scenario }: Game): Section[] {
  return [rolling(scenario), slicing(scenario), hunting(scenario)];
}

function upgrades({ houseRules: { upgradeCap } }: Scenario): string {
  return `upgraded once for each Intrusion Point${upgradeCap === undefined ? '' : `, up to ${upgradeCap}`}`;
}

function rolling(scenario: Scenario): Section {
  const { failurePoints } = scenario.houseRules;
  return section(
    'Rolling',
    step('A round.', 'Each slicer makes one check, and then the VI acts.'),
    step(
      'A check',
      `is their pool against the terminal's Difficulty dice, ${upgrades(scenario)}.`,
      'With no die left to upgrade, add one. Each point of a bonus is a Boost, and of a penalty a Setback. One net success passes.',
    ),
    step(
      'Intrusion Points:',
      `${failurePoints === 'per-check' ? '1 for a failure' : 'for a failure, its net failures and at least 1'}, and 1 for each 2 net threat, even on a success.`,
    ),
    step(
      'Spend',
      '1 advantage on a strain, or 2 on a Boost for the next check. A Triumph removes a point or reveals something hidden. A Despair adds a point or a box of Trace.',
    ),
    step('Destiny.', 'A light point upgrades their pool, and a dark one the difficulty. It then changes sides.'),
  );
}

function slicing({ nodes, houseRules }: Scenario): Section {
  const assets = nodes.flatMap(assetsOf);
  return section(
    'Slicing',
    step('Decrypt', 'the terminal that they sit at, which opens the network.'),
    nodes.length > 1 &&
      step(
        'Bridge',
        'to any terminal of up to twice the highest level held, at its difficulty. Each level gained is an Intrusion Point.',
        `A held terminal commands lower ones${nodes.some(({ level }) => level === HIGHEST_LEVEL) ? `, and a level ${HIGHEST_LEVEL} its equals` : ''}.`,
        nodes.some(({ secret }) => secret) && 'A secret one has to be bridged to.',
        'Along a cable or a shortcut, a bridge reaches any level with no uplink.',
      ),
    step(
      'Work',
      "at the terminal's own difficulty: Acquire, Record or Erase a file, or Seize a device.",
      assets.some(({ encrypted }) => encrypted) && 'What is encrypted first takes a Decrypt.',
      [...nodes, ...assets].some(({ hidden }) => hidden) &&
        'A Search finds what is hidden on one terminal, and every hidden terminal.',
    ),
    step(
      'Combining.',
      `Start from the hardest action. Each other adds ${EXTRA_ACTIONS[houseRules.combining]}, unless you pick otherwise. Dice past ${HIGHEST_LEVEL} become upgrades. All succeed or none, with one bridge at most.`,
    ),
    step(
      'A spoof',
      `is against ${SPOOF_DIFFICULTY} Difficulty dice, which points never upgrade. Each net success hides a point, from alerts too, through their next turn. ${ADVANTAGE_A_ROUND} advantage buy a round more.`,
    ),
  );
}

function hunting(scenario: Scenario): Section {
  const alert = highestAlertOf(scenario);
  const delay = counted(scenario.guards, 'round');
  return section(
    'The VI, guards and leaving',
    alert > 0 &&
      step(
        'Under an alert,',
        `the VI rolls against each slicer who has made a check: its pool, ${upgrades(scenario)}, against a Difficulty die for each rank of the slicer's Computers. A success fills a box of Trace.`,
      ),
    alert > 0 && step('Seizing the VI', `during an alert costs it ${counted(TURNS_LOST, 'turn')}.`),
    alert >= BLUE && step('Harm', 'above a threshold puts a slicer out.'),
    step(
      'Guards.',
      `At ${CHECKS_TO_LOCATE} Trace the slicer is located. Add ${scenario.guards} to that round's number: the guards come as that round begins.`,
      onArrival(delay),
    ),
    step('Disconnecting', 'takes their turn, and no roll.'),
    alert >= BLACK &&
      step(
        'Pursuit:',
        'if they leave located under Black Alert, the VI rolls as usual, unless it is seized. On a success you decide: it runs them down, the crew draws it off, or it follows them home.',
      ),
  );
}
