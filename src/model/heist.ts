import { compiled } from './compiled.js';
import type { Condition, Objective } from './objective.js';
import type { Named } from './vocabulary.js';

// The physical half of a scenario, which is the same in every game but for the crew's numbers.

export const CREW_SKILLS = ['sneak', 'talk', 'force', 'tinker', 'notice'] as const;
export type CrewSkill = (typeof CREW_SKILLS)[number];

/** From the easiest, as each game lists its own for "Something else…". */
export const CHECK_DIFFICULTIES = ['easy', 'average', 'hard', 'very-hard'] as const;
export type CheckDifficulty = (typeof CHECK_DIFFICULTIES)[number];

/** `Level` is a skill in the game's own notation. */
export interface CrewMember<Level = unknown> extends Named {
  /** Without one, the first place. */
  readonly at?: string;
  readonly skills: Readonly<Record<CrewSkill, Level>>;
}

/** Its devices and its difficulty are those of the ways between it and each place that it is entered `from`. */
export interface Place extends Named {
  readonly description?: string;
  readonly from: readonly string[];
  readonly barredBy?: string;
  readonly watchedBy?: string;
  /** Of opening what bars it. */
  readonly difficulty: CheckDifficulty | 'impossible';
  /** It is not on the plan until an effect reveals it. */
  readonly secret: boolean;
}

export interface Task extends Named {
  readonly description?: string;
  readonly by: 'crew' | 'hacker';
  /** A place, or a node for a hacker. Without one it can be done anywhere. */
  readonly at?: string;
  /** Without one nothing is rolled. A hacker's may be any skill of their game. */
  readonly skill?: string;
  readonly difficulty: CheckDifficulty;
  /** In place of the difficulty, in the game's own terms. */
  readonly targetNumber?: number;
  readonly rounds: number;
  readonly needs?: Condition;
  readonly success: readonly HeistEffect[];
  readonly failure: readonly HeistEffect[];
}

export interface Clock extends Named {
  readonly segments: number;
  /** `round` fills a segment as each round ends. */
  readonly ticks: 'round' | 'never';
  /** It ticks by the round only while this holds. */
  readonly needs?: Condition;
  readonly secret: boolean;
}

export interface Beat extends Named {
  /** Without one it is a button for the GM. */
  readonly when?: Condition;
  readonly then: readonly HeistEffect[];
  /** It happens each time that its condition comes to hold. */
  readonly repeat: boolean;
}

/** Each kind of effect, and the further keys that it takes. */
export const EFFECT_KEYS = {
  tell: ['to'],
  reveal: [],
  link: [],
  entry: [],
  set: ['to'],
  modifier: [],
  alarm: ['at'],
  defender: ['at'],
  tick: ['by'],
  objective: [],
  end: ['text'],
} as const;

export type EffectKind = keyof typeof EFFECT_KEYS;

export const EFFECT_KINDS = Object.keys(EFFECT_KEYS) as EffectKind[];

/** It has exactly one of the keys that name a kind. */
export interface HeistEffect {
  readonly tell?: string;
  readonly reveal?: string;
  readonly link?: readonly string[];
  readonly entry?: string;
  readonly set?: string;
  readonly modifier?: GrantedModifier;
  readonly alarm?: 'up' | 'down';
  readonly defender?: string;
  readonly tick?: string;
  readonly objective?: Objective;
  readonly end?: 'won' | 'lost';
  /** Who is told, or the state that a device is set to. */
  readonly to?: string;
  readonly at?: string;
  readonly by?: number;
  readonly text?: string;
}

export interface GrantedModifier {
  readonly label: string;
  readonly value: number;
  readonly actions: readonly string[];
  /** A hacker, or `hackers`. */
  readonly for: string;
  readonly lasts: 'once' | 'run';
}

export function kindOf(effect: HeistEffect): EffectKind {
  return EFFECT_KINDS.find((kind) => effect[kind] !== undefined) as EffectKind;
}

export interface Heist {
  readonly crew: readonly CrewMember[];
  readonly places: readonly Place[];
  readonly tasks: readonly Task[];
  readonly clocks: readonly Clock[];
  readonly beats: readonly Beat[];
}

const NONE: readonly never[] = [];

/** A scenario that a program kept from an earlier release has none of these keys. */
export function heistIn({
  crew = NONE,
  places = NONE,
  tasks = NONE,
  clocks = NONE,
  beats = NONE,
}: Partial<Heist>): Heist {
  return { crew, places, tasks, clocks, beats };
}

export const effectsIn = compiled((scenario: Partial<Heist>): readonly HeistEffect[] => {
  const { tasks, beats } = heistIn(scenario);
  return [...tasks.flatMap(({ success, failure }) => [...success, ...failure]), ...beats.flatMap(({ then }) => then)];
});

/** Whether there is anything to it besides hackers and their plain objectives. */
export function isHeist(scenario: Partial<Heist> & { readonly objectives: readonly Objective[] }): boolean {
  const { crew, places, tasks, clocks, beats } = scenario;
  const hasParts = Boolean(crew?.length || places?.length || tasks?.length || clocks?.length || beats?.length);
  return hasParts || scenario.objectives.some(({ any, needs }) => any || needs);
}

export function isLosing({ then }: Pick<Beat, 'then'>): boolean {
  return then.some(({ end }) => end === 'lost');
}
