import { lastRound } from '../../kit/objectives.js';
import { accessAfter } from './access.js';
import { isAboutToFall, isLocated } from './alerts.js';
import type { Slicer } from './state.js';
import type { Step } from './steps.js';

// A failed check can be made again with one tap, or as a standing order.

/** A standing order stops once the Intrusion Points have risen by this many. */
export const PATIENCE = 3;

/** The steps of the check that failed last, if all are still open and no other is ticked. */
export function failedSteps(slicer: Slicer): readonly Step[] {
  const { failed, ticked } = slicer.now;
  if (!failed || ticked.length > 0) return [];
  const steps = accessAfter(slicer, failed.steps).ticked;
  return steps.length === failed.steps.length ? steps : [];
}

/** The last round, the guards and one hit too many each call for a decision. */
export function mayKeepTrying(slicer: Slicer): boolean {
  return slicer.state.round < lastRound(slicer) && !isLocated(slicer.now) && !isAboutToFall(slicer);
}

export function isKeepingOn(slicer: Slicer): boolean {
  const { state, now } = slicer;
  const order = now.failed?.order;
  return (
    order?.round === state.round &&
    state.points < order.until &&
    mayKeepTrying(slicer) &&
    failedSteps(slicer).length > 0
  );
}

/** The Intrusion Points at which the order in force stops, or one given now would. */
export function stoppingPoint(slicer: Slicer): number {
  const order = isKeepingOn(slicer) ? slicer.now.failed?.order : undefined;
  return order?.until ?? slicer.state.points + PATIENCE;
}
