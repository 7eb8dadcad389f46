import { charactersOf } from '../../../kit/character.js';
import { byId, type Named } from '../../../model/vocabulary.js';
import type { Runner } from '../runner.js';
import { isHindered, UNPLUGGED } from '../sheet.js';
import type { Game, Plan } from '../state.js';
import { dispellable } from './dispel.js';
import { isWilling } from './effects.js';
import { isInfected } from './malware.js';
import type { Program } from './programs.js';
import { coversArea, PROGRAMS } from './programs.js';
import { isOut, targetOf } from './scene.js';
import type { Target } from './targets.js';

export interface Candidate extends Named {
  /** Why the program cannot be aimed at them. */
  readonly closed?: string;
}

/** Everyone at whom the planned program could be aimed, with why not where it cannot. */
export function candidates(runner: Runner, plan: Plan): Candidate[] {
  const { scenario, sheet } = runner;
  const program = PROGRAMS[plan.program];
  const { aim, starred } = program;
  const nobody = { id: sheet.id, name: 'nobody: just run it', closed: undefined };
  if (aim === 'self') return [nobody];
  const area = coversArea(program, plan.modifiers);
  const centered = area && plan.targets.some((id) => canBeCenter(runner, program, id));
  const targets = scenario.targets
    .filter(({ ally }) => (ally ? aim === 'friend' || aim === 'either' || area : aim !== 'friend'))
    .filter((target) => program.onTheFallen || !isOut(runner, target))
    .map((target) => ({
      id: target.id,
      name: target.name,
      closed: whyImmune(runner, plan, target, centered) ?? whyPointless(runner, plan, target),
    }));
  if (aim === 'self-or-foe') return [nobody, ...targets];
  if (aim === 'foe' && (!centered || starred)) return targets;
  const crew = charactersOf(runner).map(({ sheet }) => ({
    id: sheet.id,
    name: sheet.name,
    closed: isHindered(sheet, UNPLUGGED) && !centered ? unplugged(sheet) : whyPointless(runner, plan, sheet),
  }));
  return [...targets, ...crew];
}

function unplugged({ name }: Named): string {
  return `${name} is Unplugged, and can only be caught in an area with someone who is not.`;
}

function canBeCenter(game: Game, { aim }: Program, id: string): boolean {
  const target = targetOf(game, id);
  if (!target) return aim !== 'foe' && !isHindered(byId(game.scenario.hackers, id), UNPLUGGED);
  return !(target.unplugged || isOut(game, target) || (aim === 'foe' && target.ally));
}

/** `centered` is whether the program covers an area around someone else. */
function whyImmune(game: Game, plan: Plan, target: Target, centered: boolean): string | undefined {
  const { label, aim, starred } = PROGRAMS[plan.program];
  const { id, name, kind, ally } = target;
  if (starred && aim === 'foe' && kind === 'person') return `${label} works only against drones and synths.`;
  if (target.unplugged && !centered) return unplugged(target);
  if (ally && aim === 'foe' && !centered) return `${name} is with you, and can only be caught in an area with a foe.`;
  return plan.program === 'malware' && isInfected(game, id) ? `${name} has Malware already.` : undefined;
}

function whyPointless(runner: Runner, { program, modifiers, targets }: Plan, { id, name }: Named): string | undefined {
  if (program === 'dispel' && dispellable(runner, runner.sheet, id).length === 0)
    return `${name} has no program that you can end.`;
  if (PROGRAMS[program].aim !== 'either' || targets.length === 0) return undefined;
  const hinders = targets.some((other) => !isWilling(runner, other));
  // A friend who stands in an area that hinders is hindered too.
  const fits = isWilling(runner, id) ? !hinders || coversArea(PROGRAMS[program], modifiers) : hinders;
  return fits ? undefined : 'One casting helps friends or hinders foes, and not both.';
}

export function takesSeveral({ program, modifiers }: Plan): boolean {
  return coversArea(PROGRAMS[program], modifiers) || PROGRAMS[program].extra !== undefined;
}

/** Leaves out whoever can no longer be a target. */
export function stillTicked(runner: Runner, plan: Plan): string[] {
  if (plan.targets.length === 0 || !takesSeveral(plan)) return [];
  const open = candidates(runner, plan).filter(({ closed }) => !closed);
  return plan.targets.filter((id) => open.some((one) => one.id === id));
}
