import { describe, expect, test } from 'vitest';
import {
  ADA,
  access,
  armed,
  by,
  dice,
  effects,
  facts,
  fixed,
  hunted,
  inside,
  kit,
  MISS,
  outside,
  penetrate,
  SAM,
  sheet,
  UNTRACED,
  wait,
} from './testing/runs.js';

const programs = ({ software }) => software.map(({ kind, complexity }) => `${kind} ${complexity}`);

describe('systems', () => {
  test.each([
    ['small-business', 5, 8, 'Dedicated', 13, []],
    ['local', 6, 10, 'Dedicated', 16, ['anti-software']],
    ['corporate', 7, 10, 'Non-Volitional', 17, ['anti-software']],
    ['megacorp', 8, 12, 'Non-Volitional', 20, ['anti-software', 'anti-system']],
    ['no-such-system', 10, 16, 'Volitional', 26, ['anti-software', 'anti-system', 'zap']],
  ])('%s is Complexity %i, with an IQ %i %s AI at skill %i, armed with %j', (type, complexity, iq, ai, skill, arms) => {
    const run = outside({ system: { type } });
    const shown = Object.entries(facts(run)).map(([label, value]) =>
      `${label} ${value}`.toLowerCase().replace('non ', 'non-'),
    );
    expect(shown).toEqual(
      expect.arrayContaining([
        `complexity ${complexity}`,
        `${ai} ai iq ${iq}`.toLowerCase(),
        `caption defense ${skill}`,
      ]),
    );
    const stock = ['counter-intrusion', 'defensive', ...arms].map((kind) => `${kind} ${complexity}`);
    expect(programs(run.scenario.nodes[0])).toEqual(stock);
  });

  test('an AI has Computer Operation at its IQ, unless it is given another level', () => {
    expect(facts(outside({ system: { iq: 13, complexity: 9 } })).caption).toBe('Defense 22');
    expect(facts(outside({ system: { operation: 15 } })).caption).toBe('Defense 21');
  });

  test('stock software fills only the kinds that a system lacks, and can be turned off', () => {
    const software = [{ kind: 'defensive', complexity: 2 }];
    const loaded = (system) => programs(outside({ system }).scenario.nodes[0]);
    expect(loaded({ software })).toEqual(['defensive 2', 'counter-intrusion 6', 'anti-software 6']);
    expect(loaded({ software, stockSoftware: false })).toEqual(['defensive 2']);
  });

  test('a system with no Defensive software resists with bare skill', () => {
    expect(access(penetrate(outside({ system: { stockSoftware: false } }), dice(13, 10)))).toBe('limited');
  });

  test('a sysop with no Computer Operation has it at IQ−4', () => {
    expect(facts(outside({ system: { sysop: { name: 'Sam', iq: 13 } } }))["Sam's Operation"]).toBe('9');
  });

  test('a sysop is built like a hacker, or from a bare name', () => {
    expect(facts(outside({ system: { sysop: SAM } }))).toMatchObject({
      "Sam's Initiative": '11.5',
      "Sam's Defensive": '6',
    });
    expect(facts(outside({ system: { sysop: 'Sam' } }))["Sam's Operation"]).toBe('14');
  });
});

describe('decks and programs', () => {
  test("a deck's IQ is its Complexity + 3, unless it is given", () => {
    const iq = (deck) => outside({ hacker: { deck } }).scenario.hackers[0].deck.iq;
    expect([{ complexity: 4 }, { complexity: 4, iq: 9 }].map(iq)).toEqual([7, 9]);
  });

  test('a program goes by its own name, on the sheet with its price and on the roll', () => {
    const run = inside({ hacker: { software: [{ name: 'Latchkey', kind: 'intrusion', complexity: 6 }] } });
    expect(run.modifiers()).toEqual({ Latchkey: 6 });
    expect(sheet(run).Latchkey).toBe('Intrusion 6, $6,000');
  });

  test('an Offensive program makes only its own kind of attack', () => {
    const run = inside({ hacker: { software: kit({ kind: 'anti-system', complexity: 3 }) } });
    expect(run.offered('anti-system', 'lab')).toBeDefined();
    expect(run.offered('anti-software', 'lab')).toBeUndefined();
  });

  test('Black ICE is marked as such', () => {
    expect(facts(outside({ system: armed({ kind: 'wipe', complexity: 3 }) })).Wipe).toBe('3, Black ICE');
  });
});

describe('utilities', () => {
  const utility = (more) => ({ kind: 'utility', skill: 'piloting', complexity: 3, ...more });
  const withUtility = (more, hacker) => sheet(outside({ hacker: { software: kit(utility(more)), ...hacker } }));

  test('1, 2, 4 and 8 points buy an Easy skill at IQ to IQ+3, and each further 4 points one more', () => {
    const levels = [1, 2, 3, 4, 5, 6].map((complexity) => withUtility({ complexity, difficulty: 'easy' }).Piloting);
    expect(levels).toEqual(['12', '13', '14', '15', '17', '18']);
  });

  test('Average, Hard and Very Hard skills are 1, 2 and 3 lower', () => {
    const levels = ['average', 'hard', 'very-hard'].map((difficulty) => withUtility({ difficulty }).Piloting);
    expect(levels).toEqual(['13', '12', '11']);
  });

  test('Computer Operation is Easy, and Computer Hacking Very Hard', () => {
    expect(withUtility({ skill: 'Computer Operation' }).Operation).toBe('14');
    expect(withUtility({ skill: 'Computer Hacking' }, { skills: {} }).Hacking).toBe('11');
  });

  test('a utility can rest on DX', () => {
    expect(withUtility({ attribute: 'dx' }, { dx: 9 }).Piloting).toBe('10');
  });

  test("the better of a utility's level and one's own counts", () => {
    const level = (hacking) => withUtility({ skill: 'hacking' }, { skills: { hacking } }).Hacking;
    expect([10, 15].map(level)).toEqual(['11', '15']);
  });

  test('an AI can run one too', () => {
    expect(facts(outside({ system: { software: [utility({ skill: 'operation' })] } })).Operation).toBe('12');
  });

  test('without one or any points in it, Operation defaults to IQ−4', () => {
    expect(sheet(outside({ hacker: ADA })).Operation).toBe('8');
  });
});

describe('obsolescence', () => {
  const intrusion = (released) => ({ software: [{ kind: 'intrusion', complexity: 6, released }] });
  const guard = (released, kind = 'defensive') => ({ software: [{ kind, complexity: 6, released }] });
  const penalties = (setting) => {
    const run = penetrate(outside(setting), dice(7, 16));
    return [0, 1].map((place) => run.modifiers(place)['Older software'] ?? 0);
  };

  test("the older program takes the table's penalty, whichever side has it", () => {
    expect(penalties({ hacker: intrusion('2095-08') })).toEqual([-5, 0]);
    expect(penalties({ system: guard('2095-10') })).toEqual([0, -2]);
  });

  test('what counts is the gap between the two, in whole months, and not their age', () => {
    expect(penalties({ hacker: intrusion('2093-01-15'), system: guard('2093-04-14') })).toEqual([-2, 0]);
  });

  test('a program that meets no program takes no penalty', () => {
    expect(penalties({ hacker: intrusion('2090-01'), system: { stockSoftware: false } })).toEqual([0, 0]);
  });

  test('the house rule makes it −1 a month, or nothing', () => {
    expect(penalties({ hacker: intrusion('2095-08'), houseRules: { obsolescence: 'linear' } })).toEqual([-4, 0]);
    expect(penalties({ hacker: intrusion('2090-01'), houseRules: { obsolescence: 'off' } })).toEqual([0, 0]);
  });

  test('a program nine months behind still rolls', () => {
    expect(penalties({ system: guard('2095-03') })).toEqual([0, -18]);
  });

  test.each(['table', 'linear'])(
    'under "%s", Intrusion ten months behind is recognized and traced with no roll',
    (obsolescence) => {
      const run = penetrate(outside({ hacker: intrusion('2095-02'), houseRules: { obsolescence } }));
      expect(effects(run)).toMatchObject({ Spotted: 'Lab', Located: '5 turns left' });
    },
  );

  test('a defense ten months behind loses as if by 5, with no roll', () => {
    expect(access(penetrate(outside({ system: guard('2095-02') })))).toBe('full');
    const software = [kit()[0], { kind: 'defensive', complexity: 6, released: '2095-02' }];
    expect(effects(wait(hunted({ hacker: { software } }))).Intrusion).toBe('0 of 6');
  });

  test('an attack or a trace ten months behind fails with no roll', () => {
    expect(effects(wait(hunted({ system: guard('2095-02', 'anti-software') }))).Intrusion).toBeUndefined();
    expect(effects(wait(fixed({ system: guard('2095-02', 'counter-intrusion') }))).Located).toBeUndefined();
  });

  test('of two programs of a kind, the one that does better against new software is used', () => {
    const software = [
      { name: 'Old', kind: 'intrusion', complexity: 6, released: '2095-08' },
      { name: 'New', kind: 'intrusion', complexity: 3 },
    ];
    expect(penetrate(outside({ hacker: { software } }), by(3, 3)).modifiers()).toEqual({ New: 3 });
  });
});

test('a standing modifier applies to the rolls that it names', () => {
  const modifiers = ['trace', 'defend'].map((action) => ({ label: action, value: 1, actions: [action] }));
  expect(wait(fixed({ hacker: { modifiers } }), UNTRACED).modifiers()).toEqual({ Intrusion: 6, trace: 1 });
  const located = wait(fixed({ hacker: { modifiers } }), by(-2));
  expect(wait(located, MISS).modifiers(1)).toEqual({ Defensive: 6, defend: 1 });
});
