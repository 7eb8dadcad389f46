import { describe, expect, test } from 'vitest';
import { AMENDMENTS } from './amendments.js';
import { aim, cast, fight, HIT, running } from './decking/testing/fights.js';
import { savage } from './index.js';
import { alarmed, breached, hunted, outside, sides } from './testing/runs.js';

const having = (entry, rating) => ({ catalog: { networks: [entry] }, network: { rating } });

describe('a network from the catalog', () => {
  const entry = {
    name: 'Snare',
    rating: 1,
    firewall: 9,
    penalty: -3,
    securityDie: 'd12',
    attack: '2d12',
    lethal: true,
  };
  const snare = having(entry, 'Snare');

  test('has its own Firewall, in play and in the odds', () => {
    const odds = (setting) => outside(setting).offered('breach', 'lab').odds;
    expect(odds(snare)).toEqual(odds({ network: { firewall: 9 } }));
    expect(outside(snare).act('breach', { target: 'lab', faces: [7, 2] }).hacker.sessions).toEqual([]);
  });

  test('penalizes and searches with its own numbers, and shows them', () => {
    const run = alarmed(snare).act('counter', { faces: [7, 2, 1] });
    expect([run.modifiers(), sides(run, 1)]).toEqual([{ Alarm: -3 }, [12]]);
    expect(run.view().nodes[0].facts.map(({ value }) => value)).toEqual(['9', '−3', 'd12', '2d12 lethal']);
  });

  test('attacks with its own damage, though its Rating has none', () => {
    const run = alarmed(snare)
      .act('counter', { faces: [7, 2, 5] })
      .act('wait', { faces: [5, 21, 1, 1, 1] });
    expect([sides(run, 1), run.debrief.reason]).toEqual([[12, 12], 'Neon was killed.']);
  });
});

describe("an entry named by a Rating's number", () => {
  test('changes that row for every network of the Rating, and no other', () => {
    const logOut = (rating) =>
      breached(having({ name: '2', penalty: -1 }, rating)).act('secure-logout', { faces: [5, 2] });
    expect([logOut(2).modifiers(), logOut(3).modifiers()]).toEqual([
      { 'Rating 2 security': -1 },
      { 'Rating 3 security': -4 },
    ]);
  });

  test('changes the odds of a Standard Logout with its Wild Die', () => {
    const unnoticed = (wildDie) => breached(having({ name: '2', wildDie }, 2)).offered('logout').odds.exact;
    expect([unnoticed(false), unnoticed(true)]).toEqual(['1/2', '1/4']);
  });

  test('can take the attack away', () => {
    expect(hunted(having({ name: '2', attack: 'none' }, 2)).act('wait').rolls).toEqual([]);
  });
});

test('one Secure Logout takes the worst penalty, whichever network has the higher Rating', () => {
  const nodes = [
    { name: 'Lab', rating: 1, penalty: -5, links: ['Vault'] },
    { name: 'Vault', rating: 3 },
  ];
  const run = breached({ nodes, objectives: [] }).act('breach', { target: 'vault', faces: [9, 2] });
  expect(run.act('secure-logout', { faces: [5, 2] }).modifiers()).toEqual({ 'Rating 1 security': -5 });
});

describe('a target', () => {
  const HOUND = { name: 'Hound', kind: 'drone', firewall: 9 };
  const kennel = (entry, target) => fight({ catalog: { targets: [entry] }, targets: [target] });

  test('from the catalog takes its name and its Firewall, in play and in the odds', () => {
    const odds = (run) => aim(run, 'entangle').offered('cast', 'hound').odds;
    expect(odds(kennel(HOUND, { kind: 'Hound' }))).toEqual(odds(fight({ targets: [HOUND] })));
    expect(running(cast(kennel(HOUND, { kind: 'Hound' }), 'entangle', 'hound', HIT), 'hound')).toEqual([]);
  });

  test('of a stock kind is changed by an entry of that name', () => {
    const hit = (firewall) => cast(kennel({ name: 'drone', firewall }, { name: 'Gnat' }), 'entangle', 'gnat', HIT);
    expect([running(hit(5), 'gnat'), running(hit(6), 'gnat')]).toEqual([['entangle'], []]);
  });

  test("is offered by the GM's form, which keeps what the entry says", () => {
    const run = kennel({ name: 'Monk', kind: 'person', unplugged: true }, { name: 'Gnat' });
    const form = AMENDMENTS.find(({ id }) => id === 'target');
    expect(form.fields(run)[1].options.at(-1).id).toBe('Monk');
    const { targets } = savage.scenarioSchema.parse(form.amend(run.scenario, { kind: 'Monk', unplugged: 'no' }));
    expect(targets[1]).toMatchObject({ name: 'Monk', kind: 'person', unplugged: true });
  });
});
