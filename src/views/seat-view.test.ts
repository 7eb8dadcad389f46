import { describe, expect, test } from 'vitest';
import { hackerActions } from '../kit/action.js';
import { logOf } from '../run/history.js';
import { after, heard, RETRY_OR_STOP, TWO_HACKERS, toy, toyRun } from '../run/testing/toy.js';
import { viewOf } from './seat-view.js';

const SEATS = ['gm', 'crew', 'hacker:ada', 'hacker:bo'];

const names = (items) => items.map(({ name }) => name);
const crackOdds = (run, seat = 'hacker:ada') => viewOf(run, seat).actions[0].odds;

describe('the map', () => {
  const run = after(toyRun({ hackers: TWO_HACKERS, notes: 'A trap.' }), 'crack gate', 6);

  test('a hacker sees what they have found, and the crew what any hacker has', () => {
    expect(SEATS.map((seat) => names(viewOf(run, seat).nodes))).toEqual([
      ['Gate', 'Hall', 'Vault'],
      ['Gate', 'Hall'],
      ['Gate', 'Hall'],
      ['Gate'],
    ]);
  });

  test("a node's description, assets and links wait until it is explored", () => {
    const [ada, bo] = ['hacker:ada', 'hacker:bo'].map((seat) => viewOf(run, seat));
    expect(ada.nodes[0]).toMatchObject({ description: 'Iron.', assets: [{ name: 'Rota', kind: 'file' }] });
    expect(ada.links).toEqual([{ from: 'gate', to: 'hall', undiscovered: false }]);
    expect(bo).toMatchObject({ nodes: [{ description: undefined, assets: [] }], links: [] });
  });

  test("finding a file does not give its text, and the notes are the GM's alone", () => {
    const secrets = ({ nodes, notes }) => [nodes[0].assets[0].text, notes];
    expect(secrets(viewOf(run, 'crew'))).toEqual([undefined, undefined]);
    expect(secrets(viewOf(run, 'gm'))).toEqual(['Nights.', 'A trap.']);
  });

  test("the GM's map marks what no hacker has found", () => {
    const { nodes, links } = viewOf(run, 'gm');
    expect(nodes.map(({ undiscovered }) => undiscovered)).toEqual([false, false, true]);
    expect(links.map(({ undiscovered }) => undiscovered)).toEqual([false, true]);
    expect(nodes[1].assets).toMatchObject([{ name: 'Hatch', state: 'shut', undiscovered: true }]);
  });
});

describe('control', () => {
  const run = toyRun({ hackers: TWO_HACKERS });

  test('only the acting hacker and the GM get the actions', () => {
    expect(SEATS.filter((seat) => viewOf(run, seat).actions.length > 0)).toEqual(['gm', 'hacker:ada']);
  });

  test("a prompt takes the actions' place, for the same seats", () => {
    const views = SEATS.map((seat) => viewOf(after(run, 'crack gate'), seat));
    expect(views.filter(({ prompt }) => prompt).map(({ seat }) => seat)).toEqual(['gm', 'hacker:ada']);
    expect(views.flatMap(({ actions }) => actions)).toEqual([]);
  });

  test('only the GM can undo, once there is a decision to undo', () => {
    expect(viewOf(run, 'gm').canUndo).toBe(false);
    expect(SEATS.filter((seat) => viewOf(after(run, 'wait'), seat).canUndo)).toEqual(['gm']);
  });

  test("a hacker sees a teammate's name, but not their sheet or settings", () => {
    expect(viewOf(run, 'hacker:ada').hackers[1]).toEqual({ id: 'bo', name: 'Bo', meters: [], effects: [], sheet: [] });
  });

  test("a defender's question is the GM's to answer, and does not name the defender", () => {
    const perform = (_, { referee }) =>
      referee.choose({ actor: 'vault', topic: 'bite', label: 'Bite?' }, RETRY_OR_STOP);
    const rules = { ...toy, actions: [...toy.actions, hackerActions()({ id: 'provoke', perform })] };
    const provoked = after(toyRun({}, rules), 'provoke');
    expect(viewOf(provoked, 'hacker:ada')).toMatchObject({ awaiting: { name: 'the GM', you: false } });
    expect(viewOf(provoked, 'gm').prompt.label).toBe('Bite?');
  });
});

describe('odds and modifiers', () => {
  test('an action shows the chance of its good outcomes, before any retry', () => {
    expect(crackOdds(toyRun({ gate: { lock: 5 } }))).toMatchObject({
      exact: '1/3',
      outcomes: [
        { id: 'miss', exact: '2/3' },
        { id: 'hit', exact: '1/3' },
      ],
    });
  });

  test('a hopeless action shows 0, and a closed one no odds', () => {
    expect(crackOdds(toyRun({ gate: { lock: 7 } }))).toMatchObject({ probability: 0, outcomes: [{ id: 'miss' }] });
    expect(crackOdds(after(toyRun(), 'crack gate', 6))).toBeUndefined();
  });

  test('standing modifiers of hacker and node count in the odds and the roll, for the actions that they name', () => {
    const modifiers = [
      { label: 'Deck', value: 2, actions: 'crack' },
      { label: 'Reflexes', value: 5, actions: 'dodge' },
    ];
    const run = toyRun({ hackers: [{ name: 'Ada', modifiers }], gate: { modifiers: [{ label: 'Lag', value: -1 }] } });
    expect(crackOdds(run).exact).toBe('2/3');
    expect(heard(after(run, 'crack gate', 3), 'crew')[0]).toContain(
      'd6 [3], Deck +2, Lag −1 → 3 + 2 − 1 = 4 against 4',
    );
  });
});

describe('secret numbers', () => {
  const run = toyRun({ gate: { secret: true, modifiers: [{ label: 'Lag', value: -1 }] } });

  test('only the GM gets a percentage', () => {
    expect(crackOdds(run)).toBe('unknown');
    expect(crackOdds(run, 'gm').exact).toBe('1/3');
  });

  test('the player sees their own dice and the verdict, but no modifier or sum', () => {
    const rolled = after(run, 'crack gate', 4);
    expect(heard(rolled, 'hacker:ada')).toEqual(['Crack: d6 [4] → miss (real dice)']);
    expect(JSON.stringify(logOf(rolled.history, 'crew'))).not.toMatch(/Lag|against/);
    expect(heard(rolled, 'gm').at(-1)).toBe('Crack: d6 [4], Lag −1 → 4 − 1 = 3 against 4 → miss (real dice)');
  });

  test("the GM's log marks the lines that no player was told", () => {
    const log = logOf(after(run, 'crack gate', 4).history, 'gm');
    expect(log.filter(({ secret }) => secret).map(({ roll }) => roll.label)).toEqual(['Watchdog']);
  });
});

describe('objectives', () => {
  const shown = (objective) => viewOf(toyRun({ objectives: [objective] }), 'crew').objectives[0];

  test('the briefing says where a target is, unless its whereabouts are unknown', () => {
    expect(shown({ do: 'copy', target: 'Rota' }).text).toBe('Copy Rota, on Gate');
    expect(shown({ do: 'copy', target: 'Rota', whereabouts: 'unknown' }).text).toBe('Copy Rota');
  });

  test("the GM's own wording comes with what exactly has to be done", () => {
    expect(shown({ do: 'crack', target: 'Gate', text: 'Get in' })).toMatchObject({
      text: 'Get in',
      detail: 'Crack Gate',
    });
  });

  test('the action that would finish an objective is marked, until someone has done it', () => {
    const run = toyRun({ hackers: TWO_HACKERS });
    expect(viewOf(run, 'gm').actions.map(({ objective }) => objective)).toEqual([true, false, false, false]);
    expect(viewOf(after(run, 'crack gate', 6), 'gm').actions[0].objective).toBe(false);
  });

  test('everyone is told of a finished objective, once', () => {
    const run = after(toyRun({ hackers: TWO_HACKERS }), 'crack gate', 6, 'crack gate', 6);
    expect(heard(run, 'hacker:bo').filter((text) => text.startsWith('Objective'))).toEqual(['Objective done: Gate.']);
  });
});
