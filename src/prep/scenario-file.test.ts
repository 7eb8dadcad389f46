import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { loadScenario } from '../index.js';

const CLEAN = `format: 1
ruleset: savage
title: Night Shift
nodes:
  - name: Front Desk
    rating: 2
    secret: true
    files:
      - name: Guest List
objectives:
  - { do: download, target: Guest List }
hackers:
  - name: Neon
    skills: { hacking: d8+1 }
`;

const load = (text) => loadScenario(text, 'job.yaml');

function problemsIn(text) {
  try {
    load(text);
    return [];
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return thrown.message.split('\n');
  }
}

test('a scenario of format 1 opens whole', () => {
  const { scenario, warnings } = load(readFileSync(new URL('testing/format-1.yaml', import.meta.url), 'utf8'));
  expect(warnings).toEqual([]);
  expect(scenario).toMatchObject({
    format: 1,
    ruleset: 'savage',
    title: 'Every Key',
    difficulty: 'hard',
    hook: 'What the players are told.',
    notes: 'What only the GM is told.',
    deadline: 20,
    houseRules: { logoutPenalty: 'table', breachAlarm: 'any-failure', attackNeeds: 'area', actionCards: true },
    guards: { exact: 3, area: 7 },
    nodes: [
      {
        id: 'desk',
        name: 'Front Desk',
        description: 'A bell and a ledger.',
        rating: 1,
        entry: 'both',
        links: ['motor-pool'],
        files: [{ id: 'book', name: 'Visitor Book', text: 'Nobody signs it.', listed: true }],
      },
      {
        id: 'motor-pool',
        rating: 3,
        firewall: 7,
        secret: true,
        alarm: true,
        entry: 'none',
        sysop: { name: 'Brandt', toughness: 6 },
        modifiers: [{ label: 'Old firmware', value: 1, actions: ['breach'] }],
        devices: [
          {
            id: 'van',
            kind: 'vehicle',
            text: 'Half a tank.',
            state: 'charging',
            whenOperated: 'rolling',
            whenEdited: 'lost',
            skill: 'driving',
            disableWith: 'electronics',
            firewall: 5,
            jockey: { name: 'Ilse' },
          },
        ],
      },
    ],
    objectives: [
      { do: 'download', target: 'book', text: 'See who came', optional: false, whereabouts: 'known' },
      { do: 'operate', target: 'van', optional: true, whereabouts: 'unknown' },
    ],
    hackers: [
      {
        id: 'm',
        name: 'Moth',
        wildCard: true,
        attributes: { smarts: 'd10', spirit: 'd8', vigor: 'd6' },
        skills: { hacking: 'd12+1', research: 'd8', driving: 'd6' },
        edges: ['Hacker'],
        plugs: 'both',
        vci: true,
        firewall: 6,
        toughness: 7,
        bennies: 4,
        modifiers: [{ label: 'Lucky deck', value: 1, actions: [] }],
      },
    ],
  });
});

test('stock content fills what a scenario leaves out', () => {
  const { scenario } = load('format: 1\nruleset: savage\ntitle: Bare\nnodes:\n  - name: Kiosk\n');
  expect(scenario).toMatchObject({ nodes: [{ id: 'kiosk', rating: 2 }], hackers: [{ name: 'Netrunner' }] });
});

describe('a file as people save or type it', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['a code fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ['a document marker', `---\n${CLEAN}`],
    ['a keyword in capitals', CLEAN.replace('savage', 'Savage').replace('download', 'DOWNLOAD')],
    ['a die with spaces', CLEAN.replace('d8+1', 'D8 + 1')],
    ['a number in quotes', CLEAN.replace('rating: 2', 'rating: "2"')],
    ['Yes for true', CLEAN.replace('true', 'Yes')],
    ['a name mentioned in another spelling', CLEAN.replace('target: Guest List', 'target: guest-list')],
    ['a comment', CLEAN.replace('rating: 2', 'rating: 2 # 3 for veterans')],
  ])('%s changes nothing', (_, text) => {
    expect(load(text)).toEqual(load(CLEAN));
  });

  test('JSON is read too', () => {
    const { scenario } = load(CLEAN);
    expect(load(JSON.stringify(scenario, undefined, '\t')).scenario).toEqual(scenario);
  });

  test.each(['007', 'no', '1e3', '2077-01-01'])('the name %s stays text', (title) => {
    expect(load(CLEAN.replace('Night Shift', title)).scenario.title).toBe(title);
  });
});

describe('an error gives its line, its column and the mend', () => {
  test.each([
    ['an unknown key', 'rating', 'ratting', '6:5: "ratting" is not known here; did you mean "rating"?'],
    [
      'a number out of range',
      'rating: 2',
      'rating: 9',
      '6:13: "rating" cannot be 9; make it a whole number from 1 to 5',
    ],
    ['a misspelled keyword', 'savage', 'savge', '2:10: "ruleset" cannot be "savge"; did you mean "savage"?'],
    ['a missing key', 'title: Night Shift\n', '', '1:1: "title" is missing; add it'],
    ['a name that nothing has', 'target: Guest List', 'target: Guest Lisp', /11:29: .*did you mean "Guest List"\?/],
    ['a repeated name', 'Neon', 'front desk', /13:11: .*also the name of a node; rename one/],
    ['a repeated key', 'secret: true', 'rating: 3', /7:5: .*remove one of the two/],
    ['a colon in bare text', 'Night Shift', 'Night: Shift', /3:8: .*in quotes/],
    ['a tab', '    rating', '\trating', '6:1: this is indented with a tab; use spaces'],
    ['text that starts with a star', 'Night Shift', '*Night', /3:8: .*put it in quotes/],
    ['a second document', 'hackers:', '---\nhackers:', '12:1: a second document starts here'],
    ['a byte that was not UTF-8', 'Neon', 'N\uFFFDon', '13:12: this is not UTF-8 text; save the file as UTF-8'],
    ['an empty file', CLEAN, '', '1:1: the file cannot be empty'],
  ])('%s', (_, right, wrong, message) => {
    expect(problemsIn(CLEAN.replace(right, wrong))).toEqual([expect.stringMatching(/^job\.yaml:\d+:\d+: /)]);
    expect(problemsIn(CLEAN.replace(right, wrong))[0]).toMatch(message);
  });

  test('every problem is listed, in the order of the file', () => {
    const text = CLEAN.replace('d8+1', 'd7').replace('rating: 2', 'rating: 0').replace('nodes:', 'hok: x\nnodes:');
    expect(problemsIn(text).map((problem) => problem.split(':')[1])).toEqual(['4', '7', '15']);
  });

  test('a byte-order mark, a fence or Windows line ends move no position', () => {
    const wrong = CLEAN.replace('format: 1', 'format: x').replace('rating: 2', 'rating: 9');
    expect(problemsIn(`\uFEFF${wrong.replaceAll('\n', '\r\n')}`)).toEqual(problemsIn(wrong));
    expect(problemsIn(`\`\`\`\n${wrong}\`\`\``)).toEqual(problemsIn(`\n${wrong}`));
  });

  test('any slip of the hand gives a scenario or errors with positions', () => {
    const typo = fc.string({ unit: fc.constantFrom(...' \n\t:-[]{}&*!|>#"?,a1'), maxLength: 4 });
    const slips = fc.property(fc.nat(CLEAN.length), fc.nat(12), typo, (at, cut, typed) => {
      const problems = problemsIn(CLEAN.slice(0, at) + typed + CLEAN.slice(at + cut));
      expect(problems.filter((problem) => !/^job\.yaml:\d+:\d+: /.test(problem))).toEqual([]);
    });
    fc.assert(slips, { seed: 1, numRuns: 1000 });
  });
});

describe('warnings', () => {
  test('a likely slip is a warning, and the scenario still opens', () => {
    const { scenario, warnings } = load(CLEAN.replace('d8+1', 'd8, reserch: d6'));
    expect(scenario.title).toBe('Night Shift');
    expect(warnings).toEqual([expect.stringMatching(/^job\.yaml:14:\d+: warning: .*did you mean "research"\?/)]);
  });

  test('a number that YAML takes for a comment is pointed out', () => {
    expect(load(CLEAN.replace('Night Shift', 'Job #4')).warnings).toEqual([
      expect.stringMatching(/^job\.yaml:3:12: warning: .*put the text in quotes/),
    ]);
    expect(load(CLEAN.replace('Night Shift', '"Job #4"'))).toMatchObject({
      scenario: { title: 'Job #4' },
      warnings: [],
    });
  });
});

test('a newer format is refused by name, whatever else the file holds', () => {
  expect(problemsIn('format: 2\nruleset: unheard-of\nlayers: []\n')).toEqual([
    'job.yaml:1:9: format 2 is newer than this Paydata, which reads format 1; update Paydata',
  ]);
});

test.each(['table', 'backup'])('an exported %s is refused as one, and not as a newer scenario', (kind) => {
  expect(problemsIn(`{ "format": 2, "paydata": "${kind}" }`)).toEqual([
    'job.yaml:1:27: this is an exported table or a backup; restore it in the lobby, or with "paydata restore"',
  ]);
});

test('bytes in place of text are refused', () => {
  expect(() => load(Buffer.from(CLEAN))).toThrow('Read the file as UTF-8');
});

describe('limits', () => {
  const named = (count, word) => Array.from({ length: count }, (_, index) => ({ name: `${word} ${index}` }));
  const sized = (nodes, hackers) =>
    JSON.stringify({
      format: 1,
      ruleset: 'savage',
      title: 'Big',
      nodes: named(nodes, 'Node'),
      hackers: named(hackers, 'Hacker'),
    });

  test('500 nodes and 8 hackers are the most', () => {
    expect(load(sized(500, 8)).scenario.nodes).toHaveLength(500);
    expect(problemsIn(sized(501, 1))).toEqual([expect.stringContaining('more than 500')]);
    expect(problemsIn(sized(1, 9))).toEqual([expect.stringContaining('more than 8')]);
  });

  test('the size of a file counts in bytes', () => {
    expect(problemsIn(`${CLEAN}# ${'é'.repeat(500_000)}`)).toEqual([expect.stringContaining('limit of 1 MB')]);
  });

  const DEEP = 'nested too deeply to read, past the limit of 64 levels';
  const NESTINGS = [
    ['brackets', (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`],
    ['braces', (levels) => `${'{"a": '.repeat(levels)}b${'}'.repeat(levels)}`],
    ['dashes', (levels) => `${'- '.repeat(levels)}a`],
    ['question marks', (levels) => `${'? '.repeat(levels)}a`],
    ['indented keys', (levels) => Array.from({ length: levels }, (_, level) => `${' '.repeat(level)}a:`).join('\n')],
    [
      'aliases',
      (levels) => Array.from({ length: levels }, (_, n) => `k${n}: &a${n} ${n > 0 ? `[*a${n - 1}]` : 'b'}`).join('\n'),
    ],
  ];

  test.each(NESTINGS)('%s nest 64 levels deep, and no deeper', (_, nested) => {
    expect(problemsIn(nested(64)).join()).toMatch(/"ruleset" is missing|cannot be a list/);
    expect(problemsIn(nested(65))).toEqual([expect.stringContaining(DEEP)]);
  });

  test.each(['[', '{', '- ', '? ', 'a: ', '[a: '])('"%s" without end is refused where it passes the limit', (mark) => {
    expect(problemsIn(`${CLEAN}notes:\n  ${mark.repeat(20_000)}`)).toEqual([
      expect.stringMatching(new RegExp(`^job.yaml:16:\\d{2,3}: this is ${DEEP}`)),
    ]);
  });

  test('brackets in text are not nesting', () => {
    expect(load(`${CLEAN}notes: |\n  ${'['.repeat(200)}\n`).scenario.notes).toBe('['.repeat(200));
  });

  test.each([
    ['unknown keys', (index) => `a${index}: 1\nb${index}: 1`.replaceAll(/^/gm, '    '), '    name: Big\n    rating: 0'],
    ['broken links', (index) => `      - Gone ${index}`, '    name: Big\n    links:'],
    ['repeated keys', () => '    rating: 1', '    name: Big'],
  ])('of a great many %s, 100 are listed', (_, line, start) => {
    const lines = Array.from({ length: 300 }, (_, index) => line(index));
    const problems = problemsIn(CLEAN.replace('nodes:\n', `nodes:\n  -\n${start}\n${lines.join('\n')}\n`));
    expect(problems).toHaveLength(101);
    expect(problems.at(-1)).toBe('job.yaml: only 100 problems are listed; mend these to see the rest');
  });

  test('a list past its limit gets one error, and none for its entries', () => {
    expect(problemsIn(CLEAN.replace('nodes:\n', `nodes:\n${'  - {}\n'.repeat(600)}`))).toEqual([
      expect.stringContaining('more than 500'),
    ]);
  });

  test('a pile of accents is kept as it is written', () => {
    const pile = `a${'\u0301\u0316'.repeat(50)}`;
    expect(load(`${CLEAN}notes: ${pile}\n`).scenario.notes).toBe(pile);
  });
});

describe('aliases', () => {
  test('an alias repeats what its anchor marks', () => {
    const { hackers } = load(
      `${CLEAN.replace('skills:', 'skills: &same')}  - { name: Echo, skills: *same }\n`,
    ).scenario;
    expect(hackers[1].skills).toEqual({ hacking: 'd8+1' });
  });

  test.each(['<<', '!!merge <<'])('%s brings in the keys that a map does not write itself', (merge) => {
    const text = CLEAN.replace('skills:', 'skills: &same').concat(
      `  - { name: Echo, skills: { research: d4, ${merge}: [{ research: d6, notice: d6 }, *same, { notice: d8 }] } }\n`,
    );
    expect(load(text).scenario.hackers[1].skills).toEqual({ research: 'd4', notice: 'd6', hacking: 'd8+1' });
  });

  test('only keys and values can be merged', () => {
    expect(problemsIn(`${CLEAN}<<: text\n`)).toEqual([expect.stringContaining('15:1: "<<" brings in keys and values')]);
  });

  test.each([
    ['100,000 values', `[${'a,'.repeat(999)}]`, 100],
    ['4,000,000 characters', 'a'.repeat(20_000), 200],
  ])('aliases may repeat %s in all', (limit, value, most) => {
    const repeated = (count) => problemsIn(`${CLEAN}notes: [&a ${value}${', *a'.repeat(count)}]\n`);
    expect(repeated(most)).toEqual([expect.stringContaining('"notes" cannot be a list')]);
    expect(repeated(most + 1)).toEqual([expect.stringContaining(`past the limit of ${limit}`)]);
  });

  test('an alias inside its own anchor is refused', () => {
    expect(problemsIn(`${CLEAN}notes: &loop [*loop]\n`)).toEqual([
      'job.yaml:15:15: *loop refers to something that holds it; write the value out',
    ]);
  });

  test('aliases that multiply are refused', () => {
    const levels = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`);
    expect(problemsIn(`k0: &a0 [x]\n${levels.join('\n')}`)).toEqual([expect.stringContaining('past the limit')]);
  });
});

test('a text that a comma has cut short is refused, with the advice to put it in quotes', () => {
  expect(problemsIn(`${CLEAN}beats: [{ name: Twist, then: [{ tell: Upstairs, a light comes on }] }]`)).toEqual([
    expect.stringContaining('"a light comes on" is not known here; put text that has a comma in quotes, or use tell,'),
  ]);
});

test('a task whose skill is "none" has no roll', () => {
  const { tasks } = load(`${CLEAN}tasks: [{ name: Wait, by: hacker, skill: None }]`).scenario;
  expect(tasks.map(({ skill }) => skill)).toEqual([undefined]);
});
