import { undoneObjectives } from '../../kit/objectives.js';
import { roundsUntil } from '../../kit/turns.js';
import type { Access } from './access.js';
import { goalsOf, MOST_STEPS, routeTo } from './route.js';
import type { Slicer } from './state.js';
import type { Step } from './steps.js';

/** Before the deadline, and with a turn to spare for leaving ahead of the guards. This one is included. */
export function checksLeft(slicer: Slicer): number {
  return Math.min(roundsUntil(slicer, slicer.scenario.deadline) + 1, roundsUntil(slicer, slicer.now.guardsAt) - 1);
}

/** All that one check can do for the job, once there are too few rounds to take the steps one by one. */
export function rushedSteps(slicer: Access): readonly Step[] {
  const { state, ticked } = slicer;
  const checks = checksLeft(slicer) * state.hackers.filter(({ exit }) => !exit).length;
  const required = undoneObjectives(slicer);
  if (state.heist || ticked.length > 0 || checks < 1 || checks >= MOST_STEPS || required.length === 0) return [];
  const { steps } = routeTo(slicer, goalsOf(slicer, required));
  return steps.length > checks ? steps : [];
}
