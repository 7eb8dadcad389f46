import { z } from 'zod';
import { Effects } from '../../../kit/foundry-effects.js';
import { looseNumber } from '../../../kit/importing.js';
import { attributesSchema, type Item, modifiersAsEffects } from './foundry-items.js';

const threshold = z.object({ max: looseNumber }).prefault({ max: 0 });

export const statistics = z.object({
  characteristics: z.record(z.string(), z.object({ value: looseNumber })),
  skills: z.record(
    z.string(),
    z
      .object({ rank: looseNumber, characteristic: z.string().optional(), groupskill: z.boolean().nullish() })
      .nullable(),
  ),
  stats: z.object({ wounds: threshold, strain: threshold }),
  attributes: attributesSchema,
  /** A minion's, and the size of its group. */
  unit_wounds: z.object({ value: looseNumber }).optional(),
  quantity: z.object({ max: looseNumber }).optional(),
});

export type Statistics = z.output<typeof statistics>;

/** An actor's numbers, as the system works them out when it loads one. */
export interface Numbers {
  readonly effects: Effects;
  characteristic(name: string): number;
  ranks(skill: string): number;
  threshold(stat: 'wounds' | 'strain'): number;
}

/** From version 1.907: the stored value, and the effects of items and of purchases. */
export function numbersByEffects({ characteristics, skills, stats }: Statistics, effects: Effects): Numbers {
  return {
    effects,
    characteristic: (name) => effects.value([`characteristics.${name}.value`], characteristics[name]?.value ?? 0),
    ranks: (skill) => effects.value([`skills.${skill}.rank`], skills[skill]?.rank ?? 0),
    threshold: (stat) => effects.value([`stats.${stat}.max`], stats[stat].max),
  };
}

const HIGHEST_CHARACTERISTIC = 7;
const MOST_RANKS = 6;
const THRESHOLDS = { wounds: ['Wounds', 'Brawn'], strain: ['Strain', 'Willpower'] } as const;

/** Before that: what was bought, which is among the actor's own modifiers, and those of items. Stored totals are stale. */
export function numbersByModifiers(body: Statistics, items: readonly Item[], isPlayers: boolean): Numbers {
  const effects = new Effects(modifiersAsEffects(items));
  const species = new Effects(modifiersAsEffects(items.filter(({ type }) => type === 'species')));
  const onEverySkill = effects.bonus(['skills.*.rank']);
  const bought = (name: string, stored = 0): number => Number(body.attributes[name]?.value ?? stored);
  const characteristicBy = (giver: Effects, name: string): number =>
    giver.value([`characteristics.${name}.value`], bought(name, body.characteristics[name]?.value));
  return {
    effects,
    characteristic: (name) => Math.min(HIGHEST_CHARACTERISTIC, characteristicBy(effects, name)),
    ranks(skill) {
      const ranks = effects.value([`skills.${skill}.rank`], bought(skill, body.skills[skill]?.rank) + onEverySkill);
      return isPlayers ? Math.min(MOST_RANKS, ranks) : ranks;
    },
    threshold(stat) {
      const [name, characteristic] = THRESHOLDS[stat];
      // Unless a number was typed in, it starts from the characteristic as it was before any talent raised it.
      const start = bought(name, body.stats[stat].max) || characteristicBy(species, characteristic);
      return effects.value([`stats.${stat}.max`], start);
    },
  };
}
