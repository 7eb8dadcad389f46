import { type Section, section, step } from '../../../kit/paper.js';
import { listed, titled } from '../../../model/words.js';
import { MEDIC } from '../actions/medic.js';
import { BOXES, FULL_MONITOR, LEVELS, woundModifier } from '../damage.js';
import { WORTH_OUTFLANKING } from '../ic-tactics.js';
import { DETECTED } from '../pool-roll.js';
import { type Kind, multiplierOf, WEAPONS } from '../programs.js';
import type { Scenario } from '../scenario.js';
import { MONITOR, threatsIn } from './defenders.js';

const PROGRAM_RULES: readonly [Kind, string, string][] = [
  ['killjoy', 'Killjoy', 'also hits a decker in VR, as Stun at the level before Bod. Willpower resists as Bod does.'],
  [
    'black-hammer',
    'Black Hammer',
    'also hits a decker in VR, as Physical damage at the level before Bod. Body resists as Bod does.',
  ],
  ['shield', 'Shield', 'adds its rating in dice to the defense, and loses 1 a use.'],
  ['armor', 'Armor', "lowers the icon's Bod TN by its rating, and loses 1 when damage gets through."],
  ['cloak', 'Cloak', "lowers the TN of its owner's maneuvers by its rating."],
  ['lock-on', 'Lock-On', "lowers its owner's TN to resist a maneuver by its rating."],
  ['medic', 'Medic', `is complex. ${MEDIC.help}`],
];

export function fighting(scenario: Scenario): Section[] {
  const ic = threatsIn(scenario).map((threat) => threat.ic);
  if (ic.length === 0) return [];
  const icPrograms = ic.flatMap(({ stored = [] }) => stored);
  const own = scenario.hackers.flatMap(({ programs, agent }) => [...programs, ...(agent?.programs ?? [])]);
  const kinds = [...icPrograms, ...own].map(({ kind }) => kind);
  const fighters = ic.filter(({ kind }) => kind !== 'scanning');
  const thresholds = MONITOR.marks.map(({ at }) => at);
  return [
    section(
      'What IC does',
      step(
        'Scan',
        `(complex) until the host has ${DETECTED} successes on an intruder: Sensors against their Evasion. Successes add up, and its IC shares them.`,
        `A decker too needs ${DETECTED} to attack or maneuver. Being attacked gives the first.`,
      ),
      ic.some(({ kind }) => kind === 'scanning') && step('Scanning IC', 'then waits, and Evades once it is damaged.'),
      fighters.length > 0 &&
        step(
          'Attack IC',
          'or a security decker then attacks twice a pass, with its deadliest weapon.',
          fighters.some(({ programs, stored = [] }) => programs.length < stored.length) &&
            'It loads its programs first.',
          `In place of the first attack it Outflanks, if that TN is ${WORTH_OUTFLANKING} lower. In place of the second it Parries from ${BOXES.moderate} boxes, and Evades from ${BOXES.serious}.`,
          fighters.some(({ stored = [] }) => !stored.some(({ kind }) => WEAPONS.includes(kind))) &&
            `With no weapon, it spends a pass on a one-shot Moderate Attack, rated at its skill's successes against ${multiplierOf({ kind: 'attack', level: 'moderate' })}.`,
        ),
      icPrograms.some(({ kind }) => kind === 'medic') &&
        step('With Medic,', `it runs that from ${BOXES.serious} boxes.`),
    ),
    section(
      'A fight',
      step(
        'An attack',
        "(simple) is Decking, or IC's skill, against Evasion. The target rolls its own against the program's rating. One net success hits, and each 2 raise the level.",
      ),
      step('Bod', "is then rolled against the program's rating, and each 2 successes lower the level."),
      step(
        'Boxes:',
        `${LEVELS.map((level) => `${titled(level)} ${BOXES[level]}`).join(', ')}.`,
        `From ${listed(thresholds.map(String))} boxes on a track, TNs are ${listed(thresholds.map((boxes) => `+${woundModifier(boxes)}`))}, except to resist damage, and initiative is that much lower. Tracks add up.`,
        `${FULL_MONITOR} crash an icon, which dumps a decker.`,
      ),
      step(
        'A maneuver',
        '(simple) is Evasion against Sensors, resisted by Sensors against Evasion. Each net success takes away a Scan success (Evade), adds 1 to the TN of their next attack (Parry), or takes 1 from your own (Outflank).',
      ),
      ...PROGRAM_RULES.filter(([kind]) => kinds.includes(kind)).map(([, name, text]) => step(name, text)),
    ),
  ];
}
