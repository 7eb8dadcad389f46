import { type HeistEffect, heistIn } from '../model/heist.js';
import { networkOf } from '../model/ledger.js';
import type { Scenario } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { type History, linksAfter } from '../run/history.js';

/** A network as it was left, but for the clocks and beats that the GM added in play. They belonged to that scene. */
export function withoutTimers(left: Scenario, history: History): Scenario {
  const opening = linksAfter(history, 0).findLast(
    ({ earlier, entry, scenario }) => (!earlier || entry.ledger?.open) && networkOf(scenario) === networkOf(left),
  );
  const [was, now] = [heistIn(opening?.scenario ?? left), heistIn(left)];
  const isAmong = (things: readonly Named[], id?: string): boolean => things.some((thing) => thing.id === id);
  const timers = now.clocks.filter(({ id }) => !isAmong(was.clocks, id));
  const stays = ({ tick, reveal }: HeistEffect): boolean => !isAmong(timers, tick ?? reveal);
  if (timers.length === 0 && now.beats.length === was.beats.length) return left;
  return {
    ...left,
    clocks: now.clocks.filter((clock) => !timers.includes(clock)),
    beats: now.beats.filter(({ id }) => isAmong(was.beats, id)),
    tasks: now.tasks.map((task) => ({
      ...task,
      success: task.success.filter(stays),
      failure: task.failure.filter(stays),
    })),
  };
}
