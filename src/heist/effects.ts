import { signed } from '../dice/roll.js';
import { knowersOf } from '../kit/amendments.js';
import { switchDevice } from '../kit/assets.js';
import { briefing } from '../kit/briefing.js';
import { giveHelps } from '../kit/helps.js';
import { learnOf } from '../kit/knowledge.js';
import { confide } from '../kit/notes.js';
import type { RuleSet } from '../kit/rule-set.js';
import { act, events, good } from '../model/events.js';
import { type EffectKind, type GrantedModifier, type HeistEffect, heistIn, kindOf } from '../model/heist.js';
import { heistStateOf } from '../model/heist-state.js';
import { nodeById, thingOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { Referee } from '../model/referee.js';
import type { Device, Scenario } from '../model/scenario.js';
import type { HackerState, State } from '../model/state.js';
import { addOnce, byId, crewActor, GM_ONLY, type Named, only, SCREEN } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { tick } from './clocks.js';
import { heistRulesOf } from './member.js';
import { reshape, type Stage } from './reshaping.js';

/** All that an effect needs in order to happen. Its referee is never asked a question. */
export interface Occasion {
  readonly rules: RuleSet;
  readonly stage: Stage;
  readonly referee: Referee;
  /** The actor whom `self` means. */
  readonly by?: string;
  /** The hackers who learn of what is revealed or linked, where the GM has picked them. */
  readonly learners?: readonly HackerState[];
}

/** Whom a `tell` can be for, besides one player. */
export const LISTENERS = ['all', 'crew', 'hackers', 'gm', 'self'];

/** Whether it is a `tell` to one player. */
export function isConfidence({ tell, to = 'all' }: HeistEffect): boolean {
  return tell !== undefined && (slug(to) === 'self' || !LISTENERS.includes(slug(to)));
}

const EVENTS = events({
  revealed: ({ name }: Named) => ({
    ...good(`The team learns of ${name}.`),
    scenes: ['A piece falls into place.', 'That was not in the briefing.', 'The picture gets clearer.'],
  }),
  learned: ({ name }: Named, thing: Named, home: Named) =>
    `${name} learns of ${thing.name}${thing.id === home.id ? '' : `, on ${home.name}`}.`,
  linked: (from: Named, to: Named) => ({
    ...good(`${from.name} links to ${to.name}.`),
    scenes: ['A new line lights up on the map.', 'There is a back way.'],
  }),
  modified: (sheet: Named, { label, value, lasts }: GrantedModifier) =>
    act(
      sheet.id,
      sheet,
      `has ${label} ${signed(value)}, ${lasts === 'once' ? 'for one roll' : 'for the rest of the run'}.`,
    ),
  objectiveAdded: (rules: RuleSet, scenario: Scenario, objective: Objective) => ({
    text: `A new objective: ${objective.text ?? briefing(rules, scenario, objective)}.`,
    scenes: ['The job just grew.', 'There is more to this.'],
  }),
  pastLimit: (kind: string) => `An effect (${kind}) was passed over, since the scenario can hold no more.`,
});

type Happenings = {
  readonly [Kind in EffectKind]: (occasion: Occasion, effect: HeistEffect & Required<Pick<HeistEffect, Kind>>) => void;
};

const HAPPENINGS: Happenings = {
  tell: narrate,
  reveal,
  link({ rules, stage, referee, learners }, { link }) {
    const { scenario, state } = stage;
    const [from, to] = link.map((id) => nodeById(scenario.nodes, id)) as Named[] as [Named, Named];
    // Whoever has been inside one end sees where its links lead.
    const insiders = state.hackers.filter(({ known }) => link.some((end) => known.explored.includes(end)));
    for (const { known } of learners ?? insiders) for (const end of link) addOnce(known.nodes, end);
    rules.heist?.survey?.(stage);
    const aware = (learners ?? knowersOf(state, ...link)).map(({ id }) => id);
    referee.tell(EVENTS.linked(from, to), aware);
  },
  entry: ({ rules, stage, referee }, { entry }) => heistRulesOf(rules).entry.perform(stage, { node: entry }, referee),
  set: ({ stage, referee }, { set, to = '' }) =>
    switchDevice(stage, referee, thingOf(stage.scenario.nodes, set) as Device, to),
  modifier: grant,
  alarm: ({ rules, stage, referee }, { alarm, at }) =>
    heistRulesOf(rules).alarm[alarm === 'up' ? 'raise' : 'lower'](stage, referee, at),
  defender: ({ rules, stage, referee }, { defender, at = '' }) =>
    heistRulesOf(rules).defender.perform(stage, { node: at, name: defender }, referee),
  tick: ({ stage, referee }, effect) =>
    tick(stage, referee, byId(heistIn(stage.scenario).clocks, effect.tick), effect.by ?? 1),
  objective: ({ rules, stage, referee }, { objective }) =>
    referee.tell(EVENTS.objectiveAdded(rules, stage.scenario, objective), 'everyone'),
  end({ stage, referee }, { end, text }) {
    heistStateOf(stage.state).ending ??= { won: end === 'won', text };
    if (text) referee.tell({ text, tone: end === 'won' ? 'good' : 'bad' }, 'everyone');
  },
};

const RESHAPING: readonly EffectKind[] = ['link', 'entry', 'defender', 'objective'];

export function applyEffect(occasion: Occasion, effect: HeistEffect): void {
  const kind = kindOf(effect);
  if (RESHAPING.includes(kind) && !reshape(occasion.rules, occasion.stage, effect))
    occasion.referee.tell(EVENTS.pastLimit(kind), GM_ONLY);
  else HAPPENINGS[kind](occasion, effect as Required<HeistEffect>);
}

function narrate({ stage, referee, by }: Occasion, { tell: text = '', to = 'all' }: HeistEffect): void {
  const { scenario, state } = stage;
  const listener = slug(to);
  if (listener === 'all') {
    referee.tell({ text }, 'everyone');
    return;
  }
  const crew = heistIn(scenario).crew.map(({ id }) => crewActor(id));
  const hackers = scenario.hackers.map(({ id }) => id);
  const one =
    listener === 'self' ? by : [...crew, ...hackers].find((id) => id === listener || id === crewActor(listener));
  if (listener === 'crew') referee.tell({ text }, only(SCREEN, ...crew));
  else if (listener === 'hackers') referee.tell({ text }, only(SCREEN, ...hackers));
  else if (one && listener !== 'gm') confide(state, referee, one, text);
  else referee.tell({ text }, GM_ONLY);
}

function reveal({ rules, stage, referee, learners }: Occasion, { reveal: id = '' }: HeistEffect): void {
  const { scenario, state } = stage;
  const { places, clocks } = heistIn(scenario);
  const inNetwork = thingOf(scenario.nodes, id);
  const onSite = [...places, ...clocks].find((thing) => thing.id === id);
  if (inNetwork) for (const { known } of learners ?? state.hackers) learnOf(known, scenario.nodes, id);
  rules.heist?.survey?.(stage);
  if (onSite && !learners) addOnce(heistStateOf(state).revealed, id);
  if (!learners) referee.tell(EVENTS.revealed((onSite ?? inNetwork) as Named), 'everyone');
  for (const learner of learners ?? [])
    referee.tell(EVENTS.learned(byId(scenario.hackers, learner.id), inNetwork as Named, nodeById(scenario.nodes, id)), [
      learner.id,
    ]);
}

function grant({ stage: { scenario, state }, referee }: Occasion, { modifier }: { modifier: GrantedModifier }): void {
  for (const sheet of scenario.hackers) {
    if (modifier.for !== 'hackers' && modifier.for !== sheet.id) continue;
    giveModifier(state, { ...modifier, for: sheet.id });
    referee.tell(EVENTS.modified(sheet, modifier), [sheet.id]);
  }
}

/** To one hacker, without a word. */
export function giveModifier(state: State, { label, value, actions, for: hacker, lasts }: GrantedModifier): void {
  const kind = lasts === 'run' ? 'lasting' : undefined;
  // They share a label, so the first of these actions to be rolled spends them all.
  for (const action of actions.length > 0 ? actions : [undefined])
    giveHelps(state, { hacker, label, value, action, kind });
}
