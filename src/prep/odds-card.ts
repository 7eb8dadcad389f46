import { countBy, maxBy, uniqBy } from 'es-toolkit';
import { Random } from '../dice/random.js';
import { PRACTICE_NODE, practice } from '../edits/sheets.js';
import { isHacker } from '../kit/character.js';
import { factsOf } from '../kit/debrief.js';
import { attemptOf, offersTo } from '../kit/offers.js';
import type { Grade } from '../kit/preparation.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Draft, Hacker, Node, Scenario } from '../model/scenario.js';
import { oddsOf } from '../referees/odds.js';
import { hint } from '../run/autoplay.js';
import { play } from '../run/playing.js';
import { awaited, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';

/** A hacker's chances against stock nodes, which give away nothing of the network that they will face. */
export interface OddsCard {
  /** How hard each node is, in the game's own words. */
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly label: string;
    readonly help: string;
    /** One for each column. Absent where nothing is rolled, or the chance did not come up. */
    readonly chances: readonly (number | undefined)[];
  }[];
}

/** By action. */
type Chances = Map<string, number | undefined>;

const GRADES: readonly Grade[] = [0, 1, 2, 3, 4];
/** A second node, which is there only so that moving on is among the actions. */
const BEYOND = 'beyond';
const RUNS = 11;
const MOST_DECISIONS = 40;

/** The autopilot plays each node a few times, and the card takes the exact odds that the rules offered it. */
export function oddsCard(rules: RuleSet, sheet: Hacker, setting?: Draft): OddsCard {
  const ranges = uniqBy(
    GRADES.map((grade) => rangeOf(rules, sheet, grade, setting)),
    ({ caption }) => caption,
  );
  const columns = ranges.map(({ scenario }) =>
    Array.from({ length: RUNS }, (_, run) => firstChances(rules, scenario, `card ${run}`)),
  );
  const rows = rules.actions
    .filter(({ id, unlisted, forGm }) => !unlisted && !forGm && columns.flat().some((seen) => seen.has(id)))
    .map(({ id, label, help }) => ({ label, help, chances: columns.map((runs) => usual(runs, id)) }));
  return { columns: ranges.map(({ caption }) => caption), rows };
}

function rangeOf(
  rules: RuleSet,
  sheet: Hacker,
  grade: Grade,
  setting?: Draft,
): { scenario: Scenario; caption: string } {
  const { buildNetwork, objectiveFor } = rules.preparation;
  const files = [{ name: 'Practice file', text: 'Nothing.' }];
  const devices = [{ name: 'Practice door', kind: 'door' as const }];
  const place = { name: PRACTICE_NODE, description: 'Bare.', grade, depth: 0, links: [], files, devices };
  const beyond = { ...place, name: BEYOND, depth: 1, links: [place.name], files: [], devices: [] };
  const objectives = [
    { do: objectiveFor.steal, target: 'Practice file' },
    { do: objectiveFor.work, target: 'Practice door' },
  ];
  const scenario = practice(rules, sheet, {
    ...setting,
    ...buildNetwork([place, beyond], sheet, Random.seeded('card')),
    objectives,
  });
  const { id } = scenario.nodes[0] as Node;
  const { caption } = rules.display.node({ scenario, state: rules.start(scenario) }, id, 'gm');
  // What follows a comma is how the node stands at the moment.
  return { scenario, caption: caption.split(',')[0] as string };
}

/** Each action's chance when it first comes up. Once the hacker is noticed or harmed, odds are no longer typical. */
function firstChances(rules: RuleSet, scenario: Scenario, seed: string): Chances {
  const chances: Chances = new Map();
  let run = startRun(rules, scenario, seed);
  for (let left = MOST_DECISIONS, actor = awaited(run); actor && left > 0; left--, actor = awaited(run)) {
    const world = worldOf(run);
    const { noticed, harmed } = factsOf(rules, world);
    const isTypical = !noticed && !harmed;
    const offered = isHacker(world, actor) && !run.history.entry.paused ? offersTo(rules.actions, world, actor) : [];
    for (const offer of offered) {
      const { action, target, closed } = offer;
      if (closed || chances.get(action.id) !== undefined) continue;
      const attempt = isTypical && target?.id !== BEYOND ? attemptOf(offer) : undefined;
      chances.set(action.id, attempt && oddsOf(attempt).probability);
    }
    run = play(run, hint(run, actor));
  }
  return chances;
}

/** An earlier roll can leave a bonus behind, so a figure counts only if several runs, and most, agree on it. */
function usual(runs: readonly Chances[], action: string): number | undefined {
  const seen = runs.flatMap((chances) => chances.get(action) ?? []);
  const counts = countBy(seen, (chance) => chance);
  const commonest = maxBy(seen, (chance) => counts[chance] ?? 0);
  return commonest !== undefined && (counts[commonest] ?? 0) > Math.max(1, seen.length / 2) ? commonest : undefined;
}
