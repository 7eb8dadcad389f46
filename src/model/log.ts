import { type Die, dieName, type Face } from '../dice/die.js';
import { type Modifier, type Roll, signed, type Tone } from '../dice/roll.js';
import type { Words } from './events.js';
import type { Foe } from './opposition.js';
import type { RollRequest } from './referee.js';
import { type Audience, GM_ONLY, hears, type Seat } from './vocabulary.js';

export interface ThrownDie {
  readonly die: Die;
  readonly face: Face;
  readonly dropped: boolean;
}

/** A roll with every die and modifier shown. */
export interface RollReport {
  readonly label: string;
  readonly help: string;
  readonly dice: readonly ThrownDie[];
  readonly modifiers: readonly Modifier[];
  /** Absent when it would give away a secret number. */
  readonly sum?: string;
  readonly verdict: string;
  readonly tone?: Tone;
  /** Real dice were thrown for it. */
  readonly typed: boolean;
}

/** What marks a line as said between the GM and one player. The words are its `quote`. */
export interface Whisper {
  /** Their actor. */
  readonly player: string;
  readonly fromGm: boolean;
  /** Counts the whispers of these two, from 1, so that a page can tell which are new. */
  readonly number: number;
}

export interface Line extends Omit<Words, 'scenes' | 'provokes'> {
  readonly round: number;
  /** Goes before `text`, to set the scene. */
  readonly scene?: string;
  /** Who says the `quote`. */
  readonly speaker?: Foe;
  readonly roll?: RollReport;
  /** The actor who made the roll, if it was a hacker or a crew member. */
  readonly roller?: string;
  /** No player has been told this. */
  readonly secret?: boolean;
  /** It is for one player and the GM, and is never released with the secrets. */
  readonly private?: boolean;
  readonly whisper?: Whisper;
  /** It happened after the run, in downtime. */
  readonly between?: boolean;
  /** The first line of any run but the table's first. */
  readonly opensRun?: boolean;
}

/** The text of the line after which the rest of a run comes all at once. */
export const QUICK_RESOLVED = 'The autopilot plays the rest of the run.';

/** The latest run's lines, and those of the downtime since. */
export function latestChapter(lines: readonly Line[]): Line[] {
  return lines.slice(
    Math.max(
      0,
      lines.findLastIndex(({ opensRun }) => opensRun),
    ),
  );
}

/** What a line stands under. */
export function headingOf({ round, between }: Line, unit: string): string {
  return between ? 'Between runs' : round === 0 ? 'At the start' : `${unit} ${round}`;
}

/** One happening, in its versions from fullest to barest. A seat gets the first that it may hear. */
export type Told = readonly { readonly audience: Audience; readonly line: Line }[];

type Shown = Pick<Roll<unknown>, 'dice' | 'modifiers' | 'explain'>;

export function reportRoll(request: RollRequest, roll: Shown, faces: readonly Face[], typed: boolean): RollReport {
  const { dropped = [], sum, verdict, tone } = roll.explain(faces);
  const dice = roll.dice.map((die, index) => ({ die, face: faces[index] as Face, dropped: dropped.includes(index) }));
  return { label: request.label, help: request.help, dice, modifiers: roll.modifiers, sum, verdict, tone, typed };
}

/** The whole roll on one line. */
export function rollText({ label, dice, modifiers, sum, verdict, typed }: RollReport): string {
  const faces = dice.map(({ die, face }) => `${dieName(die)} [${face}]`);
  const named = modifiers.map((modifier) => `${modifier.label} ${signed(modifier.value)}`);
  const parts = [[...faces, ...named].join(', '), sum, typed ? `${verdict} (real dice)` : verdict];
  return `${label}: ${parts.filter(Boolean).join(' → ')}`;
}

export function toldRoll(
  request: RollRequest,
  roll: Shown,
  faces: readonly Face[],
  typed: boolean,
  marks: Pick<Line, 'round' | 'roller'>,
): Told {
  if (request.unlogged) return [];
  const routine = request.routine && { routine: true };
  const lineFor = (shown: RollReport): Line => ({ ...marks, ...routine, text: rollText(shown), roll: shown });
  const report = reportRoll(request, roll, faces, typed);
  if (!request.veiled) return [{ audience: request.witnesses, line: lineFor(report) }];
  return [
    { audience: GM_ONLY, line: lineFor(report) },
    { audience: request.witnesses, line: lineFor(veiled(request, report, roll.explain(faces).veiledVerdict)) },
  ];
}

function veiled(
  { unveiled = [] }: RollRequest,
  { label, help, dice, verdict, tone, typed }: RollReport,
  instead?: string,
): RollReport {
  const bare = { label, help, modifiers: unveiled, typed };
  if (instead === undefined) return { ...bare, dice, verdict, tone };
  return { ...bare, dice: dice.map((thrown) => ({ ...thrown, dropped: false })), verdict: instead };
}

export function linesFor(seat: Seat, happenings: readonly Told[]): Line[] {
  return happenings.flatMap((versions) => {
    const heard = versions.find(({ audience }) => hears(seat, audience));
    if (!heard) return [];
    const { audience, line } = heard;
    if (audience.length > 0) return hears('crew', audience) ? [line] : [{ ...line, private: true }];
    return versions.some((other) => other.audience.length > 0) ? [line] : [{ ...line, secret: true }];
  });
}
