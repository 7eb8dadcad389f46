import { debriefOf } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import { linesFor } from '../model/log.js';
import type { World } from '../model/state.js';
import { hackerAt, type Seat } from '../model/vocabulary.js';
import type { History } from '../run/history.js';
import type { Run } from '../run/run.js';
import type { Recap, SeatLine } from './earlier-runs.js';
import { objectiveViews } from './objective-view.js';

/** A seat's log, leaving out the first `skipped` entries. Recaps come from the snapshots, so none is stored. */
export function seatLog(run: Run, seat: Seat, skipped = 0): SeatLine[] {
  const newestFirst: SeatLine[][] = [];
  let { scenario } = run;
  for (let link: History | undefined = run.history; link && link.length > skipped; link = link.earlier) {
    scenario = link.entry.amendment?.before ?? scenario;
    const before = link.earlier && { scenario, state: link.earlier.entry.state };
    const lines = linesFor(seat, link.entry.told);
    newestFirst.push(
      lines.map((line) => (line.opensRun && before ? { ...line, recap: recapOf(run.rules, before, seat) } : line)),
    );
  }
  return newestFirst.reverse().flat();
}

function recapOf(rules: RuleSet, world: World, seat: Seat): Recap {
  const { title, hook } = world.scenario;
  return { title, hook, objectives: objectiveViews(rules, world), debrief: debriefOf(rules, world, hackerAt(seat)) };
}
