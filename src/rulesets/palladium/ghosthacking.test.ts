import { describe, expect, test } from 'vitest';
import { act, carrying, FAIL, inside, outside, SKILLS, total } from './testing/runs.js';

/** Ada has I.Q. 18 and Interface 8, for 26. Kit has I.Q. 10 and M.E. 10, for 20, and the stock Cool. */
function setting({ victim = {}, hacker = {}, links = ['Lab'] } = {}) {
  return {
    beyond: [{ name: 'Kit', victim, links, files: [{ name: 'Childhood' }] }],
    hacker: {
      iq: 18,
      onSite: true,
      skills: { ...SKILLS, cyberjacking: 89 },
      ...carrying({ kind: 'ghosthack' }),
      ...hacker,
    },
    objectives: [{ do: 'memories', target: 'Kit' }],
  };
}

const DIVE = { victim: { route: 'ghostdive' }, links: [] };
const crack = (run, ...faces) => act(run, 'ghost-key', 'kit', faces);
const inMind = (given) => crack(inside(setting(given)), 10, 1);

describe('the ghost key', () => {
  test('of a connected victim is reached through the network', () => {
    expect(outside(setting()).offered('ghost-key', 'kit')).toBeUndefined();
    expect(inside(setting()).offered('ghost-key', 'kit').cost).toContain('over the network');
  });

  test('is out of reach of a ghostdive by someone who is not there', () => {
    const run = outside(setting({ ...DIVE, hacker: { onSite: false } }));
    expect(run.offered('ghost-key', 'kit').closed).toContain('in person');
  });

  test('does not keep a ghostdive going for someone who has left the site', () => {
    const beyond = [...setting(DIVE).beyond, { name: 'Implant', links: ['Kit'] }];
    const run = crack(outside({ ...setting(DIVE), beyond }), 10, 1);
    const moves = ['memories kit', 'download childhood', 'search kit', 'enter implant'];
    const reasons = () => moves.map((move) => run.offered(...move.split(' ')).closed);
    expect(reasons()).toEqual(moves.map(() => undefined));
    run.scenario.hackers[0].onSite = false;
    expect(reasons()).toEqual(moves.map(() => expect.stringContaining('in person')));
  });

  test('is reached directly in a ghostdive', () => {
    expect(crack(outside(setting(DIVE)), 10, 1).said).toContain('Ada enters the mind of Kit.');
  });

  test.each([
    ['over the network', {}],
    ['in a ghostdive', DIVE],
  ])('%s, it needs the software, and comes before any tampering', (_, route) => {
    const run = inside(setting({ ...route, hacker: carrying() }));
    expect(run.offered('ghost-key', 'kit').closed).toContain('software');
    expect([run.offered('enter', 'kit'), run.offered('memories', 'kit')]).toEqual([undefined, undefined]);
  });

  test('is I.Q. + Interface against I.Q. + M.E., and Interface is a tenth of Cyberjacking, rounded down', () => {
    const run = inMind();
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([
      { 'I.Q.': 18, Interface: 8 },
      { 'I.Q.': 10, 'M.E.': 10 },
    ]);
  });

  test("uses the sheet's Interface, if it has one", () => {
    expect(inMind({ hacker: { interface: 3 } }).modifiers().Interface).toBe(3);
  });

  test.each([
    [undefined, 6, 'kit'],
    [undefined, 7, 'lab'],
    [8, 3, 'kit'],
    [8, 4, 'lab'],
  ])("has to be won by the victim's Cool, 5 unless given: Cool %s, 5 against %i", (cool, face, at) => {
    expect(crack(inside(setting({ victim: { cool } })), 5, face).hacker.at).toBe(at);
  });

  test.each([
    [79, 80, 'Only the most skilled can try: it takes 80% in Cyberjacking.'],
    [80, 80, undefined],
    [60, undefined, undefined],
  ])(
    'is only for the most skilled: Cyberjacking %i, with a house rule of %s',
    (cyberjacking, ghosthackingSkill, why) => {
      const given = setting({ hacker: { skills: { ...SKILLS, cyberjacking } } });
      expect(inside({ ...given, houseRules: { ghosthackingSkill } }).offered('ghost-key', 'kit').closed).toBe(why);
    },
  );

  test('that holds is felt by a wary victim', () => {
    expect(crack(inside(setting({ victim: { wary: true } })), 1, 10).act('jack-out').debrief.noticed).toBe(true);
  });

  test('can be tried once a day, and a failure goes unnoticed', () => {
    const run = crack(inside(setting()), 1, 10);
    expect(run.offered('ghost-key', 'kit').closed).toContain('today');
    expect([total(run), run.hacker.noticed]).toEqual([0, false]);
  });
});

describe('tampering', () => {
  test.each([
    ['obedience', 25, 'Kit will obey.'],
    ['personality', 30, 'Kit has a new personality.'],
    ['memories', 35, 'Kit has new memories.'],
  ])('%s is I.Q. + Interface + 1D10 against %i, and is permanent', (change, difficulty, result) => {
    const run = inMind({ hacker: { iq: difficulty - 13 } });
    expect(act(run, change, 'kit', 4).said).toEqual([]);
    expect(act(run, change, 'kit', 5).said).toContain(result);
    expect(run.offered(change, 'kit')).toBeUndefined();
    expect(run.act('jack-out').debrief.notes).toEqual([result]);
  });

  test('someone who obeys takes orders, and the GM says what comes of each', () => {
    const run = inMind();
    expect(run.offered('command', 'kit')).toBeUndefined();
    act(run, 'obedience', 'kit', 2).act('command', { target: 'kit', choices: ['hacking-20'] });
    expect(run.said).toEqual(['Ada gives Kit an order.', 'Kit gives Ada +20% on the next Hacking roll.']);
  });

  test('the GM can set the difficulty, and make it the objective', () => {
    expect(act(inMind({ victim: { memories: 28 } }), 'memories', 'kit', 2).act('jack-out').debrief.won).toBe(true);
  });

  test('a change from an earlier run can be made afresh, if the job calls for it', () => {
    const run = inMind({ victim: { memories: 28 } });
    run.state.ghosts.push({ victim: 'kit', change: 'memories' });
    const { won, notes } = act(run, 'memories', 'kit', 2).act('jack-out').debrief;
    expect([won, notes]).toEqual([true, ['Kit has new memories.']]);
  });

  test('a natural 1 does permanent brain damage, whatever the total, and ends all tampering', () => {
    const run = act(inMind(), 'obedience', 'kit', 1);
    expect(run.said).toEqual(['Kit has permanent brain damage.']);
    expect(run.offered('memories', 'kit').closed).toBeDefined();
  });

  test("a victim's files are memories, with no color and no Security Total", () => {
    const run = act(inMind(), 'download', 'childhood', FAIL);
    expect([run.modifiers(), total(run)]).toEqual([{ Decryption: 10 }, 0]);
  });
});
