import { compact } from 'es-toolkit';
import { type Action, type Details, hackerActions, type Rule } from '../../kit/action.js';
import type { Character } from '../../kit/character.js';
import type { Ruling } from '../../kit/improvising.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { type Attempt, resultOf } from '../../model/checks.js';
import { act, events } from '../../model/events.js';
import { type CrewSkill, heistIn, type Task } from '../../model/heist.js';
import { bringAbout, hasDone, heistStateOf, recordDeed } from '../../model/heist-state.js';
import type { Referee } from '../../model/referee.js';
import type { World } from '../../model/state.js';
import type { Named, Option } from '../../model/vocabulary.js';
import { counted, endingQuote, inQuotes, slug } from '../../model/words.js';
import { holds } from '../conditions.js';
import {
  checkText,
  difficultyOf,
  heistRulesOf,
  isSuccess,
  type Member,
  memberActions,
  skillCheck,
  THE_ROUND,
} from '../member.js';
import { isSpareWay } from '../spare-ways.js';
import { riskOf } from './task-risk.js';

export const TASK: Rule = {
  id: 'task',
  label: 'Task:',
  help: 'Part of the job. One that takes several rounds is rolled in the last of them, and one that fails can be tried again.',
};

const GROUP = { label: 'The job', first: true };

const EVENTS = events({
  worked: (by: string, sheet: Named, task: Task, left: number) =>
    act(by, sheet, `works on ${inQuotes(task.name)}, with ${counted(left, 'round')} to go.`),
  finished: (by: string, sheet: Named, task: Task) => ({
    ...act(by, sheet, `pulls off ${endingQuote(task.name)}`, 'good'),
    scenes: ['It works.', 'Just as rehearsed.', 'Nicely done.', 'A held breath, let go.'],
  }),
  failed: (by: string, sheet: Named, task: Task) => ({
    ...act(by, sheet, `fails at ${endingQuote(task.name)}`, 'bad'),
    scenes: ['It does not go as rehearsed.', 'Not this time.', 'It goes wrong.'],
  }),
});

export function isFinished({ state }: World, task: Task): boolean {
  return hasDone(state.heist, 'finish', task.id);
}

export function isOnOffer(rules: RuleSet, world: World, task: Task): boolean {
  return !isFinished(world, task) && !isSpareWay(world, task) && holds(rules, world, task.needs);
}

export function roundsLeft({ state }: World, { id, rounds }: Task): number {
  return Math.max(1, rounds - (state.heist?.progress.find((task) => task.id === id)?.rounds ?? 0));
}

export function taskCheck(member: Member, { name, skill, difficulty, targetNumber }: Task): Attempt | undefined {
  return skill === undefined
    ? undefined
    : skillCheck(member, TASK, { skill: skill as CrewSkill, difficulty, targetNumber, on: name });
}

export function crewTask(rules: RuleSet): Action {
  const game = heistRulesOf(rules);
  return memberActions(game)({
    ...TASK,
    group: GROUP,
    targets: ({ scenario }: Member) => heistIn(scenario).tasks,
    applies: (member, task) =>
      task.by === 'crew' && (task.at ?? member.now.at) === member.now.at && isOnOffer(rules, member, task),
    cost: THE_ROUND,
    roll: taskCheck,
    perform(member, { referee, target: task, attempt }): void {
      const succeeds = (): boolean => !attempt || isSuccess(attempt, resultOf(attempt, referee));
      if (workOn(member, member.actor, task, referee, succeeds) === 'unfinished') member.now.working = task.id;
    },
    describe: (member, task) =>
      details(member, task, task.skill && checkText(game, { ...task, skill: task.skill as CrewSkill })),
  });
}

/** This is how a GM adds an action that the rules lack. */
export function hackerTask(rules: RuleSet): Action {
  const game = heistRulesOf(rules);
  const { improvising } = game;
  const rulingOn = (hacker: Character, task: Task): Ruling => ({
    rule: TASK,
    words: task.name,
    skill: hackerSkillFor(rules, hacker, task)?.id ?? '',
    difficulty: difficultyOf(game, task.difficulty, task.targetNumber),
  });
  return hackerActions()({
    ...TASK,
    // Not first, or a task that the job can do without would stand above the way on.
    group: { label: GROUP.label },
    targets: ({ scenario }: Character) => heistIn(scenario).tasks,
    applies: (hacker, task) =>
      task.by === 'hacker' && (!task.at || game.isAt(hacker, task.at)) && isOnOffer(rules, hacker, task),
    closed: (hacker, task) => improvising.closed?.(hacker, hackerSkillFor(rules, hacker, task)?.id),
    cost: improvising.cost,
    roll: (hacker, task) => (task.skill === undefined ? undefined : improvising.roll(hacker, rulingOn(hacker, task))),
    perform(hacker, { referee, target: task, attempt }): void {
      const succeeds = (): boolean => !attempt || improvising.make(hacker, referee, attempt, rulingOn(hacker, task));
      workOn(hacker, hacker.sheet.id, task, referee, succeeds);
    },
    describe: (hacker, task) => details(hacker, task, hackerSkillFor(rules, hacker, task)?.label),
  });
}

/** One of the game's own, or what the game calls one of the crew's five. A hacker who has neither uses their likeliest. */
function hackerSkillFor(rules: RuleSet, hacker: Character, { skill }: Task): Option | undefined {
  if (skill === undefined) return undefined;
  const { improvising, crew } = heistRulesOf(rules);
  const skills = improvising.skills(hacker);
  const called = Object.entries(crew.names).find(([word]) => word === skill)?.[1];
  const wanted = called ? slug(called) : skill;
  return skills.find(({ id, label }) => slug(id) === wanted || slug(label) === wanted) ?? skills[0];
}

function details(world: World, task: Task, check: string | undefined): Details {
  const left = roundsLeft(world, task);
  return {
    takes: compact([check, left > 1 && counted(left, 'round')]).join(' · ') || undefined,
    about: task.description,
    risk: riskOf(world, task),
  };
}

function workOn(
  worker: World & { readonly sheet: Named },
  by: string,
  task: Task,
  referee: Referee,
  succeeds: () => boolean,
): 'unfinished' | 'over' {
  const { state, sheet } = worker;
  const heist = heistStateOf(state);
  const left = roundsLeft(worker, task) - 1;
  heist.progress = heist.progress.filter(({ id }) => id !== task.id);
  if (left > 0) {
    heist.progress.push({ id: task.id, rounds: task.rounds - left });
    referee.tell(EVENTS.worked(by, sheet, task, left), 'everyone');
    return 'unfinished';
  }
  const isDone = succeeds();
  recordDeed(heist, { round: state.round, by, do: isDone ? 'finish' : 'try-task', target: task.id });
  referee.tell((isDone ? EVENTS.finished : EVENTS.failed)(by, sheet, task), 'everyone');
  bringAbout(state, isDone ? task.success : task.failure, by);
  return 'over';
}
