import { z } from 'zod';
import type { CrewLevels } from '../../kit/heist-rules.js';
import { record, wholeNumber } from '../../model/fields.js';
import { quoted } from '../../model/words.js';

export interface Skill {
  readonly characteristic: number;
  readonly ranks: number;
}

const ORDINARY: Skill = { characteristic: 2, ranks: 0 };

export function writtenSkill({ characteristic, ranks }: Skill): string {
  return `${characteristic}/${ranks}`;
}

/** `3/2` is a characteristic of 3 with 2 ranks, and a lone number has no ranks. */
function spelledOut(given: unknown, context: z.RefinementCtx): unknown {
  if (typeof given === 'number') return { characteristic: given };
  if (typeof given !== 'string') return given;
  const [, characteristic, ranks] = /^(\d+)(?:\s*[/+,]\s*(\d+))?$/.exec(given.trim()) ?? [];
  if (characteristic) return { characteristic, ranks };
  const message = `cannot be ${quoted(given)}; make it a characteristic and ranks, such as 3/2`;
  context.addIssue({ code: 'custom', message, continue: false });
  return ORDINARY;
}

export const CREW_LEVELS: CrewLevels<Skill> = {
  level: z.preprocess(
    spelledOut,
    record({
      characteristic: wholeNumber(1, 7).default(ORDINARY.characteristic),
      ranks: wholeNumber(0, 6).default(ORDINARY.ranks),
    }),
  ),
  ordinary: ORDINARY,
};
