import { compact } from 'es-toolkit';
import { modifierTotal, numeral, signed } from '../../../dice/roll.js';
import { type Section, type Step, section, step } from '../../../kit/paper.js';
import { titled } from '../../../model/words.js';
import { BACKFIRES } from '../decking/backfire-table.js';
import { EXHAUSTED, isDecker } from '../decking/decker.js';
import { VULNERABLE } from '../decking/defenses.js';
import { ROUNDS_A_MINUTE } from '../decking/effect-words.js';
import { CRASH_PENALTY } from '../decking/fear.js';
import { FEAR_TABLE } from '../decking/fear-table.js';
import { isCaster } from '../decking/foe-casting.js';
import { CARDS, PER_RANK_ABOVE } from '../decking/on-the-fly.js';
import { HANDS } from '../decking/poker.js';
import { baseCost, PROGRAM_IDS, PROGRAMS, type ProgramId } from '../decking/programs.js';
import { RESISTING_A_RAISE } from '../decking/resolution.js';
import { DISTRACTED } from '../modifiers.js';
import type { Scenario } from '../scenario.js';
import { STANDARD_TARGET } from '../trait.js';

/** The fight in the physical scene. On the fly, a Combat Decker can reach every program. */
export function decking(scenario: Scenario): Section[] {
  const { hackers, targets } = scenario;
  const hasDecker = hackers.some(isDecker);
  const reached = hasDecker
    ? PROGRAM_IDS
    : PROGRAM_IDS.filter((id) => targets.some(({ programs, running }) => [...programs, ...running].includes(id)));
  return compact([
    targets.length > 0 && foes(scenario),
    reached.length > 0 && CASTING,
    hasDecker && onTheFly(scenario),
    reached.length > 0 &&
      section(
        'Programs (brackets give a raise)',
        ...reached.map(programStep),
        reached.includes('fear') && targets.some(({ wildCard }) => wildCard) && FEAR,
      ),
  ]);
}

function foes({ targets }: Scenario): Section {
  return section(
    "A foe's turn",
    step(
      'First',
      'it rolls against Shaken, Stun and Entangle. It rolls against other programs after acting. A success takes a raised effect down a step, and a raise ends it.',
    ),
    targets.some(isCaster) &&
      step('With programs,', 'it runs the first that it can pay for and that is not in force, in place of an attack.'),
    step(
      'It shoots',
      `a Combat Decker against ${STANDARD_TARGET}, for lethal damage. Worn armor counts.`,
      targets.some(({ distance }) => distance !== undefined) &&
        'One with a distance closes by its Pace, and at 0 uses Fighting against Parry.',
      targets.some(({ wildCard, bennies }) => wildCard || bennies) && 'Its Bennies go on Soaking.',
    ),
    step('It is out', 'once its Wound boxes are full. Where it has no die or Toughness, use your own.'),
  );
}

const CASTING = section(
  'Running a program',
  step(
    'One action:',
    `Hacking against each target's Firewall, or ${STANDARD_TARGET} for the willing, and not from inside a network. A failure costs 1 PP. The Unplugged are caught only in an area. * works only against drones and synths.`,
  ),
  step(
    'The victim',
    `opposes by matching the Hacking total, or resists with a success (${numeral(RESISTING_A_RAISE)} after a raise). A duration counts this round, and 1 PP renews it.`,
  ),
  step(
    'Backlash.',
    `A Critical Failure ends their running programs, and gives a level of Fatigue: −1 each, and out at ${EXHAUSTED}.`,
  ),
  step(
    'Conditions.',
    `Distracted is ${numeral(DISTRACTED.value)} on Trait rolls. Vulnerable (as is anyone inside a network) is ${signed(modifierTotal(VULNERABLE))} to be hit. Stunned is both, and no actions.`,
  ),
);

/** Such as `1–3 Shaken; 4 Stunned`. The last row may have no end. */
function rangesText<Row extends { readonly upTo: number }>(rows: readonly Row[], text: (row: Row) => string): string {
  const ranges = rows.map((row, place) => {
    const from = (rows[place - 1]?.upTo ?? 0) + 1;
    const rest = row.upTo === from ? '' : Number.isFinite(row.upTo) ? `–${row.upTo}` : '+';
    return `${from}${rest} ${text(row)}`;
  });
  return `${ranges.join('; ')}.`;
}

function onTheFly({ hands }: Scenario): Section {
  return section(
    'Hack on the Fly',
    step(
      'Ante a Benny',
      `for any program. Science draws ${CARDS.failure} cards, ${CARDS.success} on a success and ${CARDS.raise} on a raise. A Joker is wild, and returns the ante.`,
      `Hacking is at −1 for each PP short, and ${numeral(PER_RANK_ABOVE)} for each Rank above theirs. A surplus adds to it, or recharges.`,
    ),
    step('PP:', `${HANDS.map((hand) => `${titled(hand).toLowerCase()} ${hands[hand]}`).join(', ')}.`),
    step(
      'Backfire,',
      'on a Critical Failure of either roll (d20):',
      rangesText(BACKFIRES, ({ id, label }) => (id === 'damage' ? `${label} of 2d6 + the cost` : label)),
    ),
  );
}

const FEAR = step(
  'Fear Table',
  '(d20, +2 after a raise):',
  rangesText(FEAR_TABLE, ({ gives }) => gives),
  `A crash is Vigor at ${numeral(CRASH_PENALTY)} to be Stunned, and not out.`,
);

/** What the table of programs leaves to their rules. */
const NOTES: Partial<Record<ProgramId, string>> = {
  bolt: 'a ranged attack',
  dispel: "its caster's Hacking opposes",
  entangle: 'Vulnerable and held in place (also Distracted, and loses its turn)',
  'mind-wipe': 'takes a minute, and the victim then ignores the crew until hit',
  slumber: 'a hit wakes them',
  sound: 'a foe is Distracted (and Shaken)',
};

function programStep(id: ProgramId): Step {
  const program = PROGRAMS[id];
  const { label, starred, rank, aim, gives, lasts, area, touch, extra, opposedBy, resistedBy, shakenOffBy } = program;
  const options = (program.modifiers ?? []).map((option) => `${option.cost} for ${option.label}`);
  const parts = compact([
    gives[1] ? `${gives[0]} (${gives[1]})` : gives[0],
    NOTES[id],
    area && 'an area',
    touch && 'by touch',
    lasts && (lasts > ROUNDS_A_MINUTE ? `${lasts / ROUNDS_A_MINUTE} minutes` : `${lasts} rounds`),
    opposedBy && `${titled(opposedBy)} opposes`,
    resistedBy && `${titled(resistedBy)} resists`,
    shakenOffBy && `${aim === 'either' ? 'on a foe, ' : ''}until a ${titled(shakenOffBy)} roll`,
  ]);
  const extras = compact([extra && `${extra} an added target`, ...options]);
  return step(
    `${label}${starred ? '*' : ''}, ${baseCost(program)} PP${rank === 'novice' ? '' : `, ${titled(rank)}`}:`,
    `${parts.join('; ')}.`,
    extras.length > 0 && `More PP: ${extras.join('; ')}.`,
  );
}
