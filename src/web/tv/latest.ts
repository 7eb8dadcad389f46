import { dropWhile, takeWhile } from 'es-toolkit';
import { type Line, latestChapter, type RollReport } from '../../model/log.js';
import type { Seen } from '../table/use-table.js';

const MOST_RECENT = 6;

/** A line, and its place in the log. */
export interface Placed {
  readonly place: number;
  readonly line: Line;
}

/** What a room is shown of a log. No line is in two parts. */
export interface Latest {
  /** A player's last roll, the defender's that it was set against, and the line that tells what came of it. */
  readonly thrown?: {
    readonly place: number;
    readonly roll: RollReport;
    readonly against?: RollReport;
    readonly outcome?: Line;
  };
  /** The opposition's last words. */
  readonly remark?: Placed;
  readonly recent: readonly Placed[];
}

export function latestOnStage({ view, log }: Pick<Seen, 'view' | 'log'>): Latest {
  const lines = latestChapter(log).map((line, place) => ({ line, place }));
  const thrown = view.debrief || view.opening ? undefined : thrownIn(lines, view);
  const remark = lines.findLast(({ line }) => line.speaker);
  const recent = lines.filter(({ line }) => isStory(line) && line !== thrown?.outcome).slice(-MOST_RECENT);
  return { thrown, remark, recent };
}

/** The defenders and the autopilot roll straight after a player, and would leave no time to see that roll. */
function thrownIn(lines: readonly Placed[], { heist }: Seen['view']): Latest['thrown'] {
  const unseated = heist?.crew.flatMap(({ seat, seated }): string[] => (seated ? [] : [seat])) ?? [];
  const last = lines.findLast(({ line }) => line.roller && !line.routine && !unseated.includes(line.roller));
  if (!last?.line.roll) return undefined;
  const { roll, roller, round } = last.line;
  const after = lines.slice(last.place + 1).map(({ line }) => line);
  const sequel = takeWhile(after, (line) => line.round === round && (line.roller ?? roller) === roller);
  // A roll with no tone is good or bad only beside the one that answers it.
  const against = roll.tone || sequel[0]?.roller ? undefined : sequel[0]?.roll;
  return { place: last.place, roll, against, outcome: outcomeIn(sequel) };
}

/** Other dice may answer a roll before anything is told, and what it cost may be told before what it did. */
function outcomeIn(sequel: readonly Line[]): Line | undefined {
  const fromFirstTold = dropWhile(sequel, (line) => !isStory(line));
  // The spotlight shows no quote, so a line that only leads up to one stays with the recent lines.
  const told = takeWhile(fromFirstTold, ({ roll }) => !roll).filter(
    (line) => isStory(line) && !line.text.endsWith(':'),
  );
  return told.find(({ scene, tone }) => scene ?? tone) ?? told[0];
}

function isStory({ roll, routine, speaker }: Line): boolean {
  return !roll && !routine && !speaker;
}
