import { isEqual } from 'es-toolkit';
import { isHacker } from '../kit/character.js';
import { compiled } from '../model/compiled.js';
import type { Scenario } from '../model/scenario.js';
import { hint } from '../run/autoplay.js';
import type { PlayCommand } from '../run/playing.js';
import { type Run, storedWorld } from '../run/run.js';
import { bestOf } from './contest.js';
import { type Decision, imaginedTrials, openDecisions } from './look-ahead.js';

const MOST_KEPT = 2000;

/** Runs share their first moments, which are the dearest to look ahead from. */
const keptFor = compiled((_: Scenario) => new Map<string, Decision>());

/**
 * What the expert does in the place of `actor`: the autopilot's move, unless looking ahead shows a better one.
 * It depends on the moment and `seed` alone. Only hackers look ahead.
 */
export function expertHint(run: Run, actor: string, seed: string): PlayCommand {
  const usual = hint(run, actor);
  if (usual.type === 'roll' || !isHacker(storedWorld(run), actor)) return usual;
  const { state, step, paused } = run.history.entry;
  const key = JSON.stringify([seed, actor, state, paused && [paused.before, step]]);
  const kept = keptFor(run.scenario);
  if (kept.size >= MOST_KEPT) kept.clear();
  const decision = kept.get(key) ?? lookedAhead(run, actor, usual, `${seed}/expert/${state.round}`);
  kept.set(key, decision);
  return decision;
}

function lookedAhead(run: Run, hacker: string, usual: Decision, seed: string): Decision {
  const rivals = openDecisions(run, hacker).filter((decision) => !isEqual(decision, usual));
  return bestOf(usual, rivals, imaginedTrials(run, hacker, seed));
}
