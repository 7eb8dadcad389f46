import { identity, isEqual } from 'es-toolkit';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { gainsOf } from '../model/gains.js';
import type { HeistEffect } from '../model/heist.js';
import { KeyTree } from '../model/key-tree.js';
import { areLinked, nodeById } from '../model/network.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { heistRulesOf } from './member.js';

/** A world between two steps, when an effect may give it another scenario. */
export interface Stage {
  scenario: Scenario;
  readonly state: State;
}

interface Reshaped {
  readonly scenario: Scenario;
  /** Adds whatever a fresh start has gained by it. */
  grow(state: State): State;
}

/** Every run of a forecast makes the same few changes. `null` is one that is past a limit. */
const keptFor = compiled((_: Scenario) => new Map<string, Reshaped | null>());
const openedFor = compiled((_: Scenario) => new KeyTree<Scenario>());

/** A live run's effects are copies, so they are told apart by what they say. */
const keyOf = compiled((effect: HeistEffect) => JSON.stringify(effect));

/** Gives the stage the scenario that an effect leads to, and says whether there is one within the limits. */
export function reshape(rules: RuleSet, stage: Stage, effect: HeistEffect): boolean {
  return reshapeWith(rules, stage, keyOf(effect), (before) => amended(rules, before, effect));
}

/** The same for any change, which `key` tells apart from all others. */
export function reshapeWith(rules: RuleSet, stage: Stage, key: string, amend: (before: Scenario) => unknown): boolean {
  const kept = keptFor(stage.scenario);
  if (!kept.has(key)) kept.set(key, reshaped(rules, stage.scenario, amend(stage.scenario)));
  const result = kept.get(key);
  if (!result) return false;
  stage.scenario = result.scenario;
  const grown = result.grow(stage.state);
  if (grown !== stage.state) Object.assign(stage.state, grown);
  return true;
}

/** The network as it would be with whatever these effects open. An opening leaves nothing for the schema to fill in. */
export function openedBy(rules: RuleSet, scenario: Scenario, effects: readonly HeistEffect[]): Scenario {
  const openings = effects.filter(isOpening);
  const kept = openings.reduce((tree, effect) => tree.at(keyOf(effect)), openedFor(scenario));
  kept.value ??= openings.reduce((soFar, effect) => amended(rules, soFar, effect) as Scenario, scenario);
  return kept.value;
}

export function isOpening({ entry, link }: HeistEffect): boolean {
  return entry !== undefined || link !== undefined;
}

function reshaped(rules: RuleSet, before: Scenario, draft: unknown): Reshaped | null {
  if (draft === before) return { scenario: before, grow: identity };
  const { data: scenario } = rules.scenarioSchema.safeParse(draft);
  if (!scenario) return null;
  return { scenario, grow: gainsOf(rules.start(before), rules.start(scenario)) };
}

function amended(
  rules: RuleSet,
  scenario: Scenario,
  { link, entry, defender, at = '', objective }: HeistEffect,
): unknown {
  if (entry) return heistRulesOf(rules).entry.amend(scenario, { node: entry });
  if (defender) return heistRulesOf(rules).defender.amend(scenario, { node: at, name: defender });
  if (link) return linked(rules, scenario, link);
  const isNew = objective && !scenario.objectives.some((old) => isEqual(old, objective));
  return isNew ? { ...scenario, objectives: [...scenario.objectives, objective] } : scenario;
}

export function linked(rules: RuleSet, before: Scenario, [from = '', to = '']: readonly string[]): Scenario {
  const scenario = rules.heist?.link?.(before, from, to) ?? before;
  const { nodes } = scenario;
  if (areLinked(nodeById(nodes, from), nodeById(nodes, to))) return scenario;
  return {
    ...scenario,
    nodes: nodes.map((node) => (node.id === from ? { ...node, links: [...node.links, to] } : node)),
  };
}
