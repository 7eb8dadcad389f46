import type { RuleSet } from '../kit/rule-set.js';
import { linesFor } from '../model/log.js';
import type { Seat } from '../model/vocabulary.js';
import { type History, linksAfter } from '../run/history.js';
import type { Run } from '../run/run.js';
import type { Recap, SeatLine } from './earlier-runs.js';
import { objectiveViews } from './objective-view.js';
import { debriefFor } from './story.js';

/** A seat's log, leaving out the first `skipped` entries. Recaps come from the snapshots, so none is stored. */
export function seatLog(run: Run, seat: Seat, skipped = 0): SeatLine[] {
  return linksAfter(run.history, skipped).flatMap(({ entry, earlier }) =>
    linesFor(seat, entry.told).map((line) =>
      line.opensRun && earlier ? { ...line, recap: recapOf(run.rules, earlier, seat) } : line,
    ),
  );
}

function recapOf(rules: RuleSet, { scenario, entry }: History, seat: Seat): Recap {
  const world = { scenario, state: entry.state };
  const { title, hook } = scenario;
  return { title, hook, objectives: objectiveViews(rules, world), debrief: debriefFor(rules, world, seat) };
}
