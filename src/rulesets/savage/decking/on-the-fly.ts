import { type Modifier, nonZero, plainRoll } from '../../../dice/roll.js';
import { tell } from '../../../kit/character.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { DamageRoll } from '../damage.js';
import { suffer } from '../harm.js';
import { type Runner, tellOfBody } from '../runner.js';
import type { Grade, TraitRoll } from '../trait.js';
import { arcaneResistance, COME_TO } from './decker.js';
import { type Draw, drawHand, type Hand } from './poker.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import { announce } from './scene.js';

export const ON_THE_FLY_HELP =
  'Ante a Benny to run any program, known or not. A Science roll draws five cards, six on a success and seven on a raise, and your best poker hand pays for it. Each point short is −1 on the Hacking roll, and each Rank above yours −2. A Joker is wild, and returns the ante. You see the odds before the Benny is spent.';

const CARDS: Record<Grade, number> = { 'critical-failure': 5, failure: 5, success: 6, raise: 7 };

export interface Hack extends Draw {
  readonly science: Grade;
  /** The hand's points less the cost. */
  readonly surplus: number;
}

interface Planning {
  readonly science: { readonly ask: RollRequest; readonly roll: TraitRoll };
  readonly cards: RollRequest;
  readonly points: Readonly<Record<Hand, number>>;
  readonly cost: number;
}

/** The Science roll, which no Benny can reroll, and the cards. */
export function planHack(referee: Referee, { science, cards, points, cost }: Planning): Hack {
  const { grade } = referee.roll(science.ask, science.roll);
  const draw = referee.roll(cards, drawHand(CARDS[grade], points));
  return { ...draw, science: grade, surplus: points[draw.hand] - cost };
}

export function hackModifiers(surplus: number, ranksAbove: number): Modifier[] {
  return [
    { label: surplus < 0 ? 'Points short' : 'Surplus', value: surplus },
    { label: 'Above your Rank', value: -2 * ranksAbove },
  ];
}

const BACKFIRES = [
  { upTo: 1, id: 'die-for-good', label: 'Hacking drops a die type for good' },
  { upTo: 3, id: 'die-for-now', label: 'Hacking drops a die type for this encounter' },
  { upTo: 8, id: 'reversal', label: 'The program turns against its purpose' },
  { upTo: 12, id: 'stunned', label: 'Stunned, Distracted and Vulnerable' },
  { upTo: 16, id: 'damage', label: 'Feedback damage' },
  { upTo: 19, id: 'madness', label: 'A week of madness' },
  { upTo: 20, id: 'shaken', label: 'Shaken' },
] as const;

export function backfire(runner: Runner, referee: Referee, program: ProgramId, cost: number): void {
  const { state, sheet, now } = runner;
  if (now.exit) return;
  const help = 'A d20 on the Backfire table, after a Critical Failure while hacking on the fly.';
  const ask = { actor: sheet.id, label: `${sheet.name} · Backfire`, help, witnesses: [sheet.id] };
  const read = (face: number): (typeof BACKFIRES)[number] => BACKFIRES.find(({ upTo }) => face <= upTo) ?? BACKFIRES[6];
  const { id } = referee.roll(
    ask,
    plainRoll({
      count: 1,
      sides: 20,
      read,
      explain: (face) => ({ sum: String(face), verdict: read(face).label, tone: 'bad' }),
    }),
  );
  // Recovery is rolled at the start of a turn, and not between the actions of this one.
  state.turn.rallied = true;
  state.turn.used.push(COME_TO.id);
  if (id === 'reversal') {
    announce(referee, `${sheet.name}'s program does the opposite of what was meant. The GM says how.`, false);
  } else if (id === 'shaken') {
    now.shaken = true;
    tellOfBody(runner, referee, `${sheet.name} is Shaken by a Backfire.`, 'bad');
  } else if (id === 'stunned') {
    now.stunned = true;
    tellOfBody(runner, referee, `${sheet.name} is Stunned by a Backfire.`, 'bad');
    state.effects.push({
      casting: ++state.castings,
      program: 'confusion',
      caster: sheet.id,
      on: sheet.id,
      raised: true,
      modifiers: [],
      until: state.round + 1,
    });
  } else if (id === 'damage') {
    const modifiers = nonZero([
      { label: `The cost of ${PROGRAMS[program].label}`, value: cost },
      { label: 'Arcane Resistance', value: -arcaneResistance(sheet) },
    ]);
    const blow = referee.roll(
      { ...ask, label: `${ask.label}, damage` },
      new DamageRoll({ sides: 6, raise: false, modifiers, toughness: sheet.toughness, armor: 0, hostile: true }),
    );
    if (blow === 'unharmed') tell(runner, referee, `${sheet.name} is unharmed.`, 'good');
    else suffer(runner, referee, blow, true);
  } else {
    now.backfires.push(id);
  }
}
