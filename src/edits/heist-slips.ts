import { compact } from 'es-toolkit';
import { DISABLED } from '../kit/assets.js';
import { effectsIn, heistIn } from '../model/heist.js';
import { thingOf } from '../model/network.js';
import type { Condition } from '../model/objective.js';
import { type Path, type Problem, warning } from '../model/problems.js';
import type { Device, Scenario } from '../model/scenario.js';
import { nearest, slug } from '../model/words.js';

/** What can be run as it is written, and is unlikely to be meant. */
export function heistSlips(scenario: Scenario): Problem[] {
  const { tasks, clocks, beats } = heistIn(scenario);
  const settings = effectsIn(scenario).filter(({ set }) => set);

  /** The GM can put a device in any state, so only a near miss is remarked on. */
  const misspelt = (condition: Condition | undefined, path: Path): Problem[] => {
    if (!condition) return [];
    const { device, is = '', all = [], any = [], not } = condition;
    const within = [
      ...all.flatMap((part, at) => misspelt(part, [...path, 'all', at])),
      ...any.flatMap((part, at) => misspelt(part, [...path, 'any', at])),
      ...misspelt(not, [...path, 'not']),
    ];
    if (!device) return within;
    const { name, state, whenOperated, whenEdited } = thingOf(scenario.nodes, device) as Device;
    const given = settings.filter(({ set }) => set === device).map(({ to }) => to);
    const states = compact([state, whenOperated, whenEdited, DISABLED, ...given]);
    const meant = states.some((known) => slug(known) === slug(is)) ? undefined : nearest(is, states);
    return meant
      ? [warning([...path, 'is'], `nothing makes ${name} "${is}"; did you mean "${meant}"?`), ...within]
      : within;
  };

  return [
    ...scenario.objectives.flatMap(({ needs }, index) => misspelt(needs, ['objectives', index, 'needs'])),
    ...tasks.flatMap(({ needs }, index) => misspelt(needs, ['tasks', index, 'needs'])),
    ...clocks.flatMap(({ needs, ticks }, index) =>
      needs && ticks !== 'round'
        ? warning(
            ['clocks', index, 'needs'],
            'this says when it ticks by itself, which it never does; add "ticks: round"',
          )
        : misspelt(needs, ['clocks', index, 'needs']),
    ),
    ...beats.flatMap(({ when }, index) => misspelt(when, ['beats', index, 'when'])),
    ...beats.flatMap(({ then }, index) =>
      then.flatMap(({ tell, to = '' }, at) =>
        tell && slug(to) === 'self'
          ? warning(
              ['beats', index, 'then', at, 'to'],
              'nobody does a beat, so only the GM would be told; name a player',
            )
          : [],
      ),
    ),
  ];
}
