import { sumBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { bodyOf } from '../../../kit/foundry.js';
import { partOf } from '../../../kit/importing.js';
import type { Draft } from '../../../model/scenario.js';

// An item can raise an attribute or a skill, in lines such as `IQ+1` and `S:"Computer Hacking"+2`.

const giver = z.object({
  bonuses: z.string().nullish(),
  /** Copies of one item share it, and count once. */
  globalid: z.string().nullish(),
  equipped: z.boolean().optional(),
  carried: z.boolean().optional(),
  disabled: z.boolean().optional(),
});

const ON_ATTRIBUTE = /^(ST|DX|IQ|HT|Will|Per) ?([+-]\d+)$/i;
const ON_SKILL = /^Sk?: ?["']?([^"']+?)["']? ?([+-]\d+)$/i;
/** Armor, Dodge, attacks and spells. */
const ON_NOTHING_HERE = /^(DR\b|Dodge\b|(A|M|R|Sp):|$)/i;

interface Bonus {
  readonly on: string;
  readonly amount: number;
}

/** The bonuses of the items that are in use. */
export class ItemBonuses {
  readonly #onAttributes: Bonus[] = [];
  readonly #onSkills: Bonus[] = [];
  /** The lines that are in no form known here. */
  readonly unread: string[] = [];

  constructor(items: readonly Draft[]) {
    const inUse = items
      .map((item) => partOf(giver, bodyOf(item)))
      .filter(({ bonuses, equipped = true, carried = true, disabled }) => bonuses && equipped && carried && !disabled);
    for (const { bonuses } of uniqBy(inUse, (item) => item.globalid || item))
      for (const line of bonuses?.split('\n') ?? []) this.#add(line.trim().replace(/^\[(.*)\]$/, '$1'));
  }

  onAttribute(id: string): number {
    return sumBy(this.#onAttributes, ({ on, amount }) => (on.toUpperCase() === id ? amount : 0));
  }

  /** A skill also rises with the attribute that its relative level names, as in "IQ+1". */
  onSkill(name: string, relativeLevel: string): number {
    const attribute = /^[a-z]*/i.exec(relativeLevel)?.[0] ?? '';
    const own = sumBy(this.#onSkills, ({ on, amount }) => (startsLike(name, on) ? amount : 0));
    return own + this.onAttribute(attribute.toUpperCase());
  }

  #add(line: string): void {
    const onAttribute = ON_ATTRIBUTE.exec(line);
    const [, on, amount] = onAttribute ?? ON_SKILL.exec(line) ?? [];
    if (on) (onAttribute ? this.#onAttributes : this.#onSkills).push({ on, amount: Number(amount) });
    else if (!ON_NOTHING_HERE.test(line)) this.unread.push(line);
  }
}

/** In the pattern, `*` stands for anything. */
function startsLike(name: string, pattern: string): boolean {
  const [start = '', ...parts] = pattern.split('*');
  let end = start.length;
  for (const part of parts) {
    const found = name.indexOf(part, end);
    if (found < 0) return false;
    end = found + part.length;
  }
  return name.startsWith(start);
}
