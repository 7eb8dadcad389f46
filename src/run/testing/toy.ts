import { z } from 'zod';
import { mapResults, plainDie } from '../../dice/distribution.js';
import { faceTotal, modifierTotal, sumText } from '../../dice/roll.js';
import { actionsOf, hackerActions } from '../../kit/action.js';
import { explore } from '../../kit/knowledge.js';
import { objectiveList } from '../../kit/objective-fields.js';
import { accomplish, requiredDone } from '../../kit/objectives.js';
import * as common from '../../kit/scenario-fields.js';
import { standing } from '../../kit/standing-modifiers.js';
import { resultOf } from '../../model/checks.js';
import { list, oneOf, record, text, wholeNumber } from '../../model/fields.js';
import { freshHacker, freshState, ids, stateFields } from '../../model/state.js';
import { addOnce, byId, GM, GM_ONLY } from '../../model/vocabulary.js';
import { scenarioFor } from '../../rulesets/testing/rehearsal.js';
import { applyCommand } from '../../table/commands.js';
import { logOf } from '../history.js';
import { startRun } from '../step.js';

// The smallest game that uses all of the engine, so that the engine's tests outlive any change to a real one.
// Hackers take turns to crack a node, on a d6 against its lock. Then the GM's watchdog rolls, and a round passes.

const OUTCOMES = [
  { id: 'miss', label: 'Miss', tone: 'bad' },
  { id: 'hit', label: 'Hit', tone: 'good' },
];

export const RETRY_OR_STOP = [
  { id: 'retry', label: 'Try again' },
  { id: 'stop', label: 'Stop' },
];

export function d6Against(target, modifiers = []) {
  const read = (faces) => (faceTotal(faces) + modifierTotal(modifiers) >= target ? 'hit' : 'miss');
  return {
    dice: [{ kind: 'numbered', sides: 6 }],
    modifiers,
    read,
    explain: (faces) => ({ sum: `${sumText(faces, modifiers)} against ${target}`, verdict: read(faces) }),
    distribution: () => mapResults(plainDie(6), (face) => read([face])),
  };
}

const CRACK = {
  outcomes: OUTCOMES,
  roll: ({ lock, modifiers }, referee, request) => referee.roll(request, d6Against(lock, modifiers)),
  outcome: (result) => result,
};

const words = (id) => ({ id, label: id, help: id, group: { label: 'Toy' } });
const hackerAction = hackerActions();

const crack = hackerAction({
  ...words('crack'),
  targets: ({ scenario, now }) => now.known.nodes.map((id) => byId(scenario.nodes, id)),
  closed: ({ now }, node) => (now.known.explored.includes(node.id) ? 'It is open already.' : undefined),
  roll: ({ sheet }, node) => ({
    check: CRACK,
    terms: { lock: node.lock, modifiers: standing('crack', sheet, node) },
    requests: { actor: sheet.id, label: 'Crack', help: 'Beat the lock.', witnesses: [sheet.id], veiled: node.secret },
    secret: node.secret,
  }),
  perform(hacker, { referee, target: node, attempt }) {
    const { scenario, state, now } = hacker;
    const question = { actor: now.id, topic: 'retry', label: 'Again?', help: 'One more try is free.' };
    const misses = () => resultOf(attempt, referee) === 'miss';
    state.order.shift();
    if (misses() && (referee.choose(question, RETRY_OR_STOP) === 'stop' || misses())) return;
    explore(now.known, scenario.nodes, node);
    for (const { id } of [...node.files, ...node.devices]) addOnce(now.known.assets, id);
    referee.tell({ text: `${node.name} is open.` }, [now.id]);
    accomplish(hacker, 'crack', node.id, referee);
  },
});

function endingTurn(id, exit = undefined) {
  return hackerAction({
    ...words(id),
    perform({ state, now }) {
      state.order.shift();
      now.exit = exit;
    },
  });
}

const tick = actionsOf((world, actor) => (actor === GM ? world : undefined))({
  ...words('tick'),
  perform({ state }, { referee }) {
    referee.roll({ actor: GM, label: 'Watchdog', help: 'It finds nothing.', witnesses: GM_ONLY }, d6Against(7));
    state.round++;
    state.order = state.hackers.filter(({ exit }) => !exit).map(({ id }) => id);
  },
});

const file = record(common.assetFields).transform(common.withId);
const device = record({ ...common.assetFields, kind: text().default('door'), state: text().default('shut') });
const node = record({
  ...common.nodeFields,
  lock: wholeNumber(1, 20).default(4),
  files: list(file),
  devices: list(device.transform(common.withId)),
});

export const toy = {
  id: 'toy',
  name: 'Toy',
  hue: 0,
  scenarioSchema: record({
    ...common.scenarioFields,
    ruleset: oneOf(['toy']),
    nodes: common.nodeList(node.transform(common.withId)),
    objectives: objectiveList(['crack', 'copy']),
    hackers: common.hackerList(record(common.hackerFields).transform(common.withId), { name: 'Ada' }),
  }),
  stateSchema: z.object({ ...stateFields, order: ids }),
  objectiveKinds: [
    { id: 'crack', label: 'Crack', targets: ['node'] },
    { id: 'copy', label: 'Copy', targets: ['file'] },
  ],
  approaches: [],
  finds: { take: 'copy', password: 2, errandRounds: 2, money: (amount) => `${amount} chips` },
  modifiable: [
    { id: 'crack', label: 'Crack' },
    { id: 'dodge', label: 'Dodge' },
  ],
  review: () => [],
  start(scenario) {
    const hackers = scenario.hackers.map(freshHacker);
    for (const { known } of hackers) known.nodes.push(scenario.nodes[0].id);
    return { ...freshState(scenario), hackers, order: [] };
  },
  next: ({ state: { order } }) => (order.length > 0 ? { actor: order[0] } : { actor: GM, move: { action: 'tick' } }),
  actions: [
    crack,
    endingTurn('wait'),
    endingTurn('leave', { byChoice: true, how: 'left' }),
    endingTurn('faint', { byChoice: false, how: 'fainted' }),
    tick,
  ],
  preferences: [{ id: 'retries', label: 'Retries', help: 'Changes nothing.', options: RETRY_OR_STOP }],
  autopilot: {
    plan(world, hacker) {
      const { nodes, explored } = byId(world.state.hackers, hacker).known;
      const target = nodes.find((id) => !explored.includes(id));
      return [target && !requiredDone(world) ? { action: 'crack', target } : { action: 'leave' }];
    },
    answer: () => 'retry',
  },
  display: {
    round: 'Tick',
    node: () => ({ caption: '', facts: [], effects: [], occupants: [] }),
    hacker: () => ({ meters: [], effects: [], sheet: [{ label: 'Deck' }] }),
    asset: () => [],
  },
  aftermath: () => ({ noticed: false, located: false, harms: [] }),
  epilogue: (_world, hacker) => [`Farewell, ${hacker}.`],
  campaign: {
    close() {},
    pass() {},
    carryIn() {},
    unfit() {},
    hackerStatus: () => [],
    networkStatus: () => [],
    tasks: [],
  },
  preparation: { localKeys: [] },
  checks: [],
  formulas: [],
};

export const TWO_HACKERS = [{ name: 'Ada' }, { name: 'Bo' }];

/** A Gate that every hacker knows of and has to crack, then a Hall, then a Vault. `gate` changes the first. */
export function toyScenario({ gate = {}, ...fields } = {}) {
  return scenarioFor(toy, {
    nodes: [
      { name: 'Gate', description: 'Iron.', links: ['Hall'], files: [{ name: 'Rota', text: 'Nights.' }], ...gate },
      { name: 'Hall', links: ['Vault'], devices: [{ name: 'Hatch' }] },
      { name: 'Vault' },
    ],
    objectives: [{ do: 'crack', target: 'Gate' }],
    ...fields,
  });
}

/** Every hacker has real dice, so that a test scripts them. */
export function toyRun(fields = {}, rules = toy) {
  const scenario = toyScenario(fields);
  const realDice = scenario.hackers.map(({ id }) => id);
  return startRun(rules, scenario, 'toy', realDice);
}

/** Gives commands in short: a number is a face, `retry` and `stop` are answers, and the rest is `action target`. */
export function after(run, ...words) {
  return words.map(commandFor).reduce(applyCommand, run);
}

function commandFor(word) {
  if (typeof word === 'object') return word;
  if (typeof word === 'number') return { type: 'roll', faces: [word] };
  if (['undo', 'end', 'roll'].includes(word)) return { type: word };
  if (RETRY_OR_STOP.some(({ id }) => id === word)) return { type: 'choose', option: word };
  const [action, target] = word.split(' ');
  return { type: 'act', action, target };
}

export function heard(run, seat) {
  return logOf(run.history, seat).map((line) => line.text);
}
