import { describe, expect, test } from 'vitest';
import { alarmed, breached, hunted, outside, sides } from './testing/runs.js';

describe.each([
  { rating: 1, penalty: 0, firewall: 4, dice: [4], bonus: 0 },
  { rating: 2, penalty: -2, firewall: 5, dice: [6], bonus: 0 },
  { rating: 3, penalty: -4, firewall: 6, dice: [8, 6], bonus: 0 },
  { rating: 4, penalty: -6, firewall: 7, dice: [8, 6], bonus: 1 },
  { rating: 5, penalty: -8, firewall: 8, dice: [10, 6], bonus: 0 },
])('Security Rating $rating', ({ rating, penalty, firewall, dice, bonus }) => {
  const network = { rating };
  const searched = () => alarmed({ network }).act('datamine', { target: 'lab', faces: [2, 3, ...dice.map(() => 2)] });

  test(`has Firewall ${firewall}`, () => {
    const sessions = (face) =>
      outside({ network, hacker: { skills: { hacking: 'd12' } } }).act('breach', { target: 'lab', faces: [face, 2] })
        .hacker.sessions;
    expect(sessions(firewall)).toHaveLength(1);
    expect(sessions(firewall - 1)).toHaveLength(0);
  });

  test(`gives a penalty of ${penalty} once it is active`, () => {
    expect(searched().modifiers().Alarm ?? 0).toBe(penalty);
  });

  test(`searches with d${dice[0]}${bonus ? `+${bonus}` : ''}, ${dice[1] ? 'and a' : 'and no'} Wild Die`, () => {
    const run = searched();
    expect(sides(run, 1)).toEqual(dice);
    expect(run.modifiers(1).Notice ?? 0).toBe(bonus);
  });

  test(`takes ${1 + rating} rounds to datamine, counting the round of the roll`, () => {
    const run = breached({ network, objectives: [] }).act('datamine', { target: 'lab', faces: [5, 2] });
    expect(run.state.round).toBe(2 + 1 + rating);
  });
});

describe.each([
  { rating: 2, attack: [5], dice: [6], damage: 4, lethal: false },
  { rating: 3, attack: [5, 2], dice: [8, 6], damage: 6, lethal: false },
  { rating: 4, attack: [3, 2], dice: [8, 6], damage: 8, lethal: true },
  { rating: 5, attack: [5, 2], dice: [10, 6], damage: 10, lethal: true },
])('an attack at Security Rating $rating', ({ rating, attack, dice, damage, lethal }) => {
  test(`uses the same dice as its search, and deals 2d${damage}`, () => {
    const run = hunted({ network: { rating } }).act('wait', { faces: [...attack, 1, 1] });
    expect([sides(run, 0), sides(run, 1)]).toEqual([dice, [damage, damage]]);
  });

  test(`is ${lethal ? 'lethal' : 'non-lethal'}`, () => {
    const run = hunted({ network: { rating } }).act('wait', { faces: [...attack, 21, 1, ...(lethal ? [1, 1] : [])] });
    expect(run.debrief.reason).toBe(lethal ? 'Neon was killed.' : 'Neon was knocked out.');
  });
});

test('Security Rating 1 never attacks', () => {
  const run = hunted({ network: { rating: 1 } }).act('wait');
  expect(run.hacker.traces).toMatchObject([{ level: 'exact' }]);
  expect(run.rolls).toEqual([]);
});

test("a network's own Firewall replaces that of its Rating", () => {
  const run = outside({ network: { firewall: 10 } }).act('breach', { target: 'lab', faces: [9, 2] });
  expect(run.hacker.sessions).toEqual([]);
});

test.each([0, 6])('there is no Security Rating %i', (rating) => {
  expect(() => outside({ network: { rating } })).toThrow('"rating"');
});
