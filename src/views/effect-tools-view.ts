import { isRuling } from '../edits/effect-tools.js';
import { holds } from '../heist/conditions.js';
import { whyNear } from '../heist/nearness.js';
import { conditionText, effectText } from '../heist/wording.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { type Beat, type HeistEffect, heistIn } from '../model/heist.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { type Run, storedWorld } from '../run/run.js';

/** For the GM alone. */
export interface EffectToolsView {
  readonly isAlarmOn: boolean;
  readonly beats: readonly BeatView[];
  /** What happens once the open prompt's step is over. */
  readonly due: readonly string[];
  /** What would come of the idea that is being ruled on. */
  readonly stakes?: Readonly<Record<'success' | 'failure', readonly string[]>>;
}

export interface BeatView extends Named {
  /** Without one it is a button. */
  readonly when?: string;
  readonly then: readonly string[];
  /** One that has `fired` will not do so again by itself, for now. */
  readonly status: 'waiting' | 'near' | 'held' | 'fired';
  /** Why it is near, or would be if it were not held. */
  readonly why?: string;
}

const wordedBeats = compiled((rules: RuleSet) =>
  compiled((scenario: Scenario) =>
    heistIn(scenario).beats.map((beat) => ({
      beat,
      when: beat.when && conditionText(scenario, beat.when),
      then: beat.then.map((effect) => effectText(rules, scenario, effect)),
    })),
  ),
);

export function effectToolsView(run: Run): EffectToolsView | undefined {
  const { rules, scenario, history } = run;
  if (!rules.heist) return undefined;
  const world = storedWorld(run);
  const { paused } = history.entry;
  const { stakes } = world.state.heist ?? {};
  const worded = (effects: readonly HeistEffect[] = []): string[] =>
    effects.map((effect) => effectText(rules, scenario, effect));
  return {
    isAlarmOn: rules.heist.alarm.isOn(world),
    beats: wordedBeats(rules)(scenario).map(({ beat, when, then }) => {
      const { status, why } = progressOf(rules, world, beat);
      return { id: beat.id, name: beat.name, when, then, status, why };
    }),
    due: worded(paused?.before.heist?.due.map(({ effect }) => effect)),
    stakes: isRuling({ ...world, prompt: paused?.prompt })
      ? { success: worded(stakes?.success), failure: worded(stakes?.failure) }
      : undefined,
  };
}

function progressOf(rules: RuleSet, world: World, { id, when, repeat }: Beat): Pick<BeatView, 'status' | 'why'> {
  const { fired = [], held = [] } = world.state.heist ?? {};
  const isHeld = held.includes(id);
  if (fired.includes(id) && !(repeat && (isHeld || !when))) return { status: 'fired' };
  const why = when && (holds(rules, world, when) ? 'its condition holds' : whyNear(rules, world, when));
  return { status: isHeld ? 'held' : why ? 'near' : 'waiting', why };
}
