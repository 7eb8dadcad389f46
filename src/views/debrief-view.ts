import { type Debrief, debriefOf } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Highlight } from '../model/events.js';
import { hackerAt, type Seat } from '../model/vocabulary.js';
import type { History } from '../run/history.js';
import { endedRun } from './ended-run.js';
import { reasonFor } from './reason.js';
import { storyOf } from './story.js';

/** Of the run with which `history` ends, as this seat knows it. */
export function debriefFor(rules: RuleSet, history: History, seat: Seat): Debrief {
  const run = endedRun(history, seat);
  const brief = debriefOf(rules, run, hackerAt(seat));
  const saw = (wanted: Highlight): boolean => run.lines.some(({ highlight }) => highlight === wanted);
  const wasCrewSeen = run.state.heist?.deeds.some((deed) => deed.do === 'seen');
  return {
    ...brief,
    ...(!brief.noticed && (saw('alarm') || wasCrewSeen) && { alarmed: true }),
    ...(!brief.located && saw('trace') && { trailed: true }),
    reason: reasonFor(rules, run, brief),
    ...storyOf(rules, run, seat),
  };
}
