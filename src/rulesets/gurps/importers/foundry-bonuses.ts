import { compact, sumBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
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

/** Each is compared with every skill. */
const MOST_ON_SKILLS = 100;

interface SkillBonus {
  /** The parts of a name, which has `*` for anything between them. */
  readonly start: string;
  readonly later: readonly string[];
  readonly amount: number;
}

/** The bonuses of the items that are in use. */
export class ItemBonuses {
  readonly #onAttributes = new Map<string, number>();
  readonly #onSkills: SkillBonus[] = [];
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
    return this.#onAttributes.get(id) ?? 0;
  }

  /** A skill also rises with the attribute that its relative level names, as in "IQ+1". */
  onSkill(name: string, relativeLevel: string): number {
    const attribute = /^[a-z]*/i.exec(relativeLevel)?.[0] ?? '';
    const own = sumBy(this.#onSkills, (bonus) => (startsLike(name, bonus) ? bonus.amount : 0));
    return own + this.onAttribute(attribute.toUpperCase());
  }

  #add(line: string): void {
    const [, attribute, onAttribute] = ON_ATTRIBUTE.exec(line.toUpperCase()) ?? [];
    const [, skill, onSkill] = ON_SKILL.exec(line) ?? [];
    if (attribute) this.#onAttributes.set(attribute, this.onAttribute(attribute) + Number(onAttribute));
    else if (skill) this.#addOnSkill(skill, Number(onSkill));
    else if (!ON_NOTHING_HERE.test(line)) this.unread.push(line);
  }

  #addOnSkill(pattern: string, amount: number): void {
    if (this.#onSkills.length === MOST_ON_SKILLS)
      throw new InputError(
        `its items give more than ${MOST_ON_SKILLS} bonuses to skills; unequip some, and export it again`,
      );
    const [start = '', ...later] = pattern.split('*');
    this.#onSkills.push({ start, later: compact(later), amount });
  }
}

function startsLike(name: string, { start, later }: SkillBonus): boolean {
  let end = start.length;
  for (const part of later) {
    const found = name.indexOf(part, end);
    if (found < 0) return false;
    end = found + part.length;
  }
  return name.startsWith(start);
}
