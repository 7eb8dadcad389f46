import { z } from 'zod';
import { items, list, oneOf, record, referenceTo, text, toggle, wholeNumber } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { type Condition, HEIST_GOALS, type Objective } from '../model/objective.js';

const conditions = z.lazy(() =>
  items(conditionSchema, LIMITS.alternatives).refine((parts) => parts.length > 0, 'is empty; list some conditions'),
);

export const conditionSchema: z.ZodType<Condition> = record({
  round: wholeNumber(1, 10_000).optional(),
  entered: referenceTo('node').optional(),
  read: referenceTo('file').optional(),
  device: referenceTo('device').optional(),
  is: text(40).optional(),
  alarm: toggle.optional(),
  alert: referenceTo('alert').optional(),
  located: toggle.optional(),
  done: referenceTo('task').optional(),
  full: referenceTo('clock').optional(),
  reached: referenceTo('place').optional(),
  left: toggle.optional(),
  all: conditions.optional(),
  any: conditions.optional(),
  not: z.lazy(() => conditionSchema).optional(),
})
  .superRefine((condition, context) => {
    const complain = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
    const { device, is } = condition;
    if (device && !is) complain('is missing; add it, as the state that the device has to be in', 'is');
    if (is && !device) complain('is missing; add it, as the name of the device that "is" speaks of', 'device');
    if (Object.values(condition).every((value) => value === undefined))
      complain('asks for nothing; add a condition, such as "round: 5"');
  })
  .meta({ part: 'condition' });

export function objectiveSchema(objectiveKinds: readonly string[]): z.ZodType<Objective> {
  const goal = { do: oneOf([...objectiveKinds, ...HEIST_GOALS.map(({ id }) => id)]), target: referenceTo('anything') };
  const rest = {
    text: text(200).optional(),
    optional: toggle.default(false),
    whereabouts: oneOf(['known', 'unknown']).default('known'),
    needs: conditionSchema.optional(),
  };
  const ways = items(record({ ...goal, ...rest }).meta({ part: 'way' }), LIMITS.alternatives).refine(
    (listed) => listed.length > 0,
    'is empty; list the ways to do it',
  );
  const keys = record({ do: goal.do.optional(), target: goal.target.optional(), ...rest, any: ways.optional() });
  return keys.meta({ part: 'objective' }).transform((objective, context) => {
    const [first] = objective.any ?? [];
    const complain = (key: string, message: string): void => context.addIssue({ code: 'custom', message, path: [key] });
    for (const key of ['do', 'target'] as const) {
      const written = objective[key];
      if (first && written !== undefined && written !== first[key])
        complain(key, 'does not go with "any"; make it one of the entries there');
      if (!first && written === undefined)
        complain(key, goal[key].safeParse(undefined).error?.issues[0]?.message ?? '');
    }
    return (first ? { ...objective, do: first.do, target: first.target } : objective) as Objective;
  });
}

export function objectiveList(objectiveKinds: readonly string[]): z.ZodType<Objective[]> {
  return list(objectiveSchema(objectiveKinds), 50);
}
