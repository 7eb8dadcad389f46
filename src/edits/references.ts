import { uniqBy } from 'es-toolkit';
import { LISTENERS } from '../heist/effects.js';
import { goalsOf } from '../kit/briefing.js';
import { characterOf } from '../kit/character.js';
import { objectiveOf } from '../kit/finds.js';
import type { RuleSet } from '../kit/rule-set.js';
import { changesTheRun, type Find } from '../model/finds.js';
import { CREW_SKILLS, type HeistEffect, heistIn, type Place, type Task } from '../model/heist.js';
import type { Condition, Objective } from '../model/objective.js';
import { playersIn } from '../model/players.js';
import { error, type Path, type Problem, withSuggestion } from '../model/problems.js';
import type { FoundObjective, Scenario } from '../model/scenario.js';
import type { Named, Option } from '../model/vocabulary.js';
import { byId } from '../model/vocabulary.js';
import { listed, slug, suggestion } from '../model/words.js';
import type { NamedThing } from './named-things.js';

/** Checks that each name in a scenario's finds, objectives, crew, places, tasks, clocks and beats is that of something fitting. */
export function brokenReferences(rules: RuleSet, scenario: Scenario, things: readonly NamedThing[]): Problem[] {
  const { crew, places, tasks, clocks, beats } = heistIn(scenario);
  const check = new References(rules, scenario, things);
  return [
    ...scenario.nodes.flatMap((home, index) =>
      home.files.flatMap((file, at) => check.find({ file, home }, ['nodes', index, 'files', at])),
    ),
    ...scenario.objectives.flatMap((objective, index) => check.objective(objective, ['objectives', index])),
    ...crew.flatMap(({ at }, index) => check.named(at, ['place'], ['crew', index, 'at'])),
    ...places.flatMap((place, index) => check.place(place, ['places', index])),
    ...tasks.flatMap((task, index) => check.task(task, ['tasks', index])),
    ...clocks.flatMap(({ needs }, index) => check.condition(needs, ['clocks', index, 'needs'])),
    ...beats.flatMap(({ when, then }, index) => [
      ...check.condition(when, ['beats', index, 'when']),
      ...check.effects(then, ['beats', index, 'then']),
    ]),
  ];
}

/** Those that any of the hackers could be asked to roll for an idea, and so for a task. */
export function hackerSkills(rules: RuleSet, scenario: Scenario): Option[] {
  const world = { scenario, state: rules.start(scenario) };
  const skills = scenario.hackers.flatMap(({ id }) => rules.heist?.improvising.skills(characterOf(world, id)) ?? []);
  return uniqBy(
    skills.map((skill) => ({ ...skill, id: slug(skill.id) })),
    ({ id }) => id,
  );
}

const CONDITION_KINDS = {
  entered: 'node',
  read: 'file',
  device: 'device',
  done: 'task',
  full: 'clock',
  reached: 'place',
};

const EFFECT_KINDS = {
  reveal: ['node', 'file', 'device', 'place', 'clock'],
  entry: ['node'],
  set: ['device'],
  tick: ['clock'],
  at: ['node'],
};

class References {
  readonly #keys: ReadonlySet<string>;
  #skills?: string[];

  constructor(
    private readonly rules: RuleSet,
    private readonly scenario: Scenario,
    private readonly things: readonly NamedThing[],
  ) {
    this.#keys = new Set(things.map(({ kind, id }) => `${kind} ${id}`));
  }

  named(id: string | undefined, kinds: readonly string[], path: Path): Problem[] {
    if (id === undefined || this.#has(id, kinds)) return [];
    return [withSuggestion(error(path, `no ${listed(kinds, 'or')} is called "${id}"`), id, this.#of(kinds))];
  }

  objective(objective: Objective, path: Path): Problem[] {
    const needs = this.condition(objective.needs, [...path, 'needs']);
    if (objective.any)
      return [...needs, ...objective.any.flatMap((way, at) => this.objective(way, [...path, 'any', at]))];
    const kinds = byId(goalsOf(this.rules), objective.do).targets;
    if (this.#has(objective.target, kinds)) return needs;
    const fitting = this.#of(kinds).map(({ name }) => name);
    const mend = fitting.length > 0 ? suggestion(objective.target, fitting) : 'add one';
    const fault = `"${objective.do}" needs a ${listed(kinds, 'or')}, and none is called "${objective.target}"`;
    return [...needs, error([...path, 'target'], `${fault}; ${mend}`)];
  }

  find({ file, home }: Find, path: Path): Problem[] {
    const { password, bonus, shortcut, worth, clue, objective, insteadOf, tip } = file;
    const fault = (key: string, isFaulty: unknown, message: string): Problem[] =>
      isFaulty ? [error([...path, key], message)] : [];
    return [
      ...this.named(password, ['node'], [...path, 'password']),
      ...this.named(shortcut, ['node'], [...path, 'shortcut']),
      ...this.named(clue, ['node', 'file', 'device'], [...path, 'clue']),
      ...(objective ? this.#foundObjective(objective, [...path, 'objective']) : []),
      ...this.#objectiveTarget(insteadOf, [...path, 'insteadOf']),
      ...fault('shortcut', shortcut === home.id, `the file is on "${home.name}" already; name another node`),
      ...fault('bonus', bonus && !password, 'is the size of a password; add "password", as the name of a node'),
      ...fault('insteadOf', insteadOf && !objective, 'needs the other way; add "objective"'),
      ...fault(
        'tip',
        tip && !worth && !changesTheRun(file),
        'has nothing to tell of; add a password, shortcut, worth or clue',
      ),
    ];
  }

  place({ id, name, from, barredBy, watchedBy }: Place, path: Path): Problem[] {
    return [
      ...from.flatMap((other, at) =>
        other === id
          ? error([...path, 'from', at], `"${name}" is entered from itself; remove this entry`)
          : this.named(other, ['place'], [...path, 'from', at]),
      ),
      ...this.named(barredBy, ['device'], [...path, 'barredBy']),
      ...this.named(watchedBy, ['device'], [...path, 'watchedBy']),
    ];
  }

  task({ by, at, skill, targetNumber, needs, success, failure }: Task, path: Path): Problem[] {
    const skills = [...CREW_SKILLS, ...(by === 'hacker' ? this.#hackerSkills() : [])];
    return [
      ...this.named(at, [by === 'hacker' ? 'node' : 'place'], [...path, 'at']),
      ...oneAmong(skill, skills, 'skill', [...path, 'skill']),
      ...this.#targetNumber(targetNumber, [...path, 'targetNumber']),
      ...this.condition(needs, [...path, 'needs']),
      ...this.effects(success, [...path, 'success']),
      ...this.effects(failure, [...path, 'failure']),
    ];
  }

  condition(condition: Condition | undefined, path: Path): Problem[] {
    if (!condition) return [];
    return [
      ...Object.entries(CONDITION_KINDS).flatMap(([key, kind]) =>
        this.named(condition[key as keyof typeof CONDITION_KINDS], [kind], [...path, key]),
      ),
      ...this.#alert(condition.alert, [...path, 'alert']),
      ...(['all', 'any'] as const).flatMap(
        (key) => condition[key]?.flatMap((part, at) => this.condition(part, [...path, key, at])) ?? [],
      ),
      ...this.condition(condition.not, [...path, 'not']),
    ];
  }

  effects(effects: readonly HeistEffect[], path: Path): Problem[] {
    return effects.flatMap((effect, at) => this.#effect(effect, [...path, at]));
  }

  #effect(effect: HeistEffect, path: Path): Problem[] {
    const { tell, to, link = [], modifier, objective } = effect;
    const idsOf = (named: readonly Named[]): string[] => named.map(({ id }) => id);
    const listeners = [...LISTENERS, ...idsOf(playersIn(this.scenario))];
    const hackers = ['hackers', ...idsOf(this.scenario.hackers)];
    return [
      ...Object.entries(EFFECT_KINDS).flatMap(([key, kinds]) =>
        this.named(effect[key as keyof typeof EFFECT_KINDS], kinds, [...path, key]),
      ),
      ...oneAmong(tell && to && slug(to), listeners, 'listener', [...path, 'to']),
      ...link.flatMap((end, at) => this.named(end, ['node'], [...path, 'link', at])),
      ...(link.length > 0 && link[0] === link[1]
        ? [error([...path, 'link'], 'a link joins two different nodes; change one')]
        : []),
      ...oneAmong(modifier?.for, hackers, 'hacker', [...path, 'modifier', 'for']),
      ...(modifier?.actions ?? []).flatMap((action, at) =>
        oneAmong(
          action,
          this.rules.modifiable.map(({ id }) => id),
          'roll',
          [...path, 'modifier', 'actions', at],
        ),
      ),
      ...(objective ? this.objective(objective, [...path, 'objective']) : []),
    ];
  }

  #foundObjective(found: FoundObjective, path: Path): Problem[] {
    const goals = this.rules.objectiveKinds.map(({ id }) => id);
    const unknown = oneAmong(found.do, goals, 'goal', [...path, 'do']);
    return unknown.length > 0 ? unknown : this.objective(objectiveOf(this.rules.finds, found), path);
  }

  #objectiveTarget(id: string | undefined, path: Path): Problem[] {
    if (id === undefined) return [];
    const targets = this.things.filter((thing) => this.scenario.objectives.some(({ target }) => target === thing.id));
    if (targets.some((thing) => thing.id === id)) return [];
    return [withSuggestion(error(path, `no objective has the target "${id}"`), id, targets)];
  }

  #alert(alert: string | undefined, path: Path): Problem[] {
    const ids = this.rules.heist?.alarm.alerts?.map(({ id }) => id);
    if (ids) return oneAmong(alert, ids, 'alert', path);
    return alert === undefined ? [] : [error(path, 'this game has no stages of alert; use "alarm: true"')];
  }

  #targetNumber(number: number | undefined, path: Path): Problem[] {
    const { name = 'number', numbers = [] } = this.rules.heist?.improvising.own ?? {};
    if (number === undefined || numbers.includes(number)) return [];
    const mend = numbers.length > 0 ? `make it ${listed(numbers.map(String), 'or')}` : 'remove it';
    return [error(path, `this game has no ${name} of ${number}; ${mend}`)];
  }

  #hackerSkills(): string[] {
    this.#skills ??= hackerSkills(this.rules, this.scenario).map(({ id }) => id);
    return this.#skills;
  }

  #has(id: string, kinds: readonly string[]): boolean {
    return kinds.some((kind) => this.#keys.has(`${kind} ${id}`));
  }

  #of(kinds: readonly string[]): NamedThing[] {
    return this.things.filter(({ kind }) => kinds.includes(kind));
  }
}

function oneAmong(word: string | undefined, known: readonly string[], what: string, path: Path): Problem[] {
  if (word === undefined || known.includes(word)) return [];
  const among = known.map((name) => ({ name }));
  return [withSuggestion(error(path, `no ${what} is called "${word}"`), word, among)];
}
