import { signed } from '../dice/roll.js';
import { briefing } from '../kit/briefing.js';
import { bonusOf, isRead, objectiveOf } from '../kit/finds.js';
import { learnOf } from '../kit/knowledge.js';
import { finishObjective, targetName, waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { events, good } from '../model/events.js';
import { type Find, findsIn } from '../model/finds.js';
import type { HeistEffect } from '../model/heist.js';
import { heistStateOf } from '../model/heist-state.js';
import { nodeById } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { Node, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { applyEffect, type Occasion } from './effects.js';
import { openedBy, reshapeWith } from './reshaping.js';

// A find takes effect as a heist's effects do, but needs no heist state, so a lone hacker's run stays fast.

const PASSWORD = 'Password';

const EVENTS = events({
  password: ({ name }: Named, value: number) => ({
    ...good(`A password for ${name}: ${signed(value)} on rolls there.`),
    scenes: ['Somebody wrote it down.', 'People never learn.', 'Careless of them.'],
  }),
  anotherWay: (rules: RuleSet, scenario: Scenario, old: Objective, way: Objective) => ({
    ...good(
      `Another way to do the job: ${way.text ?? briefing(rules, scenario, way)}, instead of ${targetName(scenario, old)}.`,
    ),
    scenes: ['That changes things.', 'The plan has a second door.'],
  }),
});

/** Applies the finds of the files that were read in the step just played. It asks nothing. */
export function applyFinds(occasion: Occasion): void {
  const { scenario, state } = occasion.stage;
  const read = state.finds ?? [];
  delete state.finds;
  for (const find of findsIn(scenario.nodes)) if (read.includes(find.file.id)) applyFind(occasion, find);
}

/** The network as it would be with every shortcut found. */
export function withShortcuts(rules: RuleSet, scenario: Scenario): Scenario {
  return openedBy(rules, scenario, findsIn(scenario.nodes).flatMap(effectsOf));
}

const effectsOf = compiled(({ file: { shortcut, clue }, home }: Find): HeistEffect[] => [
  ...(shortcut ? [{ link: [home.id, shortcut] }] : []),
  ...(clue ? [{ reveal: clue }] : []),
]);

function applyFind(occasion: Occasion, find: Find): void {
  const { rules, stage } = occasion;
  const { file } = find;
  if (file.password) givePassword(occasion, file.password, bonusOf(rules.finds, file));
  // A file can be taken from a node that nobody has explored, and then the link alone would show nothing.
  if (file.shortcut) makeKnown(rules, stage, file.shortcut);
  for (const effect of effectsOf(find)) applyEffect(occasion, effect);
  if (!file.objective) return;
  const objective = objectiveOf(rules.finds, file.objective);
  if (file.insteadOf) openAnotherWay(occasion, file.insteadOf, objective);
  else addObjective(occasion, objective);
}

function makeKnown(rules: RuleSet, world: World, node: string): void {
  for (const { known } of world.state.hackers) learnOf(known, world.scenario.nodes, node);
  rules.heist?.survey?.(world);
}

function givePassword({ rules, stage, referee }: Occasion, id: string, value: number): void {
  makeKnown(rules, stage, id);
  const isGiven = reshapeWith(rules, stage, `password ${id} ${value}`, (before) => ({
    ...before,
    nodes: before.nodes.map((node) => (node.id === id ? eased(node, value) : node)),
  }));
  if (isGiven) referee.tell(EVENTS.password(nodeById(stage.scenario.nodes, id), value), 'everyone');
}

/** Of two passwords for one node, only the better counts. */
function eased(node: Node, value: number): Node {
  if (node.modifiers.some((old) => old.label === PASSWORD && old.value >= value)) return node;
  const others = node.modifiers.filter(({ label }) => label !== PASSWORD);
  return { ...node, modifiers: [...others, { label: PASSWORD, value, actions: [] }] };
}

function addObjective(occasion: Occasion, found: Objective): void {
  const { rules, stage, referee } = occasion;
  const { objectives, deadline = Number.POSITIVE_INFINITY } = stage.scenario;
  if (objectives.some((old) => isSameGoal(old, found))) return;
  // With no round left to do it in, a required one would lose a job that may be done already.
  applyEffect(occasion, { objective: stage.state.round >= deadline ? { ...found, optional: true } : found });
  const isAdded = stage.scenario.objectives.length > objectives.length;
  if (isAdded && isMet(rules, stage, found)) finishObjective(stage, objectives.length, referee);
}

function openAnotherWay({ rules, stage, referee }: Occasion, target: string, way: Objective): void {
  const { scenario, state } = stage;
  const index = scenario.objectives.findIndex((old, at) => old.target === target && !state.done.includes(at));
  const old = scenario.objectives[index];
  if (!old || waysTo(old).some((other) => isSameGoal(other, way))) return;
  const isOpened = reshapeWith(rules, stage, `way ${index} ${JSON.stringify(way)}`, () => ({
    ...scenario,
    objectives: scenario.objectives.with(index, { ...old, any: [...waysTo(old), way] }),
  }));
  if (!isOpened) return;
  // Only a heist looks at an objective with several ways.
  heistStateOf(state);
  referee.tell(EVENTS.anotherWay(rules, scenario, old, way), 'everyone');
  if (!old.needs && isMet(rules, stage, way)) finishObjective(stage, index, referee);
}

function isSameGoal(one: Objective, other: Objective): boolean {
  return one.do === other.do && one.target === other.target;
}

/** A file cannot be taken twice, so one that was taken before the clue counts. */
function isMet({ finds }: RuleSet, { state }: World, goal: Objective): boolean {
  return goal.do === finds.take && isRead(state, goal.target);
}
