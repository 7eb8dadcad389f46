import { z } from 'zod';
import type { Modifier } from '../../src/dice/roll.js';
import { modifierTotal, plainRoll, sumText } from '../../src/dice/roll.js';
import type { Cost } from '../../src/kit/action.js';
import { hackerActions } from '../../src/kit/action.js';
import { type Character, characterOf, charactersOf, exitRun, tell } from '../../src/kit/character.js';
import { dial } from '../../src/kit/knobs.js';
import { explore } from '../../src/kit/knowledge.js';
import { objectiveList } from '../../src/kit/objective-fields.js';
import { accomplish, requiredDone } from '../../src/kit/objectives.js';
import type { RuleSet } from '../../src/kit/rule-set.js';
import * as common from '../../src/kit/scenario-fields.js';
import { standing } from '../../src/kit/standing-modifiers.js';
import { clockAction, leaveQueue, nextInQueue } from '../../src/kit/turns.js';
import type { Check } from '../../src/model/checks.js';
import { inTheOpen, namedCheck, resultOf } from '../../src/model/checks.js';
import { events, good } from '../../src/model/events.js';
import { list, oneOf, record, wholeNumber } from '../../src/model/fields.js';
import { nodeById } from '../../src/model/network.js';
import type { Lazy, RollRequest } from '../../src/model/referee.js';
import { freshHacker, freshState, ids, stateFields, type World } from '../../src/model/state.js';
import type { Named } from '../../src/model/vocabulary.js';
import { byId } from '../../src/model/vocabulary.js';

// A whole rule set, as small as one can be. Each round, a hacker rolls a d6 plus Knack against a node's Lock.

const STOCK_HACKER = { name: 'Picker' };

const sheetSchema = record({ ...common.hackerFields, knack: wholeNumber(0, 5).default(1) }).transform(common.withId);

const nodeSchema = record({
  ...common.nodeFields,
  lock: wholeNumber(1, 6).default(4),
  files: list(z.never()),
  devices: list(z.never()),
}).transform(common.withId);

const scenarioSchema = record({
  ...common.scenarioFields,
  ruleset: oneOf(['lockpick']),
  nodes: common.nodeList(nodeSchema),
  objectives: objectiveList(['pick']),
  hackers: common.hackerList(sheetSchema, STOCK_HACKER),
});

const stateSchema = z.object({ ...stateFields, order: ids });

type Game = World<z.output<typeof scenarioSchema>, z.output<typeof stateSchema>>;

type Picker = Character<Game>;

const OUTCOMES = [
  { id: 'stuck', label: 'Stuck', tone: 'bad' },
  { id: 'open', label: 'Open', tone: 'good' },
] as const;

interface Terms {
  readonly lock: number;
  readonly modifiers: readonly Modifier[];
}

/** Written once, against the referee: play, real dice, exact odds, forecasts and the calculator all run this. */
const PICK: Check<Terms, 'stuck' | 'open', Lazy<RollRequest>> = {
  outcomes: OUTCOMES,
  outcome: (result) => result,
  roll({ lock, modifiers }, referee, request) {
    const read = (face: number) => (face + modifierTotal(modifiers) >= lock ? 'open' : 'stuck');
    const explain = (face: number) => ({
      sum: `${sumText([face], modifiers)} against ${lock}`,
      verdict: byId(OUTCOMES, read(face)).label,
    });
    return referee.roll(request, plainRoll({ count: 1, sides: 6, modifiers, read, explain }));
  },
};

const HELP = 'A d6 plus Knack, against the Lock.';

const EVENTS = events({ opened: ({ name }: Named) => good(`${name} is open.`) });

const pickerAction = hackerActions<Game>();

const TURN: Cost<Picker> = {
  pay({ state, sheet }, _referee, perform) {
    leaveQueue(state.order, sheet.id);
    perform();
  },
};

const pick = pickerAction({
  id: 'pick',
  label: 'Pick',
  help: 'Opens a node, and shows where it leads.',
  group: { label: 'Locks' },
  targets: ({ scenario, now }) => now.known.nodes.map((id) => nodeById(scenario.nodes, id)),
  applies: ({ now }, node) => !now.known.explored.includes(node.id),
  cost: TURN,
  roll: ({ sheet }, node) => ({
    check: PICK,
    terms: { lock: node.lock, modifiers: [{ label: 'Knack', value: sheet.knack }, ...standing('pick', sheet, node)] },
    requests: () => ({
      actor: sheet.id,
      label: `Pick ${node.name}`,
      help: HELP,
      witnesses: [sheet.id],
      veiled: node.secret,
    }),
    secret: node.secret,
  }),
  perform(hacker, { referee, target: node, attempt }) {
    if (resultOf(attempt, referee) === 'stuck') return;
    explore(hacker.now.known, hacker.scenario.nodes, node);
    tell(hacker, referee, EVENTS.opened(node));
    accomplish(hacker, 'pick', node.id, referee);
  },
});

const leave = pickerAction({
  id: 'leave',
  label: 'Leave',
  help: 'Ends your run.',
  group: { label: 'Get out' },
  cost: TURN,
  perform: (hacker, { referee }) => exitRun(hacker, referee, true, 'slipped away'),
});

const nextRound = clockAction<Game>({
  id: 'next-round',
  label: 'Next round',
  help: 'Time passes.',
  beginRound(game) {
    game.state.order = charactersOf(game).map(({ sheet }) => sheet.id);
  },
});

const archetype = (label: string, knack: number) => ({
  label,
  help: `Knack ${knack}.`,
  sheet: { ...STOCK_HACKER, knack },
});

export const lockpick: RuleSet<Game> = {
  id: 'lockpick',
  name: 'Lockpick',
  hue: 120,
  scenarioSchema,
  stateSchema,
  objectiveKinds: [{ id: 'pick', label: 'Pick', targets: ['node'] }],
  finds: { take: 'pick', password: 1, errandRounds: 2, money: (amount) => `${amount} crowns` },
  modifiable: [{ id: 'pick', label: 'Pick a lock' }],
  approaches: ['pick'],
  exits: ['leave'],
  review: () => [],

  start(scenario) {
    const hackers = scenario.hackers.map(freshHacker);
    for (const { known } of hackers) known.nodes.push(...scenario.nodes.slice(0, 1).map(({ id }) => id));
    return { ...freshState(scenario), hackers, order: [] };
  },
  next: (game) => nextInQueue(game, game.state.order, (_, actor) => ({ actor }), nextRound),
  actions: [pick, leave, nextRound],
  preferences: [],
  autopilot: {
    *plan(game, hacker) {
      if (!requiredDone(game))
        for (const target of characterOf(game, hacker).now.known.nodes) yield { action: pick.id, target };
      yield { action: leave.id };
    },
    answer: (_game, _question, [first]) => first?.id ?? '',
  },

  display: {
    round: 'Round',
    node({ scenario }, id, viewer) {
      const { lock, secret } = byId(scenario.nodes, id);
      return { caption: `Lock ${secret && viewer !== 'gm' ? '?' : lock}`, facts: [], effects: [], occupants: [] };
    },
    hacker: ({ scenario }, id) => ({
      meters: [],
      effects: [],
      sheet: [{ label: 'Knack', value: String(byId(scenario.hackers, id).knack) }],
    }),
    asset: () => [],
  },
  aftermath: () => ({ noticed: false, located: false, harms: [] }),
  epilogue: () => [],

  // Nothing lasts from one run to the next.
  campaign: {
    close() {},
    pass() {},
    carryIn() {},
    unfit: () => undefined,
    hackerStatus: () => [],
    networkStatus: () => [],
    tasks: [],
  },
  preparation: {
    sheetSchema,
    stockHacker: STOCK_HACKER,
    archetypes: [archetype('Picker', 1), archetype('Novice', 0), archetype('Master', 3)],
    essentials: { knack: 'Knack' },
    derived: (_scenario, { knack }) => [{ label: 'Best roll', value: String(6 + knack) }],
    localKeys: [],
    objectiveFor: { steal: 'pick', forge: 'pick', work: 'pick', blind: 'pick' },
    buildNetwork: (places) => ({ nodes: places.map(({ name, grade, links }) => ({ name, links, lock: 2 + grade })) }),
    knobs: ({ nodes }) => nodes.map(({ lock }, place) => ({ path: ['nodes', place, 'lock'], ...dial(lock, 1, 6) })),
    glossary: { knack: ['Knack', 'Added to each roll.'], lock: ['Lock', 'What a roll has to reach.'] },
  },
  checks: [
    namedCheck({
      name: 'pick',
      summary: 'One try at a Lock',
      params: record({ knack: wholeNumber(0, 5), lock: wholeNumber(1, 6) }),
      check: PICK,
      setUp: ({ knack, lock }) => ({
        terms: { lock, modifiers: [{ label: 'Knack', value: knack }] },
        requests: inTheOpen('Pick', HELP),
      }),
    }),
  ],
  formulas: [],
};
