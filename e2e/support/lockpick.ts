import { z } from 'zod';
import { modifierTotal, plainRoll, sumText } from '../../src/dice/roll.js';
import { type Character, characterOf, charactersOf, exitRun, tell } from '../../src/kit/character.js';
import { dial } from '../../src/kit/knobs.js';
import { explore } from '../../src/kit/knowledge.js';
import { accomplish, requiredDone } from '../../src/kit/objectives.js';
import { declared, type OldOffer, oldClockAction, oldHackerAction } from '../../src/kit/old-actions.js';
import type { RuleSet } from '../../src/kit/rule-set.js';
import * as common from '../../src/kit/scenario-fields.js';
import { standing } from '../../src/kit/standing-modifiers.js';
import { list, oneOf, record, wholeNumber } from '../../src/model/fields.js';
import type { Referee } from '../../src/model/referee.js';
import { freshHacker, freshState, ids, stateFields, type World } from '../../src/model/state.js';
import { byId, GM } from '../../src/model/vocabulary.js';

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
  objectives: common.objectiveList(['pick']),
  hackers: common.hackerList(sheetSchema, STOCK_HACKER),
});

const stateSchema = z.object({ ...stateFields, order: ids });

type Game = World<z.output<typeof scenarioSchema>, z.output<typeof stateSchema>>;

const OUTCOMES = [
  { id: 'stuck', label: 'Stuck', tone: 'bad' },
  { id: 'open', label: 'Open', tone: 'good' },
] as const;

/** Written once, against the referee: play, real dice, exact odds and forecasts all run this. */
function pickRoll({ sheet }: Character<Game>, node: Game['scenario']['nodes'][number], referee: Referee): string {
  const modifiers = [{ label: 'Knack', value: sheet.knack }, ...standing('pick', sheet, node)];
  const read = (total: number): string => (total + modifierTotal(modifiers) >= node.lock ? 'open' : 'stuck');
  return referee.roll(
    { actor: sheet.id, label: `Pick ${node.name}`, help: 'A d6 plus Knack, against the Lock.', witnesses: [sheet.id] },
    plainRoll({
      count: 1,
      sides: 6,
      modifiers,
      read,
      explain: (total) => ({
        sum: `${sumText([total], modifiers)} against ${node.lock}`,
        verdict: byId(OUTCOMES, read(total)).label,
      }),
    }),
  );
}

function locked({ now }: Character<Game>): string[] {
  return now.known.nodes.filter((id) => !now.known.explored.includes(id));
}

const pick = oldHackerAction<Game>(
  { id: 'pick', label: 'Pick', help: 'Opens a node, and shows where it leads.' },
  { label: 'Locks' },
  (hacker) =>
    locked(hacker).map((id): OldOffer => {
      const node = byId(hacker.scenario.nodes, id);
      return {
        target: node,
        headline: { outcomes: OUTCOMES, secret: false, run: (referee) => pickRoll(hacker, node, referee) },
        perform(referee) {
          hacker.state.order.shift();
          if (pickRoll(hacker, node, referee) === 'stuck') return;
          explore(hacker.now.known, hacker.scenario.nodes, node);
          tell(hacker, referee, `${node.name} is open.`, 'good');
          accomplish(hacker, 'pick', id, referee);
        },
      };
    }),
);

const leave = oldHackerAction<Game>(
  { id: 'leave', label: 'Leave', help: 'Ends your run.' },
  { label: 'Get out' },
  (hacker) => [
    {
      perform(referee) {
        hacker.state.order.shift();
        exitRun(hacker, referee, true, 'slipped away');
      },
    },
  ],
);

const tick = oldClockAction<Game>({ id: 'tick', label: 'Next round', help: 'Time passes.' }, (game) => {
  game.state.round++;
  game.state.order = charactersOf(game).map(({ sheet }) => sheet.id);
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
  deeds: [{ id: 'pick', label: 'Pick', targets: ['node'] }],
  modifiable: ['pick'],
  approaches: ['pick'],
  exits: ['leave'],
  review: () => [],

  start(scenario) {
    const hackers = scenario.hackers.map(freshHacker);
    for (const { known } of hackers) known.nodes.push(...scenario.nodes.slice(0, 1).map(({ id }) => id));
    return { ...freshState(scenario), hackers, order: [] };
  },
  next: ({ state: { order } }) => (order[0] ? { actor: order[0] } : { actor: GM, move: { action: 'tick' } }),
  actions: [pick, leave, tick].map(declared),
  preferences: [],
  autopilot: {
    plan(game, hacker) {
      const [target] = locked(characterOf(game, hacker));
      return [target && !requiredDone(game) ? { action: 'pick', target } : { action: 'leave' }];
    },
    answer: (_game, _question, [first]) => first?.id ?? '',
  },

  display: {
    round: 'Round',
    node: ({ scenario }, id) => ({
      caption: `Lock ${byId(scenario.nodes, id).lock}`,
      facts: [],
      effects: [],
      occupants: [],
    }),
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
    standing: () => [],
    watch: () => [],
    tasks: [],
  },
  preparation: {
    sheetSchema,
    stockHacker: STOCK_HACKER,
    archetypes: [archetype('Picker', 1), archetype('Novice', 0), archetype('Master', 3)],
    essentials: { knack: 'Knack' },
    derived: () => [],
    localKeys: [],
    deeds: { steal: 'pick', forge: 'pick', work: 'pick', blind: 'pick' },
    buildNetwork: (places) => ({ nodes: places.map(({ name, grade, links }) => ({ name, links, lock: 2 + grade })) }),
    knobs: ({ nodes }) =>
      nodes.map(({ lock }, place) => ({ path: ['nodes', place, 'lock'], label: 'Lock', ...dial(lock, 1, 6) })),
    procedure: () => ['Each round, a hacker rolls a d6 plus Knack against a Lock.'],
    glossary: { knack: ['Knack', 'Added to each roll.'], lock: ['Lock', 'What a roll has to reach.'] },
  },
  checks: [],
  formulas: [],
};
