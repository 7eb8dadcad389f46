import { inQuotes, percent } from '../model/words.js';
import type { Decision, DecisionRecord } from '../views/decisions.js';
import { type BestMove, differ, movesToward, type Review, type TurningPoint } from './review.js';
import type { Estimate } from './statistics.js';

type Reader = 'gm' | 'table';

export function chanceText({ probability }: Estimate): string {
  return percent(probability);
}

export function decisionText({ player, chosen, span }: Decision): string {
  return `${player}: ${chosen.label}${span > 1 ? `, and ${span - 1} more` : ''}`;
}

/** For the `table`, it leaves out the name of anything that a player never found. */
export function turningPointText(record: DecisionRecord, review: Review, reader: Reader = 'gm'): string {
  const [first] = review.chances;
  if (!first) return 'The players made no decision that could be forecast.';
  const start = `The chance of winning began at ${chanceText(first)}.`;
  const point = review.turningPoint;
  if (!point) return `${start} No one step decided the run.`;
  const decision = record.decisions[point.place] as Decision;
  const { round, player, chosen, isPublic, span } = decision;
  const act = reader === 'gm' || isPublic ? `chose ${inQuotes(chosen.label)}` : 'made a move';
  const when = round === 0 ? 'at the start' : `in ${record.unit.toLowerCase()} ${round}`;
  const swing = `${record.won ? 'rose' : 'fell'} from ${chanceText(point.before)} to ${chanceText(point.after)}`;
  const luck = luckText(record.won, decision, reader);
  const cause = span > 1 ? `That took ${span} decisions.` : causeText(record.won, luck, point);
  return `${start} The turning point came after ${player} ${act} ${when}: it ${swing}. ${cause}`;
}

function luckText(won: boolean, { rolled, decisiveRoll }: Decision, reader: Reader): string {
  if (!rolled) return 'what followed';
  return `${won ? 'good' : 'bad'} dice${decisiveRoll && reader === 'gm' ? ` (${decisiveRoll})` : ''}`;
}

function causeText(won: boolean, luck: string, { before, chosen, after, wasForeseeable }: TurningPoint): string {
  if (!movesToward(won, before, chosen)) return `That was not the choice, but ${luck}.`;
  const choice = wasForeseeable ? `a ${won ? 'good' : 'bad'} choice` : `${won ? 'a lucky' : 'an unlucky'} guess`;
  if (!movesToward(won, chosen, after)) return `That was ${choice}.`;
  return `It was ${choice} that took it to ${chanceText(chosen)}, and ${luck} did the rest.`;
}

export function bestMoveText(decision: Decision, { chosen, rival }: BestMove): string {
  const made = inQuotes(decision.chosen.label);
  if (!rival) return `There was no other move than ${made}, at ${chanceText(chosen)}.`;
  const own = `${made} at ${chanceText(chosen)}`;
  const other = `${inQuotes(rival.label)} at ${chanceText(rival.chance)}`;
  if (!differ(chosen, rival.chance))
    return `No move was clearly better than ${own}. The best of the rest was ${other}, a difference within the noise.`;
  return rival.chance.probability > chosen.probability
    ? `The best move was ${other}, against ${own}.`
    : `The move made was the best: ${own}, against ${other}.`;
}

export const BEST_MOVE_NOTE =
  "A hacker's moves are compared by what they knew at the time, so these chances can differ from those in the list.";
