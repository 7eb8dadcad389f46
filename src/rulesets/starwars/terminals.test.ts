import { describe, expect, test } from 'vitest';
import { against, FAIL, inside, NETWORK, networkWith, outside, slice, status, tick } from './testing/runs.js';

const UPLINKED = { hacker: { uplink: true } };
const facts = (run, id) =>
  Object.fromEntries(
    run
      .view('gm')
      .nodes.find((node) => node.id === id)
      .facts.map(({ label, value }) => [label, value]),
  );

describe('levels', () => {
  test.each([
    ['Till', 'P', 'registers', 2],
    ['Lobby', 'PP', 'lights, temperature, public entrances', 4],
    ['Office', 'PPP', 'fire suppression', 5],
    ['Barracks', 'PPPP', 'security forces', 5],
    ['Vault', 'PPPPP', 'secure servers', 5],
  ])('the %s is sliced against %s, controls %s, and bridges up to level %i', (at, dice, controls, reach) => {
    const [run, id] = [outside({ at }), at.toLowerCase()];
    expect(against(run, `decrypt ${id}`)).toBe(dice);
    expect(facts(run, id)).toMatchObject({
      Controls: expect.stringContaining(controls),
      'Bridges to': `level ${reach}`,
    });
  });

  test('a held terminal commands lower ones, at their own difficulty, and no higher one', () => {
    const run = inside({ at: 'Lobby' });
    expect(against(run, 'acquire menu')).toBe('P');
    expect(status(run, 'acquire plans')).toContain('Seize this terminal');
  });

  test('only level 5 commands its equals', () => {
    const twin = (at, level) => {
      const nodes = [...NETWORK, { name: 'Twin', level, uplink: false }];
      return status(inside({ at, nodes }), 'search twin');
    };
    expect([twin('Barracks', 4), twin('Vault', 5)]).toEqual([expect.stringContaining('Seize this terminal'), 'open']);
  });
});

describe('bridging', () => {
  test("the author's example: level 1 to 2 is one point, 2 to 4 is two more, and three in all", () => {
    const run = inside();
    expect(status(run, 'seize barracks')).toBe('A level 1 terminal bridges no higher than 2.');
    expect(slice(run, 'seize lobby').state.points).toBe(1);
    expect(slice(run, 'seize barracks').state.points).toBe(3);
  });

  test('a bridge reaches twice its starting level and no more', () => {
    expect(status(inside(), 'seize office')).toContain('no higher than 2');
    expect(status(inside({ at: 'Lobby', ...UPLINKED }), 'seize vault')).toContain('no higher than 4');
  });

  test("it is rolled at the destination's level, upgraded by the points from before the roll", () => {
    expect(against(inside({ at: 'Lobby', points: 1 }), 'seize barracks')).toBe('RPPP');
  });

  test("it gives the higher terminal's files and devices", () => {
    const run = slice(inside(), 'seize lobby');
    expect([status(run, 'acquire rota'), status(run, 'seize door')]).toEqual(['open', 'open']);
  });

  test('a failed bridge adds only the point for failing, and gives nothing', () => {
    const run = slice(inside({ at: 'Lobby' }), 'seize barracks', FAIL);
    expect([run.state.points, run.hacker.known.explored]).toEqual([1, ['lobby']]);
  });

  test('bridging down neither adds nor removes points', () => {
    expect(slice(inside({ at: 'Office', points: 1 }), 'seize till').state.points).toBe(1);
  });

  test('a check holds one bridge', () => {
    expect(status(tick(inside({ at: 'Lobby' }), 'seize office'), 'seize barracks')).toBe('One bridge a check.');
  });

  test('all terminals are linked, whatever the map draws', () => {
    expect(status(inside({ nodes: networkWith('Till', { links: ['Vault'] }) }), 'seize lobby')).toBe('open');
  });

  test('level 5 needs a direct uplink, unless the terminal says otherwise', () => {
    const vault = (setting) => status(inside({ at: 'Office', ...setting }), 'seize vault');
    expect([{}, UPLINKED, { nodes: networkWith('Vault', { uplink: false }) }].map(vault)).toEqual([
      'It needs a direct uplink.',
      'open',
      'open',
    ]);
  });
});

describe('a secret terminal', () => {
  const secret = (name, at) => inside({ at, nodes: networkWith(name, { secret: true }) });
  const caption = (run, id) => run.view().nodes.find((node) => node.id === id).caption;

  test('shows its level only once it is held, and never its odds', () => {
    const run = secret('Lobby', 'Till');
    expect([caption(run, 'lobby'), run.offered('seize', 'lobby').odds]).toEqual(['Level unknown', 'unknown']);
    slice(run, 'seize lobby');
    expect([caption(run, 'lobby'), run.offered('search', 'lobby').odds]).toEqual(['Level 2', 'unknown']);
  });

  test('is found to be out of reach only by trying, and the work ticked for it is lost', () => {
    const run = slice(tick(secret('Office', 'Till'), 'seize office'), 'acquire plans');
    expect(run.said).toEqual([expect.stringContaining('out of reach')]);
    expect([run.state.points, run.state.done]).toEqual([0, []]);
  });

  test('is not commanded from above', () => {
    expect(status(secret('Till', 'Office'), 'acquire menu')).toContain('Seize this terminal');
  });

  test('does not give its level away by what hangs from it on the map', () => {
    const links = (level) =>
      inside({ nodes: [NETWORK[0], { name: 'Annex', level, secret: true }, NETWORK[2]] }).view().links;
    expect(links(2)).toEqual(links(4));
  });
});

describe('Intrusion Points', () => {
  const pointsAfter = (throws, houseRules = {}) =>
    slice(inside({ at: 'Office', houseRules }), 'search office', throws).state.points;

  test.each([
    ['a clean success', { good: 's', bad: 't' }, 0],
    ['a failure, however deep', { good: '-', bad: 'ff ff' }, 1],
    ['a success with 2 threat', { good: 's', bad: 'tt' }, 1],
    ['a success with 5 threat', { good: 's', bad: 'tt tt t' }, 2],
    ['a success whose threat is cancelled', { good: 's aa', bad: 'tt t' }, 0],
    ['a failure with 2 threat', { good: '-', bad: 'tt' }, 2],
  ])('come from failure and threat: %s', (_, throws, points) => {
    expect(pointsAfter(throws)).toBe(points);
  });

  test('under `per-symbol`, a failure adds its net failures, and at least 1', () => {
    const perSymbol = (bad) => pointsAfter({ good: 's', bad }, { failurePoints: 'per-symbol' });
    expect(['f', 'ff ff'].map(perSymbol)).toEqual([1, 3]);
  });

  test('each upgrades the difficulty once, with no cap', () => {
    expect([1, 3, 9].map((points) => against(inside({ at: 'Office', points }), 'search office'))).toEqual([
      'RPP',
      'RRR',
      'RRRRRR',
    ]);
  });
});

test("the GM's map and sheet say that a terminal is hidden", () => {
  const run = outside({ nodes: networkWith('Office', { hidden: true }) });
  expect(['office', 'lobby'].map((id) => facts(run, id)['Found by'])).toEqual(['a Search', undefined]);
});
