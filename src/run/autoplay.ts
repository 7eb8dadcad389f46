import { plannedOffer } from '../heist/autopilot/index.js';
import { moveOf } from '../kit/offers.js';
import { LIMITS } from '../model/limits.js';
import { QUICK_RESOLVED, type Told } from '../model/log.js';
import { GM, isCrew } from '../model/vocabulary.js';
import { beforeLastDecision, entriesOf, type History, isTurn } from './history.js';
import { type PlayCommand, play, requireUnfinished, stop } from './playing.js';
import { at, awaited, promptFor, type Run, storedWorld, withEntry, worldOf } from './run.js';
import { playOn } from './step.js';

/** What the autopilot would do in the place of `actor`, who has something to decide. */
export function hint(run: Run, actor: string): PlayCommand {
  const { autopilot } = run.rules;
  const prompt = promptFor(run, actor);
  if (!prompt) return { type: 'act', ...moveOf(plannedOffer(run.rules, storedWorld(run), actor)) };
  if (prompt.kind === 'dice') return { type: 'roll' };
  const { question, options } = prompt;
  return { type: 'choose', option: question.usual ?? autopilot.answer(worldOf(run), question, options) };
}

/** The autopilot plays the rest of a run as one decision, so that one undo takes it all back. */
export function quickResolve(run: Run): Run {
  requireUnfinished(run);
  const played = autoplay(playOn({ ...run, realDice: [], switches: [] })).run;
  const line = { round: run.history.entry.state.round, text: QUICK_RESOLVED };
  const notice: Told = [{ audience: 'everyone', line }];
  return entriesOf(played.history, run.history.length)
    .map((entry, place) => ({
      ...entry,
      decided: place === 0,
      told: place === 0 ? [notice, ...entry.told] : entry.told,
    }))
    .reduce(withEntry, { ...run, random: played.random, queued: undefined });
}

/** The autopilot, or `decide`, plays the rest of a live run. `decisions` counts the hackers' actions and answers. */
export function autoplay(from: Run, decide = hint): { run: Run; decisions: number } {
  let run = from;
  let turns = turnsAfter(run.history, beforeLastDecision(run.history)?.length ?? 0);
  let decisions = 0;
  for (let actor = awaited(run); actor; actor = awaited(run)) {
    const command = decide(run, actor);
    if (actor !== GM && !isCrew(actor) && command.type !== 'roll') decisions++;
    const played = run.history.length;
    run = play(run, command);
    turns += turnsAfter(run.history, played);
    if (turns >= LIMITS.unattendedTurns) return { run: cutOff(run, turns - LIMITS.unattendedTurns), decisions };
  }
  return { run, decisions };
}

function turnsAfter(history: History, skipped: number): number {
  return entriesOf(history, skipped).filter(isTurn).length;
}

/** Takes back whatever played itself past the limit, so that the run stops on the same turn as a simulated one. */
function cutOff(run: Run, excessTurns: number): Run {
  let { history } = run;
  for (let left = excessTurns; history.earlier && (left > 0 || !isTurn(history.entry)); history = history.earlier)
    if (isTurn(history.entry)) left--;
  const atLimit = at(run, history);
  return awaited(atLimit) ? stop(atLimit, 'unresolved') : atLimit;
}
