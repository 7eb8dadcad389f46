import { describe, expect, test } from 'vitest';
import { breached, NEON } from './testing/runs.js';

const KEY = { name: 'Key', listed: true, password: 'Lab', tip: true };

/** Neon is inside Lab in round 2. Only Tally can reach the Desk, where its password is. */
function split({ key = KEY, ...setting } = {}) {
  return breached({
    nodes: [
      { name: 'Lab', entry: 'cabled', files: [{ name: 'Plans' }] },
      { name: 'Desk', entry: 'wireless', files: [key] },
    ],
    hackers: [NEON, { ...NEON, name: 'Tally', plugs: 'wireless' }],
    ...setting,
  }).act('wait');
}

describe('with a password that only a teammate can fetch, the autopilot', () => {
  test('waits for it until round 6, and then risks the roll', () => {
    const run = split();
    while (run.state.round < 6) run.act('wait');
    expect(run.advice('neon').action).toBe('wait');
    expect(run.act('wait').act('wait').advice('neon').action).toBe('datamine');
  });

  test.each([
    ['the briefing does not mention it', { key: { ...KEY, tip: false } }],
    ['time is short', { deadline: 7 }],
  ])('does not wait if %s', (_, setting) => {
    expect(split(setting).advice('neon').action).toBe('datamine');
  });
});
