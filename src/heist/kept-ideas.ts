import { charactersOf } from '../kit/character.js';
import type { HeistRules } from '../kit/heist-rules.js';
import { difficultyAt, NO_ROLL } from '../kit/rulings.js';
import { events } from '../model/events.js';
import { CHECK_DIFFICULTIES, heistIn, type Task } from '../model/heist.js';
import { heistStateOf, type Idea } from '../model/heist-state.js';
import type { World } from '../model/state.js';
import { type Audience, GM_ONLY } from '../model/vocabulary.js';
import { freshName, slug } from '../model/words.js';
import type { Occasion } from './effects.js';
import { difficultyOf, heistRulesOf } from './member.js';

const EVENTS = events({
  kept: (name: string) => `“${name}” is now a task, on offer until it is done.`,
  pastLimit: () => 'The scenario can hold no more tasks, so the idea can be tried only once.',
});

/** Leaves room for an ellipsis and a number within the longest name. */
const LONGEST_NAME = 70;
const UNFINISHED_WORD = / \S*$/;

/** Turns each idea that the GM has ruled to keep into a task, at the place or node where it was thought of. */
export function keepIdeas(occasion: Occasion): void {
  const { rules, stage } = occasion;
  for (const now of heistStateOf(stage.state).crew)
    if (now.idea?.kept) keep(occasion, now, { by: 'crew', at: now.at }, 'everyone');
  if (!stage.state.hackers.some(({ idea }) => idea?.kept)) return;
  for (const hacker of charactersOf<World>(stage)) {
    if (!hacker.now.idea?.kept) continue;
    const at = hacker.now.known.nodes.findLast((node) => heistRulesOf(rules).isAt(hacker, node));
    keep(occasion, hacker.now, { by: 'hacker', at }, [hacker.now.id]);
  }
}

function keep(
  { rules, stage, referee }: Occasion,
  now: { idea?: Idea },
  whose: Pick<Task, 'by' | 'at'>,
  audience: Audience,
): void {
  const { kept: _, ...idea } = now.idea as Idea;
  const { tasks } = heistIn(stage.scenario);
  const { skill, turnsLeft: rounds, success, failure } = idea;
  const name = freshName(nameFor(idea), tasks);
  const check = skill === NO_ROLL ? {} : { skill, ...difficultyFor(heistRulesOf(rules), idea) };
  const task = { name, ...whose, ...check, rounds, success, failure };
  const { data: scenario } = rules.scenarioSchema.safeParse({ ...stage.scenario, tasks: [...tasks, task] });
  now.idea = scenario ? undefined : idea;
  stage.scenario = scenario ?? stage.scenario;
  if (scenario) referee.tell(EVENTS.kept(name), audience);
  else referee.tell(EVENTS.pastLimit(), GM_ONLY);
}

function nameFor({ words }: Idea): string {
  const name = words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME).replace(UNFINISHED_WORD, '')}…` : words;
  return slug(name) ? name : `Idea ${name}`;
}

/** A task has four difficulties, so any other that the game lists is kept as a number. */
function difficultyFor(game: HeistRules, { difficulty: place, targetNumber }: Idea): Partial<Task> {
  if (targetNumber !== undefined) return { targetNumber };
  const ruled = difficultyAt(game.improvising, place);
  const difficulty = CHECK_DIFFICULTIES.find((word) => difficultyOf(game, word) === ruled);
  return difficulty ? { difficulty } : { targetNumber: ruled.value };
}
