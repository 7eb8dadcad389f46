import { describe, expect, test } from 'vitest';
import { breached, effects, NEON, onAir, outside, rollLabels } from './testing/runs.js';

const nodes = [
  { name: 'Lab', rating: 2, links: ['Vault'] },
  { name: 'Vault', rating: 3, files: [{ name: 'Plans' }] },
];

const insideBoth = () => breached({ nodes }).act('breach', { target: 'vault', faces: [6, 2] });
const names = (run) => run.view().nodes.map(({ name }) => name);

describe('with several networks', () => {
  test('a linked one is hidden until the hacker is inside its neighbor', () => {
    expect(names(outside({ nodes }))).toEqual(['Lab']);
    expect(names(breached({ nodes }))).toEqual(['Lab', 'Vault']);
  });

  test('each has its own Firewall to breach', () => {
    const run = breached({ nodes }).act('breach', { target: 'vault', faces: [5, 2] });
    expect(run.hacker.sessions).toHaveLength(1);
    expect(insideBoth().hacker.sessions).toHaveLength(2);
  });

  test('a linked one needs no Identify, and is reached by the same kind of plug', () => {
    const run = onAir({ nodes }).act('breach', { target: 'vault', faces: [6, 2] });
    expect(run.hacker.sessions.at(-1)).toEqual({ network: 'vault', plug: 'wireless' });
  });

  test('a linked one is out of reach again after a logout', () => {
    const run = insideBoth().act('secure-logout', { faces: [9, 2] });
    expect(() => run.act('breach', { target: 'vault' })).toThrow('a network that links to it');
  });

  test('each has its own alarm, and only the active one searches', () => {
    const run = insideBoth().act('datamine', { target: 'lab', faces: [2, 3] });
    expect(run.state.alarms).toEqual(['lab']);
    run.act('backdoor', { target: 'vault', faces: [7, 2, 3] });
    expect(run.modifiers()).toEqual({ Alarm: -2 });
    expect(rollLabels(run)).toEqual(['Neon · Backdoor Vault', 'Lab · Search']);
  });

  test('two alarms give the worse penalty, not the sum, and both search', () => {
    const run = insideBoth()
      .act('datamine', { target: 'lab', faces: [2, 3] })
      .act('datamine', { target: 'vault', faces: [2, 3, 3] })
      .act('breakout', { faces: [9, 2, 3, 2, 3] });
    expect(run.modifiers()).toEqual({ Alarm: -4 });
    expect(rollLabels(run).slice(1)).toEqual(['Lab · Search', 'Vault · Search']);
  });

  test('a failed IC-Breaker trips the one entered last', () => {
    expect(insideBoth().act('counter', { faces: [2, 3] }).state.alarms).toEqual(['vault']);
  });

  test('one Secure Logout leaves them all, at the penalty of the strongest', () => {
    const run = insideBoth().act('secure-logout', { faces: [9, 2] });
    expect(run.modifiers()).toEqual({ 'Rating 3 security': -4 });
    expect(run.hacker.sessions).toEqual([]);
  });

  test('the ways in are the first and any without links, unless an entry says otherwise', () => {
    const more = [...nodes, { name: 'Kiosk' }, { name: 'Mast', entry: 'wireless', links: ['Vault'] }];
    const entries = outside({ nodes: more }).scenario.nodes.map(({ entry }) => entry);
    expect(entries).toEqual(['both', 'none', 'both', 'wireless']);
  });
});

test("one hacker's failure activates security for a teammate too", () => {
  const run = outside({ hackers: [NEON, { ...NEON, name: 'Zed' }] })
    .act('breach', { target: 'lab', faces: [5, 2] })
    .act('breach', { target: 'lab', faces: [5, 2] })
    .act('datamine', { target: 'lab', faces: [2, 3] })
    .act('breakout', { faces: [7, 2, 3] });
  expect(run.modifiers()).toEqual({ Alarm: -2 });
  expect(rollLabels(run)).toEqual(['Zed · Breakout', 'Lab · Search']);
});

describe('a secret network', () => {
  const network = { secret: true, rating: 3 };

  test('shows the player no Rating and no odds, and shows the GM both', () => {
    const run = outside({ network });
    expect(run.view().nodes[0]).toMatchObject({ caption: 'Security unknown', facts: [] });
    expect(run.offered('breach', 'lab').odds).toBe('unknown');
    expect(run.view('gm').nodes[0].caption).toBe('Security 3');
    expect(run.view('gm').actions[0].odds.probability).toBeCloseTo(1 - (5 / 8) * (5 / 6));
  });

  test('does not give its Rating away through the length of a task', () => {
    const run = alarmedInSecret();
    expect(run.offered('datamine', 'lab').cost).toBe('Research · several rounds → finds its files');
    run.act('datamine', { target: 'lab', faces: [9, 2, 5, 2] });
    expect(effects(run).Busy).toBe('datamining Lab');
  });

  function alarmedInSecret() {
    return breached({ network }).act('counter', { faces: [2, 3] });
  }
});
