import { mapValues, minBy, uniq } from 'es-toolkit';
import { hackerSkills } from '../../edits/references.js';
import { practice } from '../../edits/sheets.js';
import type { Purpose } from '../../kit/conversion.js';
import {
  CREW_SKILLS,
  type CrewMember,
  type GrantedModifier,
  type Heist,
  type HeistEffect,
  heistIn,
  type Task,
} from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import type { Draft } from '../../model/scenario.js';
import { byId, type Option } from '../../model/vocabulary.js';
import { listed, slug, titled } from '../../model/words.js';
import { conditionFor } from './conditions.js';
import { type Crossing, type Game, rescaled, stretched } from './crossing.js';
import { objectiveFor } from './goals.js';

/** Its place among a game's `crewLevels`. It goes without saying in a file. */
const ORDINARY = 1;

/** The physical half of the job. `sheet` is that of its first hacker, in the new game. */
export function heistFor(crossing: Crossing, sheet: Draft): Record<keyof Heist, readonly object[]> {
  const { crew, places, tasks, clocks, beats } = heistIn(crossing.scenario);
  const skills = hackerSkills(crossing.to, practice(crossing.to, sheet));
  return {
    crew: crew.map((member) => memberFor(crossing, member)),
    places,
    tasks: tasks.map((task) => taskFor(crossing, task, skills)),
    clocks: clocks.map((clock) => ({
      ...clock,
      segments: clock.ticks === 'round' ? stretched(crossing, clock.segments, LIMITS.segments) : clock.segments,
      needs: clock.needs && conditionFor(crossing, clock.needs, `The clock "${clock.name}"`),
    })),
    beats: beats.map((beat) => {
      const owner = `The beat "${beat.name}"`;
      const when = beat.when && conditionFor(crossing, beat.when, owner);
      return { ...beat, when, then: beat.then.map((effect) => effectFor(crossing, effect, owner)) };
    }),
  };
}

function memberFor({ from, to, training, losses }: Crossing, member: CrewMember): Draft {
  const { crewLevels, sizeOf } = from.conversion;
  const ladder = to.conversion.crewLevels;
  const skills = mapValues(member.skills, (level) => {
    const step = crewLevels.indexOf(minBy(crewLevels, (each) => Math.abs(sizeOf(each) - sizeOf(level))));
    if (step === ORDINARY) return undefined;
    return to.heist.crew.written(ladder[step < ORDINARY ? step : Math.min(ladder.length - 1, step + training)]);
  });
  if (training > 0) losses.add("To keep the chance of winning, the crew's good skills are a step better.");
  return { ...member, skills };
}

function taskFor(crossing: Crossing, task: Task, skills: readonly Option[]): Draft {
  const { name, skill, difficulty, targetNumber, needs, success, failure } = task;
  const { losses } = crossing;
  const owner = `The task "${name}"`;
  const isKnown = !skill || [...CREW_SKILLS, ...skills.map(({ id }) => id)].includes(skill);
  const usual = skills[0] as Option;
  if (!isKnown) losses.add(`Tasks that took ${titled(skill)} are rolled with ${usual.label}.`);
  if (targetNumber !== undefined)
    losses.add(`${owner} had a number of its own, ${targetNumber}. It is now ${difficulty.replace('-', ' ')}.`);
  return {
    ...task,
    skill: isKnown ? skill : usual.id,
    targetNumber: undefined,
    needs: needs && conditionFor(crossing, needs, owner),
    success: success.map((effect) => effectFor(crossing, effect, owner)),
    failure: failure.map((effect) => effectFor(crossing, effect, owner)),
  };
}

function effectFor(crossing: Crossing, effect: HeistEffect, owner: string): Draft {
  const { modifier, defender, objective } = effect;
  if (modifier) return { modifier: modifierFor(crossing, modifier) };
  if (objective) return { objective: objectiveFor(crossing, objective) };
  return defender ? { ...effect, defender: defenderFor(crossing, defender, owner) } : { ...effect };
}

/** It bears on the rolls that serve the same purposes, or failing those on getting in. */
function modifierFor(crossing: Crossing, modifier: GrantedModifier): GrantedModifier {
  const { from, to, losses } = crossing;
  const counterparts = (roll: string): readonly string[] =>
    Object.entries(from.conversion.rolls).flatMap(([purpose, rolls]) =>
      rolls.includes(roll) ? (to.conversion.rolls[purpose as Purpose] ?? []) : [],
    );
  const lost = modifier.actions.filter((roll) => counterparts(roll).length === 0);
  const found = uniq(modifier.actions.flatMap(counterparts));
  const actions = lost.length > 0 && found.length === 0 ? to.conversion.rolls.enter : found;
  if (lost.length > 0) {
    const [old, now] = [rollNames(from, modifier.actions), rollNames(to, actions)];
    losses.add(`The modifier "${modifier.label}" was for ${old}, and is now for ${now}.`);
  }
  return { ...modifier, value: rescaled(crossing, modifier.value), actions };
}

function rollNames({ modifiable }: Game, rolls: readonly string[]): string {
  return listed(rolls.map((roll) => byId(modifiable, roll).label));
}

/** A person keeps their name. */
function defenderFor({ scenario, from, to, losses }: Crossing, name: string, owner: string): string {
  const isStock = from.heist.stockDefenders?.some((stock) => `${slug(name)}-`.startsWith(`${stock}-`));
  const isCataloged = Object.values(scenario.catalog ?? {}).some((entries) =>
    entries.some((entry) => slug(entry.name) === slug(name)),
  );
  if (!isStock && !isCataloged) return name;
  const now = to.conversion.stockDefender ?? 'Security';
  losses.add(`${owner} brought in "${name}", a defender of ${from.name}. It now brings in "${now}".`);
  return now;
}
