import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario, Play, simulate } from '../../index.js';
import { ADA, Job, LINNET, load, PASS, ROOK } from '../testing/job.js';

const nightSale = loadScenario(readFileSync(new URL('../testing/night-sale.yaml', import.meta.url), 'utf8'));
const hinted = (job, seat) => job.view(seat).hint.label;
const reachHall = [{ do: 'reach', target: 'Hall' }];
const hall = (way) => [{ name: 'Street' }, { name: 'Hall', from: ['Street'], ...way }];

test('the hacker opens what bars the way, while the crew assists', () => {
  const job = new Job({ places: hall({ barredBy: 'Door' }), objectives: reachHall });
  expect(hinted(job, ROOK)).toMatch(/^Assist Ada/);
  expect(hinted(job.do(ADA, 'breach', 'front', PASS).pass(), ADA)).toBe('Operate Door');
  expect(hinted(job.do(ADA, 'operate', 'door', PASS), ROOK)).toBe('Go to Hall');
});

test('an expert opens a door by hand, and so does anyone once the hackers are out', () => {
  const fields = { places: hall({ barredBy: 'Door' }), objectives: reachHall };
  const crew = [{ name: 'Rook', skills: { tinker: 'd12' } }, { name: 'Linnet' }];
  expect(hinted(new Job({ ...fields, crew }), ROOK)).toBe('Work open Door');
  expect(hinted(new Job(fields).do(ADA, 'leave'), ROOK)).toBe('Work open Door');
});

test('whoever is best at it does the task that the hacker needs, and the hacker stays for it', () => {
  const job = new Job({
    crew: [{ name: 'Rook' }, { name: 'Linnet', skills: { tinker: 'd10' } }],
    tasks: [{ name: 'Tap', skill: 'tinker', success: [{ entry: 'Ledger' }] }],
    objectives: [{ do: 'breach', target: 'Ledger' }],
  });
  expect([ADA, ROOK, LINNET].map((seat) => hinted(job, seat))).toEqual([
    'Wait for the crew',
    'Keep watch',
    'Task: Tap',
  ]);
  expect(hinted(job.do(LINNET, 'task', 'tap', PASS), ADA)).toBe('Breach Ledger');
});

test('of two tasks that would do, the one with the better odds is planned', () => {
  const tasks = [
    { name: 'Charm', skill: 'talk' },
    { name: 'Pick', skill: 'tinker' },
  ];
  const objectives = [{ any: tasks.map(({ name }) => ({ do: 'finish', target: name })) }];
  const hintFor = (skills) => hinted(new Job({ crew: [{ name: 'Rook', skills }], tasks, objectives }, [ROOK]), ROOK);
  expect([{ talk: 'd10' }, { tinker: 'd10' }].map(hintFor)).toEqual(['Task: Charm', 'Task: Pick']);
});

test('an errand that the job needs anyway adds nothing to the cost of an alternative', () => {
  const job = new Job({
    tasks: [
      { name: 'Slow', rounds: 3 },
      { name: 'Quick', needs: { read: 'Rota' } },
    ],
    objectives: [
      { do: 'download', target: 'Rota' },
      { any: ['Slow', 'Quick'].map((target) => ({ do: 'finish', target })) },
    ],
  });
  expect(job.view(ROOK).heist.part).toBe('Stay here. There will be work for you.');
});

test('a forecast counts a walk once', () => {
  const places = [...hall(), { name: 'Attic', from: ['Hall'] }];
  const { scenario } = load({ places, objectives: [{ do: 'reach', target: 'Attic' }] });
  expect(simulate(scenario, { runs: 5, seed: 1 }).seats.rook.decisions.mean).toBe(1);
});

test('a job that cannot be done is called off, and not waited out', () => {
  const { scenario } = load({ places: hall({ barredBy: 'Grille', difficulty: 'impossible' }), objectives: reachHall });
  expect(simulate(scenario, { runs: 20, seed: 1 }).losses).toEqual([{ cause: 'The team gave up', probability: 1 }]);
});

test("a forecast fires conditional beats and never the GM's buttons", () => {
  const chanceWith = (when) => {
    const beats = [{ name: 'Doom', when, then: [{ end: 'lost' }] }];
    return simulate(load({ beats, objectives: reachHall }).scenario, { runs: 20, seed: 1 }).won.probability;
  };
  expect([chanceWith({ round: 1 }), chanceWith(undefined)]).toEqual([0, 1]);
});

test('Night Sale loads as it is written, and a forecast counts the decisions of each seat', () => {
  expect(nightSale.warnings).toEqual([]);
  const { won, seats, decisions } = simulate(nightSale.scenario, { runs: 200, seed: 1 });
  expect(won.probability).toBeGreaterThan(0.8);
  expect(Object.keys(seats)).toEqual(['marrow', 'rook', 'linnet']);
  expect(seats.marrow.decisions).toEqual({ mean: expect.closeTo(decisions.mean), median: decisions.median });
});

test('a program that knows only of hackers plays a heist to its end', () => {
  const play = new Play(nightSale.scenario, { seed: 1 });
  for (let view = play.view('hacker:marrow'); !view.debrief; view = play.view('hacker:marrow')) {
    const { command } = view.hint;
    if (command.type === 'act') play.act(command);
    else play.choose(command.option);
  }
  expect(play.view('crew').debrief.won).toBe(true);
});
