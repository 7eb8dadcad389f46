import { describe, expect, test } from 'vitest';
import { alarmed, breached, NEON, outside, rollLabels } from './testing/runs.js';

const PASS = [9, 2];

describe('a multi-action', () => {
  test.each([
    [2, -2],
    [3, -4],
  ])('of %i actions puts %i on each, and they all fit in one round', (actions, penalty) => {
    const run = breached().act('multi-action', { target: String(actions) });
    for (const breaker of ['counter', 'breakout', 'net-shield'].slice(0, actions)) {
      expect(run.state.round).toBe(2);
      expect(run.act(breaker, { faces: PASS }).modifiers()).toEqual({ 'Multi-action': penalty });
    }
    expect(run.state.round).toBe(3);
    expect(run.act('ice-pick', { faces: PASS }).modifiers()).toEqual({});
  });

  test('has at most three actions', () => {
    expect(() => breached().act('multi-action', { target: '4' })).toThrow('not on the list');
  });

  test('is declared first, and cannot be added to', () => {
    const run = breached().act('multi-action', { target: '2' }).act('counter', { faces: PASS });
    expect(() => run.act('multi-action', { target: '3' })).toThrow('not on the list');
  });

  test('neither counts nor penalizes a free action', () => {
    const run = outside({ hacker: { plugs: 'wireless' } }).act('multi-action', { target: '2' });
    expect(run.act('ping', { faces: [5, 2] }).modifiers()).toEqual({});
    run.act('identify', { target: 'lab', faces: PASS }).act('breach', { target: 'lab', faces: PASS });
    expect(run.state.round).toBe(2);
    expect(run.hacker.sessions).toHaveLength(1);
  });

  test('draws a search after each of its actions', () => {
    const run = alarmed().act('multi-action', { target: '2' });
    expect(rollLabels(run.act('breakout', { faces: [...PASS, 3] }))).toContain('Lab · Search');
    expect(rollLabels(run.act('net-shield', { faces: [...PASS, 3] }))).toContain('Lab · Search');
  });

  test('ends when a long task begins, and does not speed it up', () => {
    const run = breached({ objectives: [] })
      .act('multi-action', { target: '3' })
      .act('datamine', { target: 'lab', faces: PASS });
    expect(run.state.round).toBe(2 + 3);
  });
});

const hackers = [NEON, { ...NEON, name: 'Zed' }];

test('without Action Cards, the hackers act first, in the order of the scenario', () => {
  const run = outside({ hackers, network: { alarm: true } })
    .act('breach', { target: 'lab', faces: [...PASS, 5] })
    .act('wait');
  expect(run.state.order).toEqual(['neon', 'zed', 'lab']);
});

describe('under the house rule actionCards', () => {
  const houseRules = { actionCards: true };
  const dealt = (...faces) => outside({ houseRules, hackers }, { faces });
  const nextRound = (run, ...faces) => run.act('wait').act('wait', { faces });
  const bennies = (run) => run.state.hackers.map((hacker) => hacker.bennies);

  test.each([
    ['10S', 'JC'],
    ['KS', 'AC'],
    ['AS', 'joker'],
    ['7H', '7S'],
    ['7D', '7H'],
    ['7C', '7D'],
  ])('the higher card acts first: %s waits for %s', (lower, higher) => {
    expect(dealt(lower, higher).actor).toBe('zed');
    expect(dealt(higher, lower).actor).toBe('neon');
  });

  test('the cards come from one deck of 54, and stay out of it', () => {
    const run = dealt('2C', '3C');
    expect(run.state.deck).toHaveLength(52);
    expect(() => nextRound(run, '2C', '4C')).toThrow('2C');
  });

  test('the deck is reshuffled after a round with a Joker', () => {
    const run = nextRound(dealt('joker', '2C'), '2C', '3C');
    expect(run.state.deck).toHaveLength(52);
  });

  test('a deck too short for the round is reshuffled first, so that no card is dealt twice', () => {
    const run = dealt('2C', '3C');
    run.state.deck = ['joker'];
    nextRound(run, 'joker', '2C');
    expect(run.state.deck).toHaveLength(52);
  });

  test("a Joker adds 2 to its holder's Trait rolls, for that round only", () => {
    const run = dealt('joker', '2C');
    expect(run.act('breach', { target: 'lab', faces: PASS }).modifiers()).toEqual({ Joker: 2 });
    expect(run.act('breach', { target: 'lab', faces: [...PASS, 'AS', '2C'] }).modifiers()).toEqual({});
    expect(run.act('counter', { faces: PASS }).modifiers()).toEqual({});
  });

  test('a Joker adds 2 to damage too', () => {
    const run = outside({ houseRules, network: { sysop: 'Kim' } }, { faces: ['2C'] })
      .act('breach', { target: 'lab', faces: [...PASS, '3C'] })
      .act('ice-pick', { faces: [...PASS, 'joker'] })
      .act('strike', { target: 'lab/sysop', faces: [3, 2, 4, 3, '2C'] });
    expect(run.modifiers(1)).toEqual({ Joker: 2 });
    expect(run.said).toContain('Kim is down.');
  });

  test('each Joker that a hacker draws gives every player a Benny', () => {
    expect(bennies(dealt('joker', '2C'))).toEqual([1, 1]);
    expect(bennies(dealt('joker', 'joker'))).toEqual([2, 2]);
  });

  test('a Joker runs out with its round even if the GM then drops the house rule', () => {
    const run = dealt('joker', '2C');
    run.scenario.houseRules.actionCards = false;
    expect(nextRound(run).act('breach', { target: 'lab', faces: PASS }).modifiers()).toEqual({});
  });

  test('a network is dealt in once it can attack; its Joker helps its attack and damage, and gives no Benny', () => {
    const run = outside({ houseRules, network: { alarm: true } }, { faces: ['2C'] });
    run.act('breach', { target: 'lab', faces: [...PASS, 5, 'AS', 'joker', 2, 1, 1] });
    expect(rollLabels(run).slice(-2)).toEqual(['Lab · Attack', 'Lab · Attack, damage']);
    expect([run.modifiers(4), run.modifiers(5)]).toEqual([{ Joker: 2 }, { Joker: 2 }]);
    expect(bennies(run)).toEqual([0]);
  });
});
