import { describe, expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { playOut } from '../forecast/unattended.js';
import { RULE_SETS } from '../rulesets/index.js';
import { ADA, Job, load, PASS } from './testing/job.js';

function network(finds, rest = {}) {
  return {
    crew: [],
    places: [],
    nodes: [
      {
        name: 'Front',
        rating: 1,
        entry: 'both',
        files: [
          { name: 'Note', listed: true, ...finds },
          { name: 'Copy', listed: true },
        ],
      },
      { name: 'Vault', rating: 3, entry: 'both', files: [{ name: 'Payroll', listed: true }] },
      { name: 'Attic', rating: 1, entry: 'none', files: [{ name: 'Diary' }] },
    ],
    objectives: [{ do: 'download', target: 'Payroll' }],
    ...rest,
  };
}

const start = (finds, rest) => new Job(network(finds, rest), []);
const inside = (finds, rest) => start(finds, rest).do(ADA, 'breach', 'front', PASS);
const having = (finds, rest) => inside(finds, rest).do(ADA, 'download', 'note');
const chanceAtVault = (job) => job.offered(ADA, 'breach', 'vault').odds.probability;
const nodesOf = (job) => job.view(ADA).nodes.map(({ name }) => name);
const factsOf = (job, seat) =>
  job
    .view(seat)
    .nodes.flatMap(({ assets }) => assets)
    .find(({ id }) => id === 'note').facts;

describe('a password', () => {
  test("is a named modifier of the game's size on its node's rolls", () => {
    const job = having({ password: 'Vault' }).do(ADA, 'breach', 'vault', PASS);
    expect(job.heard(ADA)).toContain('A password for Vault: +4 on rolls there.');
    expect(job.log(ADA).findLast(({ roll }) => roll).roll.modifiers).toContainEqual({ label: 'Password', value: 4 });
  });

  test('may give its own size', () => {
    expect(having({ password: 'Vault', bonus: 1 }).heard(ADA)).toContain('A password for Vault: +1 on rolls there.');
  });

  test('eases no other node', () => {
    expect(chanceAtVault(having({ password: 'Attic' }))).toBe(chanceAtVault(having({})));
  });

  test('raises the odds, until an undo takes it back', () => {
    const job = having({ password: 'Vault' });
    expect(chanceAtVault(job)).toBeGreaterThan(chanceAtVault(inside({})));
    job.undo();
    expect(chanceAtVault(job)).toBe(chanceAtVault(inside({})));
  });
});

test('a shortcut links its own node to another', () => {
  expect(nodesOf(inside({ shortcut: 'Attic' }))).not.toContain('Attic');
  expect(having({ shortcut: 'Attic' }).view(ADA).links).toContainEqual({
    from: 'front',
    to: 'attic',
    undiscovered: false,
  });
});

test('an objective that only a shortcut leads to is not out of reach', () => {
  const warnings = (finds) => load(network(finds, { objectives: [{ do: 'download', target: 'Diary' }] })).warnings;
  expect(warnings({})).not.toEqual([]);
  expect(warnings({ shortcut: 'Attic' })).toEqual([]);
});

describe('a clue', () => {
  test('reveals a thing', () => {
    expect(nodesOf(having({ clue: 'Diary' }))).toContain('Attic');
  });

  test('adds an objective, which is to get a file unless it says otherwise', () => {
    const added = having({ objective: { target: 'Copy' } }).view(ADA).objectives[1];
    expect(added).toEqual({ text: 'Download Copy, on Front', optional: false, done: false });
  });

  test('adds only an optional one when no round is left for it', () => {
    expect(having({ objective: { target: 'Copy' } }, { deadline: 2 }).view(ADA).objectives[1].optional).toBe(true);
  });

  test.each([
    [{}, 1],
    [{ insteadOf: 'Payroll' }, 0],
  ])('counts a file that was taken before it, with %j', (keys, place) => {
    const job = inside({ objective: { target: 'Copy' }, ...keys })
      .do(ADA, 'download', 'copy')
      .do(ADA, 'download', 'note');
    expect(job.view(ADA).objectives[place].done).toBe(true);
  });

  test('opens another way to do an objective', () => {
    const job = having({ objective: { target: 'Copy' }, insteadOf: 'Payroll' });
    expect(job.do(ADA, 'download', 'copy').view(ADA).objectives).toMatchObject([{ done: true }]);
  });
});

describe('loot', () => {
  test('says its worth on the button that gets it', () => {
    expect(inside({ worth: 2000 }).offered(ADA, 'download', 'note').purpose).toBe('Worth $2,000');
  });

  test('is lost by one who is still inside when time runs out', () => {
    expect(having({ worth: 2000 }, { deadline: 2 }).debrief.notes.join()).not.toContain('loot worth');
  });
});

describe('a tip', () => {
  const TIPPED = { password: 'Vault', tip: true };
  const advice = (job) => job.view(ADA).hint.command;

  test('stands in the briefing, and marks the way as optional and not as the next step', () => {
    const job = start(TIPPED);
    expect(job.view(ADA).objectives[1]).toMatchObject({
      text: 'Word is that Front keeps a password for Vault',
      optional: true,
    });
    expect(job.offered(ADA, 'breach', 'front')).toMatchObject({
      purpose: 'Optional: a password for Vault',
      lead: false,
    });
  });

  test('is not called optional on the button that is the next step', () => {
    const job = start(TIPPED, { objectives: [{ do: 'download', target: 'Note' }] });
    expect(job.offered(ADA, 'breach', 'front')).toMatchObject({
      purpose: 'On the way: a password for Vault',
      lead: true,
    });
  });

  test('joins the line of an objective that asks for the same file', () => {
    const job = start(
      { worth: 500, tip: true },
      { objectives: [{ do: 'download', target: 'Note', text: 'Rob them' }] },
    );
    expect(job.view(ADA).objectives).toMatchObject([
      { text: 'Rob them', detail: 'Download Note, on Front. Word is that Front keeps data worth $500' },
    ]);
  });

  test('sends the autopilot there before the job', () => {
    expect(advice(start(TIPPED))).toMatchObject({ target: 'front' });
    expect(advice(inside(TIPPED))).toMatchObject({ action: 'download', target: 'note' });
    expect(advice(having(TIPPED))).toMatchObject({ target: 'vault' });
  });

  test('waits until a door at hand is open for the crew', () => {
    const [front, ...others] = network(TIPPED).nodes;
    const job = inside(TIPPED, {
      nodes: [{ ...front, devices: [{ name: 'Gate', kind: 'door' }] }, ...others],
      crew: [{ name: 'Rook' }],
      places: [{ name: 'Street' }, { name: 'Yard', from: ['Street'], barredBy: 'Gate', difficulty: 'impossible' }],
      objectives: [{ do: 'reach', target: 'Yard' }],
    });
    expect(advice(job)).toMatchObject({ target: 'gate' });
  });

  test('is passed over when the deadline leaves no room', () => {
    const hurrying = start(TIPPED, { deadline: 3 }).do(ADA, 'multi-action', '2');
    expect(advice(hurrying)).toMatchObject({ target: 'vault' });
  });

  test('is passed over once the hacker has been inside the node that it opens', () => {
    expect(advice(start(TIPPED).do(ADA, 'breach', 'vault', '13 2'))).toMatchObject({ target: 'payroll' });
  });

  test('leaves a lone run without heist state', () => {
    const rules = RULE_SETS.find(({ id }) => id === 'savage');
    const { scenario } = load(network(TIPPED));
    const stage = { scenario, state: rules.start(scenario) };
    playOut(rules, stage, Random.seeded('finds'));
    expect([stage.state.hackers[0].known.read[0], stage.state.heist]).toEqual(['note', undefined]);
  });
});

test('without a tip, only the GM sees a find before its file is read', () => {
  const finds = { password: 'Vault', shortcut: 'Attic', clue: 'Diary', objective: { target: 'Copy' } };
  expect(inside(finds).view(ADA)).toEqual(inside({}).view(ADA));
  expect(factsOf(inside(finds), 'gm')).toContainEqual({ label: 'password', value: 'for Vault, +4' });
});

test.each([
  [{ password: 'Valt' }, 'no node is called "valt"; did you mean "Vault"?'],
  [{ shortcut: 'Front' }, 'the file is on "Front" already'],
  [{ clue: 'Dairy' }, 'no node, file or device is called "dairy"'],
  [{ bonus: 2 }, 'is the size of a password'],
  [{ tip: true }, 'has nothing to tell of'],
  [{ objective: { do: 'downlod', target: 'Copy' } }, 'did you mean "download"?'],
  [{ objective: { target: 'Vault' } }, '"download" needs a file'],
  [{ objective: { target: 'Copy' }, insteadOf: 'Diary' }, 'no objective has the target "diary"'],
  [{ insteadOf: 'Payroll' }, 'needs the other way'],
])('%j is refused', (finds, message) => {
  expect(() => load(network(finds))).toThrow(message);
});
