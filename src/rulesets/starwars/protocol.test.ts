import { describe, expect, test } from 'vitest';
import { ADA, against, BO, FAIL, inside, networkWith, outside, slice, status, tick } from './testing/runs.js';

const office = (setting = {}) => inside({ at: 'Office', ...setting });
const seen = (run) => JSON.stringify(run.view());

describe('the six actions', () => {
  test('Decrypt comes first, and opens the entry terminal and the map of the network', () => {
    const run = outside({ at: 'Office' });
    expect([status(run, 'acquire plans'), run.view().nodes.length]).toEqual([
      expect.stringContaining('Decrypt Office first'),
      1,
    ]);
    slice(run, 'decrypt office');
    expect([status(run, 'acquire plans'), run.view().nodes.length]).toEqual(['open', 5]);
  });

  test.each([
    ['file', 'cipher', 'acquire'],
    ['signal', 'channel', 'seize'],
  ])('an encrypted %s needs its own Decrypt', (_, target, action) => {
    const run = office();
    expect(status(run, `${action} ${target}`)).toContain('Decrypt it first');
    expect(status(slice(run, `decrypt ${target}`), `${action} ${target}`)).toBe('open');
  });

  test('only a Search shows a hidden file or terminal', () => {
    const run = office({ nodes: networkWith('Barracks', { hidden: true }) });
    expect(seen(run)).not.toMatch(/diary|barracks/i);
    slice(run, 'search office');
    expect([status(run, 'acquire diary'), status(run, 'seize barracks')]).toEqual(['open', 'open']);
  });

  test("the GM's map marks a file as hidden only until it is found", () => {
    const marks = (run) =>
      run
        .view('gm')
        .nodes.flatMap(({ assets }) => assets)
        .find(({ id }) => id === 'diary').facts;
    expect([marks(office()), marks(slice(office(), 'search office'))]).toEqual([[{ label: 'hidden' }], []]);
  });

  test('using a device takes a Seizure', () => {
    expect(slice(inside({ at: 'Lobby' }), 'seize door').said).toContain('Door is now open.');
  });

  test('Acquisition copies a file, which can then be read and is still there', () => {
    const run = office();
    expect(seen(run)).not.toContain('exhaust port');
    expect(seen(slice(run, 'acquire plans'))).toContain('exhaust port');
    expect(status(run, 'erase plans')).toBe('open');
  });

  test.each(['Plans', 'Office'])('Recording writes data in %s', (target) => {
    const run = office({ objectives: [{ do: 'record', target }] });
    expect(slice(run, `record ${target.toLowerCase()}`).state.done).toEqual([0]);
  });

  test('Erasure wipes a file for good', () => {
    const run = slice(office(), 'erase plans');
    expect([status(run, 'acquire plans'), status(run, 'record plans')]).toEqual(['absent', 'absent']);
  });

  test.each(['search office', 'decrypt cipher', 'seize door', 'acquire plans', 'record plans', 'erase plans'])(
    '"%s" does nothing without a successful check',
    (move) => {
      expect(slice(office(), move, FAIL).said).toEqual(['Ada raises the Intrusion Points to 1.']);
    },
  );

  test('steps that the job does not need are skipped, and disconnecting takes no check', () => {
    expect(slice(office(), 'acquire plans').act('disconnect').debrief).toMatchObject({ won: true, noticed: false });
  });

  test('each slicer makes one check a round, holds their own terminals, and adds to the same points', () => {
    const run = slice(outside({ hackers: [ADA, BO] }), 'decrypt till', { bad: 'tt' });
    expect([run.actor, run.state.round, against(run, 'decrypt till')]).toEqual(['bo', 1, 'R']);
    slice(run, 'decrypt till');
    expect([run.actor, run.state.round]).toEqual(['ada', 2]);
  });
});

describe('combining', () => {
  const THREE = ['erase plans', 'record plans', 'acquire plans'];
  const together = (run) => against(run, 'combined ticked');

  test("the author's example: Erasure is PPP, with Recording PPPP, and with Acquisition too RPPP", () => {
    const run = office();
    expect(THREE.map((move) => against(tick(run, move), 'erase plans'))).toEqual(['PPP', 'PPPP', 'RPPP']);
  });

  test('each tick lowers the odds of success and raises those of Intrusion, and unticking restores them', () => {
    const run = office();
    const odds = () => run.offered('erase', 'plans').odds;
    const [one, two, three] = THREE.map((move) => tick(run, move) && odds());
    expect([one, two, three].map(({ pool }) => pool.length)).toEqual([7, 8, 8]);
    for (const [fewer, more] of [
      [one, two],
      [two, three],
    ]) {
      expect(more.probability).toBeLessThan(fewer.probability);
      expect(more.risk.probability).toBeGreaterThan(fewer.risk.probability);
    }
    tick(run, 'acquire plans');
    expect(odds()).toEqual(two);
  });

  test('all succeed in one round, and a file is copied before it is wiped whatever the order of ticking', () => {
    const run = slice(tick(office(), ...THREE), 'combined ticked');
    expect([run.state.round, run.state.done, run.hacker.changes]).toEqual([3, [0], ['record/plans', 'erase/plans']]);
  });

  test('or none does, for one point', () => {
    expect(slice(tick(office(), ...THREE), 'combined ticked', FAIL).said).toEqual([
      'Ada raises the Intrusion Points to 1.',
    ]);
  });

  test('the check starts from the highest level involved', () => {
    expect(together(tick(office(), 'acquire menu', 'acquire plans'))).toBe('PPPP');
  });

  test('dice past five become upgrades', () => {
    expect(together(tick(inside({ at: 'Vault' }), 'acquire list', 'erase list'))).toBe('RPPPP');
  });

  test.each([
    ['Office', ['acquire plans', 'erase plans'], { 'Combining: Difficulty': 1 }],
    ['Office', THREE, { 'Combining: Difficulty': 1, 'Combining: upgrades': 1 }],
    ['Vault', ['acquire list', 'erase list'], { 'Combining: upgrades': 1 }],
  ])('at the %s, the roll for %j names what was really added', (at, steps, modifiers) => {
    expect(slice(tick(inside({ at }), ...steps), 'combined ticked').modifiers()).toEqual(modifiers);
  });

  test.each([
    ['difficulty', 'PPPPP'],
    ['setback', 'PPPSS'],
    ['upgrade', 'RRP'],
  ])('under `combining: %s`, three actions at level 3 are %s', (combining, dice) => {
    expect(together(tick(office({ houseRules: { combining } }), ...THREE))).toBe(dice);
  });

  test("the GM may pick each extra action's penalty, for this check only", () => {
    const run = tick(office(), ...THREE);
    expect(together(run.act('penalty', { target: 'record/plans/setback' }))).toBe('RPPS');
    expect(together(run.act('penalty', { target: 'acquire/plans/difficulty' }))).toBe('PPPPS');
    slice(run, 'combined ticked', FAIL).state.points = 0;
    expect(together(tick(run, ...THREE))).toBe('RPPP');
  });

  test("the GM's pick stays with its action when the ticks change", () => {
    const run = tick(office(), ...THREE).act('penalty', { target: 'acquire/plans/setback' });
    expect(together(tick(run, 'record plans'))).toBe('PPPS');
    expect(together(tick(run, 'acquire plans', 'search office', 'record plans'))).toBe('RPPP');
  });

  test.each([
    ['the first Decrypt', () => outside({ at: 'Office' }), 'decrypt office'],
    ['the bridge to its terminal', () => inside({ at: 'Lobby' }), 'seize office'],
  ])('a file can be taken in the same check as %s', (_, start, first) => {
    expect(slice(tick(start(), first), 'acquire plans').state.done).toEqual([0]);
  });

  test('ticking the first Decrypt lists the terminals within one bridge, and nothing on them', () => {
    const run = tick(outside(), 'decrypt till');
    expect([run.said, status(run, 'seize lobby'), status(run, 'seize till')]).toEqual([
      ['The directory of Till lists Lobby.'],
      'open',
      'absent',
    ]);
    expect(seen(run)).not.toMatch(/rota|barracks/i);
  });

  test.each([
    ['Lobby', 'hidden'],
    ['Lobby', 'secret'],
    ['Till', 'secret'],
  ])('it lists nothing where the %s is %s', (name, key) => {
    const run = tick(outside({ nodes: networkWith(name, { [key]: true }) }), 'decrypt till');
    expect([run.said, status(run, 'seize lobby')]).toEqual([[], 'absent']);
  });

  test('the first Decrypt can be combined with a bridge, which starts from that terminal', () => {
    const run = tick(outside({ at: 'Lobby' }), 'decrypt lobby');
    expect(against(run, 'seize barracks')).toBe('PPPPP');
    slice(run, 'seize barracks');
    expect([run.state.points, run.state.round, run.hacker.known.explored]).toEqual([2, 2, ['lobby', 'barracks']]);
    expect(status(run, 'acquire plans')).toBe('open');
  });

  test('a bridge that was ticked with the Decrypt goes when that is unticked, and both fail together', () => {
    const both = () => tick(outside(), 'decrypt till', 'seize lobby');
    expect(tick(both(), 'decrypt till').hacker.ticked).toEqual([]);
    expect(slice(both(), 'combined ticked', FAIL).hacker.known.explored).toEqual([]);
  });

  test('an encrypted file can be taken in the same check as its Decrypt', () => {
    expect(slice(tick(office(), 'decrypt cipher'), 'acquire cipher').hacker.known.read).toEqual(['cipher']);
  });

  test('a hidden file can be named with the Search for it only if it is an objective', () => {
    expect(status(tick(office(), 'search office'), 'acquire diary')).toBe('absent');
    const run = tick(office({ objectives: [{ do: 'acquire', target: 'Diary' }] }), 'search office');
    expect(slice(run, 'acquire diary').state.done).toEqual([0]);
  });

  test('unticking an action drops those that depend on it', () => {
    const run = tick(outside({ at: 'Office' }), 'decrypt office', 'acquire plans', 'decrypt office');
    expect(run.hacker.ticked).toEqual([]);
  });
});
