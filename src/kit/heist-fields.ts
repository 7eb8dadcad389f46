import type { z } from 'zod';
import { items, list, name, oneOf, record, referenceTo, text, toggle, wholeNumber } from '../model/fields.js';
import {
  type Beat,
  CHECK_DIFFICULTIES,
  type Clock,
  type CrewMember,
  EFFECT_KEYS,
  EFFECT_KINDS,
  type HeistEffect,
  type Place,
  type Task,
} from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import { listed } from '../model/words.js';
import type { CrewLevels } from './heist-rules.js';
import { conditionSchema, objectiveSchema } from './objective-fields.js';
import { namedFields, position, withId } from './scenario-fields.js';

interface HeistFields<Level> {
  readonly crew: z.ZodType<CrewMember<Level>[]>;
  readonly places: z.ZodType<Place[]>;
  readonly tasks: z.ZodType<Task[]>;
  readonly clocks: z.ZodType<Clock[]>;
  readonly beats: z.ZodType<Beat[]>;
}

/** The keys of a heist, for a game with these kinds of objective. */
export function heistFields<Level>(objectiveKinds: readonly string[], levels: CrewLevels<Level>): HeistFields<Level> {
  const effects = list(effectSchema(objectiveKinds), LIMITS.effects);
  const task = record({
    ...namedFields,
    description: text(2000).optional(),
    by: oneOf(['crew', 'hacker']).default('crew'),
    at: referenceTo('whereabouts').optional(),
    skill: referenceTo('skill')
      .transform((skill) => (skill === 'none' ? undefined : skill))
      .optional(),
    difficulty: oneOf(CHECK_DIFFICULTIES).default('average'),
    targetNumber: wholeNumber(-100, 100).optional(),
    rounds: wholeNumber(1, 20).default(1),
    needs: conditionSchema.optional(),
    success: effects,
    failure: effects,
  });
  const beat = record({
    ...namedFields,
    when: conditionSchema.optional(),
    then: effects,
    repeat: toggle.default(false),
  });
  return {
    crew: list(memberSchema(levels), LIMITS.crew),
    places: list(placeSchema, LIMITS.places),
    tasks: list(task.transform(withId), LIMITS.tasks),
    clocks: list(clockSchema, LIMITS.clocks),
    beats: list(beat.transform(withId), LIMITS.beats),
  };
}

function memberSchema<Level>({ level, ordinary }: CrewLevels<Level>): z.ZodType<CrewMember<Level>> {
  const skill = level.default(ordinary as never) as z.ZodType<Level>;
  const skills = record({ sneak: skill, talk: skill, force: skill, tinker: skill, notice: skill });
  const member = record({ ...namedFields, at: referenceTo('place').optional(), skills: skills.prefault({} as never) });
  return member.transform(withId) as z.ZodType<CrewMember<Level>>;
}

const placeSchema = record({
  ...namedFields,
  description: text(2000).optional(),
  from: list(referenceTo('place'), LIMITS.places),
  barredBy: referenceTo('device').optional(),
  watchedBy: referenceTo('device').optional(),
  difficulty: oneOf([...CHECK_DIFFICULTIES, 'impossible']).default('average'),
  secret: toggle.default(false),
  position,
}).transform(withId);

const clockSchema = record({
  ...namedFields,
  segments: wholeNumber(1, LIMITS.segments).default(6),
  ticks: oneOf(['round', 'never']).default('never'),
  needs: conditionSchema.optional(),
  secret: toggle.default(false),
}).transform(withId);

const modifierSchema = record({
  label: name,
  value: wholeNumber(-100, 100),
  actions: list(referenceTo('roll')),
  for: referenceTo('hacker').default('hackers'),
  lasts: oneOf(['once', 'run']).default('once'),
});

export function effectSchema(objectiveKinds: readonly string[]): z.ZodType<HeistEffect> {
  const ends = items(referenceTo('node'), 2).refine(
    (nodes) => nodes.length === 2,
    'needs two nodes, such as "[Lobby, Vault]"',
  );
  return record({
    tell: text(2000).optional(),
    reveal: referenceTo('secret').optional(),
    link: ends.optional(),
    entry: referenceTo('node').optional(),
    set: referenceTo('device').optional(),
    modifier: modifierSchema.optional(),
    alarm: oneOf(['up', 'down']).optional(),
    defender: name.optional(),
    tick: referenceTo('clock').optional(),
    objective: objectiveSchema(objectiveKinds).optional(),
    end: oneOf(['won', 'lost']).optional(),
    to: text(80).optional(),
    at: referenceTo('node').optional(),
    by: wholeNumber(-100, 100).optional(),
    text: text(2000).optional(),
  })
    .superRefine(checkKeys)
    .meta({ part: 'effect' });
}

const FURTHER_KEYS = ['to', 'at', 'by', 'text'] as const;

const REQUIRED = { set: ['to', 'the state, such as "open"'], defender: ['at', 'the name of a node'] } as const;

function checkKeys(effect: HeistEffect, context: z.RefinementCtx): void {
  const complain = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
  const [kind, second] = EFFECT_KINDS.filter((key) => effect[key] !== undefined);
  if (!kind) complain(`does nothing; give it one of ${listed(EFFECT_KINDS, 'or')}`);
  else if (second) complain(`is a second effect beside "${kind}"; give each an entry of its own`, second);
  if (!kind || second) return;
  for (const key of FURTHER_KEYS) {
    const belongs = (EFFECT_KEYS[kind] as readonly string[]).includes(key);
    if (effect[key] !== undefined && !belongs) complain(`does not go with "${kind}"; remove it`, key);
  }
  if (kind !== 'set' && kind !== 'defender') return;
  const [key, what] = REQUIRED[kind];
  if (effect[key] === undefined) complain(`is missing; add it, as ${what}`, key);
}
