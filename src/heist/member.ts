import { InputError } from '../dice/input-error.js';
import type { Tone } from '../dice/roll.js';
import { actionsOf, type Cost, type DeclareAction, type Rule } from '../kit/action.js';
import type { HeistRules } from '../kit/heist-rules.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type Difficulty, difficultyAt } from '../kit/rulings.js';
import type { Attempt } from '../model/checks.js';
import { compiled } from '../model/compiled.js';
import { act, type Words } from '../model/events.js';
import { CHECK_DIFFICULTIES, type CheckDifficulty, type CrewMember, type CrewSkill, heistIn } from '../model/heist.js';
import { heistStateOf, type MemberState, recordDeed } from '../model/heist-state.js';
import type { RollRequest } from '../model/referee.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { crewActor, type Named } from '../model/vocabulary.js';
import { titled } from '../model/words.js';

/** A crew member in a run: their sheet, how they stand now, and the world around them. */
export interface Member extends World {
  readonly game: HeistRules;
  readonly actor: string;
  readonly sheet: CrewMember;
  readonly now: MemberState;
}

export function heistRulesOf({ heist, name }: RuleSet): HeistRules {
  if (!heist) throw new InputError(`${name} has no rules for a crew.`);
  return heist;
}

export function freshMember(scenario: Scenario, { id, at }: CrewMember): MemberState {
  return { id, at: at ?? heistIn(scenario).places[0]?.id, acted: 0, sightings: 0 };
}

/** Each sheet with its actor's name, which is built only once. */
const rollCall = compiled((crew: readonly CrewMember[]) =>
  crew.map((sheet) => ({ actor: crewActor(sheet.id), sheet })),
);

/** One who joins while a step waits on a prompt has no state of their own until it is over. */
function memberOf(game: HeistRules, { scenario, state }: World, actor: string, sheet: CrewMember): Member {
  const now = state.heist?.crew.find(({ id }) => id === sheet.id) ?? freshMember(scenario, sheet);
  return { scenario, state, game, actor, sheet, now };
}

export function crewOf(rules: RuleSet, world: World): Member[] {
  return rollCall(heistIn(world.scenario).crew).map(({ actor, sheet }) =>
    memberOf(heistRulesOf(rules), world, actor, sheet),
  );
}

export function memberActing(game: HeistRules, world: World, actor: string): Member | undefined {
  const called = rollCall(heistIn(world.scenario).crew).find((member) => member.actor === actor);
  return called && memberOf(game, world, called.actor, called.sheet);
}

export function memberActions(game: HeistRules): DeclareAction<World, Member> {
  return actionsOf((world: World, actor) => memberActing(game, world, actor));
}

export function hasActed({ state, now }: Member): boolean {
  return now.acted >= state.round;
}

/** Their one action of the round. It ends any standing order that it does not renew. */
export const THE_ROUND: Cost<Member> = {
  closed: (member, own) => (hasActed(member) ? 'You have acted this round.' : own),
  pay({ state, now }, _referee, perform) {
    now.acted = state.round;
    now.waiting = undefined;
    now.heading = undefined;
    now.working = undefined;
    perform();
  },
};

export function difficultyOf(game: HeistRules, difficulty: CheckDifficulty, targetNumber?: number): Difficulty {
  if (game.difficulties && targetNumber === undefined) return game.difficulties[difficulty];
  return difficultyAt(game.improvising, CHECK_DIFFICULTIES.indexOf(difficulty), targetNumber);
}

interface SkillUse {
  readonly skill: CrewSkill;
  readonly difficulty?: CheckDifficulty;
  /** The GM's own, in place of the difficulty. */
  readonly targetNumber?: number;
  /** The name of what it is aimed at. */
  readonly on?: string;
}

export function skillCheck(member: Member, rule: Rule, use: SkillUse): Attempt {
  return checkAgainst(member, rule, use, difficultyOf(member.game, use.difficulty ?? 'average', use.targetNumber));
}

export function checkAgainst(member: Member, rule: Rule, { skill, on }: SkillUse, difficulty: Difficulty): Attempt {
  const { game, actor, sheet } = member;
  const request = (): RollRequest => ({
    actor,
    label: `${sheet.name} · ${[rule.label, on].join(' ').trim()}`,
    help: rule.help,
    witnesses: 'everyone',
  });
  const level = { name: game.crew.names[skill], level: sheet.skills[skill] };
  return game.crew.roll(level, difficulty, request, member);
}

/** Such as `Thievery · hard`. */
export function checkText(game: HeistRules, use: Omit<SkillUse, 'skill'> & { readonly skill: string }): string {
  const { skill, difficulty = 'average', targetNumber } = use;
  // A hacker's task may take a skill that is not one of the crew's five.
  const name = Object.hasOwn(game.crew.names, skill) ? game.crew.names[skill as CrewSkill] : titled(skill);
  if (targetNumber !== undefined) return `${name} · ${difficultyOf(game, difficulty, targetNumber).label}`;
  return difficulty === 'average' ? name : `${name} · ${difficulty.replace('-', ' ')}`;
}

export function isSuccess({ check, terms }: Attempt, result: unknown): boolean {
  const outcome = check.outcome(result, terms);
  return check.outcomes?.some(({ id, tone }) => id === outcome && tone === 'good') ?? false;
}

export function isBlunder({ crew }: HeistRules, { check, terms }: Attempt, result: unknown): boolean {
  return crew.blunders.includes(String(check.outcome(result, terms)));
}

/** The words for what a crew member does. */
export function crewAct(sheet: Named, predicate: string, tone?: Tone): Words {
  return act(crewActor(sheet.id), sheet, predicate, tone);
}

export function credit({ state, actor }: Member, action: string, target: string): void {
  recordDeed(heistStateOf(state), { round: state.round, by: actor, do: action, target });
}
