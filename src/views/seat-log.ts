import type { RuleSet } from '../kit/rule-set.js';
import { linesFor, type Told } from '../model/log.js';
import { playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import { type Seat, seatOf } from '../model/vocabulary.js';
import { type History, linksAfter } from '../run/history.js';
import type { Run } from '../run/run.js';
import { debriefFor } from './debrief-view.js';
import type { Recap, SeatLine } from './earlier-runs.js';
import { objectiveViews } from './objective-view.js';

/** A seat's log, leaving out the first `skipped` entries. Recaps come from the snapshots, so none is stored. */
export function seatLog(run: Run, seat: Seat, skipped = 0): SeatLine[] {
  return linksAfter(run.history, skipped).flatMap(({ entry, earlier, scenario }) =>
    entry.told.flatMap((told) =>
      linesFor(seat, [told]).map((line) => {
        if (line.opensRun && earlier) return { ...line, recap: recapOf(run.rules, earlier, seat) };
        return line.private && !line.whisper && seat === 'gm' ? { ...line, toldTo: hearerOf(scenario, told) } : line;
      }),
    ),
  );
}

function hearerOf(scenario: Scenario, told: Told): string | undefined {
  return playersIn(scenario).find(({ actor }) => linesFor(seatOf(actor), [told]).length > 0)?.name;
}

function recapOf(rules: RuleSet, history: History, seat: Seat): Recap {
  const { scenario, entry } = history;
  const world = { scenario, state: entry.state };
  const { title, hook } = scenario;
  return { title, hook, objectives: objectiveViews(rules, world), debrief: debriefFor(rules, history, seat) };
}
