import { InputError } from '../dice/input-error.js';
import { fireBeat } from '../heist/beats.js';
import { applyEffect, isConfidence } from '../heist/effects.js';
import { effectText } from '../heist/wording.js';
import { type Amendment, among, picked } from '../kit/amendments.js';
import { checkedField } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { RULING } from '../kit/rulings.js';
import { name as nameField, wholeNumber } from '../model/fields.js';
import type { FormField, Values } from '../model/form.js';
import { type Beat, type Clock, type HeistEffect, heistIn } from '../model/heist.js';
import { bringAbout, heistStateOf } from '../model/heist-state.js';
import { LIMITS } from '../model/limits.js';
import type { Prompt } from '../model/prompt.js';
import type { Referee } from '../model/referee.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { addOnce, GM_IN_CONFIDENCE, GM_ONLY, type Option } from '../model/vocabulary.js';
import { counted, freshName, slug, titledOptions } from '../model/words.js';
import { effectFields, effectFrom } from './effect-form.js';

// The GM's tools that are made of effects. They work in any scenario, and also while a prompt is open.

/** A world as the GM finds it. */
export interface Scene extends World {
  readonly prompt?: Prompt;
}

export function effectTools(rules: RuleSet): Amendment<Scene>[] {
  if (!rules.heist) return [];
  const tools = [alarm(rules, 'up'), alarm(rules, 'down'), timer, tick(rules), beat(rules), anyEffect(rules)];
  return tools.map((tool) => ({ ...tool, anytime: true }));
}

export function isRuling({ prompt }: Scene): boolean {
  return prompt?.kind === 'choice' && prompt.question.topic === RULING;
}

/** A paused step has to run the same way again, so an effect waits until it is over. */
function cause(rules: RuleSet, scene: Scene, referee: Referee, effect: HeistEffect): void {
  if (!scene.prompt) {
    // A game's clock follows an effect up only in a run that has a heist's state.
    heistStateOf(scene.state);
    applyEffect({ rules, stage: scene, referee }, effect);
    return;
  }
  bringAbout(scene.state, [effect]);
  notePending(rules, scene, referee, 'After this step', effect);
}

/** The line quotes a `tell`, which may be meant for one player. So that one is never released with the secrets. */
function notePending(rules: RuleSet, { scenario }: Scene, referee: Referee, when: string, effect: HeistEffect): void {
  const text = `${when}: ${effectText(rules, scenario, effect)}.`;
  referee.tell({ text }, isConfidence(effect) ? GM_IN_CONFIDENCE : GM_ONLY);
}

function alarm(rules: RuleSet, step: 'up' | 'down'): Amendment<Scene> {
  return {
    id: `alarm-${step}`,
    label: `${step === 'up' ? 'Raise' : 'Lower'} the alarm`,
    help: rules.heist?.alarm.help,
    ifIdle: `The alarm can go no ${step === 'up' ? 'higher' : 'lower'}.`,
    fields: () => [],
    perform: (scene, _values, referee) => cause(rules, scene, referee, { alarm: step }),
  };
}

const TIMER_SEGMENTS = '4';

const TIMER_ENDS: readonly (Option & { readonly then: readonly HeistEffect[] })[] = [
  { id: 'nothing', label: 'Only say so', then: [] },
  { id: 'alarm', label: 'Raise the alarm', then: [{ alarm: 'up' }] },
  { id: 'lost', label: 'End the run, lost', then: [{ end: 'lost' }] },
];

const TIMER_FIELDS: FormField[] = [
  { id: 'name', label: 'Name', hint: 'Timer' },
  { id: 'segments', label: 'Segments', initial: TIMER_SEGMENTS },
  among('ticks', 'It fills', [
    { id: 'round', name: 'One segment a round' },
    { id: 'never', name: 'Only when it is ticked' },
  ]),
  among('secret', 'Seen by', [
    { id: 'no', name: 'Everyone' },
    { id: 'yes', name: 'The GM alone' },
  ]),
  { id: 'then', label: 'When it is full', options: TIMER_ENDS.map(({ id, label }) => ({ id, label })) },
];

const timer: Amendment<Scene> = {
  id: 'timer',
  label: 'Start a timer',
  verb: 'Start it',
  fields: () => TIMER_FIELDS,
  amend(scenario, { name: typed = 'Timer', segments = TIMER_SEGMENTS, ticks, secret, then }) {
    const { clocks } = heistIn(scenario);
    const name = freshName(checkedField(nameField, typed, 'Name'), clocks);
    const news = { tell: `${name}: time is up.`, to: secret === 'yes' ? 'gm' : 'all' };
    const effects = [news, ...(TIMER_ENDS.find(({ id }) => id === then)?.then ?? [])];
    return {
      ...withBeatWhenFull(scenario, { id: slug(name), name }, effects),
      clocks: [...clocks, { name, segments, ticks, secret }],
    };
  },
  perform({ scenario, state }, _values, referee) {
    const { name, segments, ticks, secret } = heistIn(scenario).clocks.at(-1) as Clock;
    // It counts from this round, in a run that has had no clock so far.
    heistStateOf(state);
    const length = counted(segments, ticks === 'round' ? 'round' : 'segment');
    referee.tell({ text: `A clock starts: “${name}”, of ${length}.` }, secret ? GM_ONLY : 'everyone');
  },
};

function withBeatWhenFull(scenario: Scenario, clock: Pick<Clock, 'id' | 'name'>, then: readonly HeistEffect[]): object {
  const { beats } = heistIn(scenario);
  const name = freshName(nameField.safeParse(`${clock.name} runs out`).data ?? 'A clock runs out', beats);
  return { ...scenario, beats: [...beats, { name, when: { full: clock.id }, then }] };
}

function tick(rules: RuleSet): Amendment<Scene> {
  return {
    id: 'tick',
    label: 'Tick a clock',
    verb: 'Tick it',
    ifIdle: 'That would leave the clock as it is.',
    fields: ({ scenario }) => [
      among('clock', 'Clock', heistIn(scenario).clocks),
      { id: 'by', label: 'By', hint: '+1' },
    ],
    perform: (scene, { clock, by = '1' }, referee) =>
      cause(rules, scene, referee, { tick: clock, by: checkedField(wholeNumber(-100, 100), by, 'By') }),
  };
}

const BEAT_ORDERS: FormField = { id: 'do', label: 'Do', options: titledOptions(['fire', 'hold', 'release']) };

function beat(rules: RuleSet): Amendment<Scene> {
  return {
    id: 'beat',
    label: 'Fire or hold a beat',
    verb: 'Do it',
    fields: ({ scenario }) => [among('beat', 'Beat', heistIn(scenario).beats), BEAT_ORDERS],
    perform(scene, values, referee) {
      const chosen = picked(heistIn(scene.scenario).beats, values.beat);
      if (values.do !== 'fire') setHeld(scene, referee, chosen, values.do === 'hold');
      else fireBeat({ rules, stage: scene, referee }, chosen, (effect) => cause(rules, scene, referee, effect));
    },
  };
}

function setHeld({ state }: Scene, referee: Referee, { id, name, when }: Beat, isHeld: boolean): void {
  const heist = heistStateOf(state);
  if (!when) throw new InputError(`“${name}” happens only when you fire it.`);
  if (heist.held.includes(id) === isHeld) throw new InputError(`“${name}” is ${isHeld ? 'held already' : 'not held'}.`);
  if (isHeld) addOnce(heist.held, id);
  else heist.held = heist.held.filter((other) => other !== id);
  referee.tell({ text: `Beat ${isHeld ? 'held' : 'released'}: ${name}.` }, GM_ONLY);
}

const NOW = { id: 'now', label: 'Now' };

const OUTCOMES = [
  { id: 'success', label: 'If the idea works' },
  { id: 'failure', label: 'If the idea fails' },
] as const;

function whenFull({ id, name }: Clock): Option {
  return { id: `full:${id}`, label: `When “${name}” is full` };
}

function anyEffect(rules: RuleSet): Amendment<Scene> {
  const clockIn = (scenario: Scenario, { when }: Values): Clock | undefined =>
    heistIn(scenario).clocks.find((clock) => whenFull(clock).id === when);
  return {
    id: 'effect',
    label: 'Make something happen',
    verb: 'Do it',
    ifIdle: 'That would change nothing.',
    fields(scene) {
      const options = [NOW, ...(isRuling(scene) ? OUTCOMES : []), ...heistIn(scene.scenario).clocks.map(whenFull)];
      return [...effectFields(rules, scene.scenario), { id: 'when', label: 'When', options }];
    },
    amend(scenario, values, state) {
      const clock = clockIn(scenario, values);
      return clock ? withBeatWhenFull(scenario, clock, [effectFrom(rules, { scenario, state }, values)]) : scenario;
    },
    perform(scene, values, referee) {
      const effect = effectFrom(rules, scene, values);
      const outcome = OUTCOMES.find(({ id }) => id === values.when);
      const clock = clockIn(scene.scenario, values);
      const later = outcome ?? (clock && whenFull(clock));
      if (outcome) addStake(scene, outcome.id, effect);
      if (later) notePending(rules, scene, referee, later.label, effect);
      else cause(rules, scene, referee, effect);
    },
  };
}

function addStake({ state }: Scene, outcome: 'success' | 'failure', effect: HeistEffect): void {
  const heist = heistStateOf(state);
  const effects = [...(heist.stakes?.[outcome] ?? []), effect];
  if (effects.length > LIMITS.effects)
    throw new InputError(`There is room for only ${LIMITS.effects} effects, so no more can be added.`);
  heist.stakes = { ...heist.stakes, [outcome]: effects };
}
