import { mapValues } from 'es-toolkit';
import type { Modifier } from '../../dice/roll.js';
import { nonZero } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Attempt } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import type { Help } from '../../model/state.js';
import type { Named } from '../../model/vocabulary.js';
import { ASSIST } from './crew.js';
import { addShock, requestOf, running } from './cyberjacker.js';
import type { Node } from './network.js';
import { colorOf, penaltyOf } from './places.js';
import { type PhysicalSkill, SKILL_NAMES, type Skill } from './sheet.js';
import { SKILL_CHECK, type SkillTerms } from './skill-roll.js';
import type { Cyberjacker } from './state.js';

type Rolled = Skill | 'prowl' | PhysicalSkill;

const HELPED_BY_DECRYPTION: readonly Rolled[] = ['hacking', 'cryptography', 'cyberjacking'];

export const SHORT_NAMES = { ...mapValues(SKILL_NAMES, (name) => name.replace('Computer ', '')), prowl: 'Prowl' };

export interface SkillAttempt extends Attempt<SkillTerms, boolean, Lazy<RollRequest>> {
  /** The node that it is made in or against. */
  readonly node: Node | undefined;
}

/** A percentile roll that a cyberjacker could make. `on` names what it is aimed at. */
export function skillAttempt(
  hacker: Cyberjacker,
  rule: Rule,
  skill: Rolled,
  node: Node | undefined,
  on?: string,
  difficulty?: Modifier,
): SkillAttempt {
  const { scenario, sheet } = hacker;
  const own = ownModifiers(hacker, rule, skill, difficulty);
  return {
    check: SKILL_CHECK,
    terms: {
      name: typeof skill === 'string' ? SHORT_NAMES[skill] : skill.name,
      skill: percentIn(hacker, skill) ?? 0,
      modifiers: node?.modifiers.length ? [...own, ...standing(rule.id, node)] : own,
      color: node && !node.victim ? colorOf(hacker, node) : undefined,
      penalty: node?.penalty === undefined || node.victim ? undefined : penaltyOf(hacker, node),
      skillCap: scenario.houseRules.skillCap,
    },
    requests: () => ({
      ...requestOf(sheet, on ? `${rule.label} ${on}` : rule.label, rule.help),
      veiled: node?.secret,
      unveiled: nonZero(own),
    }),
    secret: node?.secret,
    node,
  };
}

function percentIn(hacker: Cyberjacker, skill: Rolled): number | undefined {
  if (typeof skill !== 'string') return skill.percent;
  return skill === 'prowl' ? running(hacker, 'stealth')?.percent : hacker.sheet.skills[skill];
}

function ownModifiers(hacker: Cyberjacker, rule: Rule, skill: Rolled, difficulty?: Modifier): Modifier[] {
  const decryption = HELPED_BY_DECRYPTION.includes(skill) && running(hacker, 'decryption');
  const own = decryption ? [{ label: decryption.name, value: decryption.percent ?? 0 }] : [];
  if (difficulty) own.push(difficulty);
  addShock(own, hacker, 'skills');
  if (hacker.sheet.modifiers.length > 0) own.push(...standingNow(hacker, rule));
  return own;
}

/** The sheet holds an assist for a whole action, in which an earlier roll may have used it up. */
function standingNow({ state, sheet }: Cyberjacker, rule: Rule): Modifier[] {
  const isAssisted = state.helps?.some((help) => isAssistTo(sheet, help));
  return standing(rule.id, sheet).filter(({ label }) => isAssisted || label !== ASSIST.label);
}

export function useUpAssist({ state, sheet }: Cyberjacker): void {
  if (state.helps) state.helps = state.helps.filter((help) => !isAssistTo(sheet, help));
}

function isAssistTo({ id }: Named, { kind, hacker }: Help): boolean {
  return kind === 'assist' && hacker === id;
}

export function whyUnskilled({ sheet }: Cyberjacker, skill: Skill): string | undefined {
  return sheet.skills[skill] === undefined ? `It needs the ${SKILL_NAMES[skill]} skill.` : undefined;
}
