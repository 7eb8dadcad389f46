import { type Modifier, nonZero, type Roll } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import type { Headline } from '../../kit/old-actions.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { RollRequest } from '../../model/referee.js';
import { dazed, decryption, running } from './jacker.js';
import type { Node } from './network.js';
import { colorOf } from './places.js';
import { SKILL_NAMES, type Skill } from './sheet.js';
import { PASS_FAIL, skillRoll } from './skill-roll.js';
import type { Jacker } from './state.js';

const HELPED_BY_DECRYPTION = ['hacking', 'cryptography', 'cyberjacking'];

interface Terms {
  readonly skill: Skill | 'prowl';
  /** The node that it is made in or against. */
  readonly node?: Node;
  /** The name of what it is aimed at. */
  readonly on?: string;
  readonly modifiers?: readonly Modifier[];
}

/** A percentile roll that a cyberjacker could make. Its odds and its throw come from the one roll built here. */
export class Attempt {
  readonly ask: RollRequest;
  readonly roll: Roll<boolean>;
  readonly node?: Node;
  /** Why it cannot be made. */
  readonly lacking?: string;
  readonly skillName: string;

  constructor(jacker: Jacker, rule: Rule, { skill, node, on, modifiers = [] }: Terms) {
    const { scenario, sheet } = jacker;
    const level = skill === 'prowl' ? running(jacker, 'stealth')?.percent : sheet.skills[skill];
    const name = skill === 'prowl' ? 'Prowl' : SKILL_NAMES[skill];
    const own = nonZero([
      ...(HELPED_BY_DECRYPTION.includes(skill) ? decryption(jacker) : []),
      ...modifiers,
      ...dazed(jacker, 'skills'),
      ...standing(rule.id, sheet),
    ]);
    this.node = node;
    this.skillName = name.replace('Computer ', '');
    this.lacking = level === undefined ? `It needs the ${name} skill.` : undefined;
    this.ask = {
      actor: sheet.id,
      label: `${sheet.name} · ${rule.label}${on ? ` ${on}` : ''}`,
      help: rule.help,
      witnesses: [sheet.id],
      veiled: node?.secret,
      unveiled: own,
    };
    this.roll = skillRoll({
      name: this.skillName,
      skill: level ?? 0,
      modifiers: [...own, ...standing(rule.id, node)],
      color: node && !node.victim ? colorOf(jacker, node) : undefined,
      skillCap: scenario.houseRules.skillCap,
    });
  }

  get headline(): Headline {
    return {
      outcomes: PASS_FAIL,
      secret: Boolean(this.ask.veiled),
      run: (referee) => (referee.roll(this.ask, this.roll) ? 'success' : 'failure'),
    };
  }
}
