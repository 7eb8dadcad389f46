import { nonZero, plainRoll } from '../../../dice/roll.js';
import { tell } from '../../../kit/character.js';
import type { RollRequest } from '../../../model/referee.js';
import { DamageRoll } from '../damage.js';
import { suffer } from '../harm.js';
import { followUp, ownRequest } from '../requests.js';
import type { Runner } from '../runner.js';
import { tellOfBody } from '../runner.js';
import { COME_TO } from './decker.js';
import { arcaneResistance } from './defenses.js';
import { EVENTS } from './events.js';
import { PROGRAMS } from './programs.js';
import { reverse } from './reversal.js';
import type { Source } from './source.js';

export const BACKFIRES = [
  { upTo: 1, id: 'die-for-good', label: 'Hacking drops a die type for good' },
  { upTo: 3, id: 'die-for-now', label: 'Hacking drops a die type for this encounter' },
  { upTo: 8, id: 'reversal', label: 'The program turns against its purpose' },
  { upTo: 12, id: 'stunned', label: 'Stunned, Distracted and Vulnerable' },
  { upTo: 16, id: 'damage', label: 'Feedback damage' },
  { upTo: 19, id: 'madness', label: 'A week of madness' },
  { upTo: 20, id: 'shaken', label: 'Shaken' },
] as const;

/** The hack on the fly that has gone wrong. */
interface Hacked {
  readonly source: Source;
  readonly cost: number;
  /** Its number, if it got through to anyone. */
  readonly casting?: number;
}

export function backfire(runner: Runner, { source, cost, casting }: Hacked): void {
  const { referee, program } = source;
  const { state, sheet, now } = runner;
  if (now.exit) return;
  const help = 'A d20 on the Backfire table, after a Critical Failure while hacking on the fly.';
  const request = (): RollRequest => ownRequest(sheet, 'Backfire', help);
  const read = (face: number): (typeof BACKFIRES)[number] => BACKFIRES.find(({ upTo }) => face <= upTo) ?? BACKFIRES[6];
  const { id } = referee.roll(
    request,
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
    reverse(source, casting);
  } else if (id === 'shaken') {
    now.shaken = true;
    tellOfBody(runner, referee, EVENTS.backfired(sheet, 'Shaken'));
  } else if (id === 'stunned') {
    now.stunned = true;
    tellOfBody(runner, referee, EVENTS.backfired(sheet, 'Stunned'));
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
      followUp(request, 'damage'),
      new DamageRoll({ sides: 6, raise: false, modifiers, toughness: sheet.toughness, armor: 0, hostile: true }),
    );
    if (blow === 'unharmed') tell(runner, referee, EVENTS.feedbackDidNothing(sheet));
    else suffer(runner, referee, blow, true);
  } else {
    now.backfires.push(id);
  }
}
