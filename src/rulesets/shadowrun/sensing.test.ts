import { describe, expect, test } from 'vitest';
import { logOf } from '../../run/history.js';
import { applyCommand } from '../../table/commands.js';
import {
  ADA,
  act,
  browsed,
  effects,
  facing,
  HOUND,
  hits,
  IC,
  icPass,
  inside,
  live,
  logText,
  outside,
  passes,
  sums,
  targets,
  versus,
} from './testing/runs.js';

const scan = (run, ...faces) => act(run, 'scan', undefined, ...faces);
const guarded = (setting) => inside({ host: { ic: [HOUND] }, ...setting });
const seen = (run, seat) => JSON.stringify(run.view(seat));
const analyze = (run, target, faces, ...choices) => run.act('analyze', { target, faces: faces.flat(), choices });

describe('Scan', () => {
  const example = () => {
    const ic = [3, 5, 8].map((evasion, place) => ({ name: ['Ant', 'Bee', 'Cat'][place], evasion }));
    return scan(inside({ host: { ic } }), [2, 3, 4, 6, 8]);
  };
  const successes = (run) => run.hacker.contacts.map((contact) => contact.successes);

  test("the author's example: 2, 3, 4, 6, 8 against Evasion 3, 5 and 8 gives full view, presence and suspicion", () => {
    const run = example();
    expect(sums(run)).toEqual(['Sensors 5: 5 dice against 3, 5, 8']);
    expect(effects(run)).toEqual({ Ant: '0/10, still looking', Bee: '0/10', 'Unknown icon': true });
  });

  test('and then one more success is needed on the second, and two on the third', () => {
    const run = scan(example(), [1, 1, 1, 1, 8]);
    expect(successes(run)).toEqual([3, 3, 2]);
    expect(successes(scan(run, [1, 1, 1, 1, 8]))).toEqual([3, 3, 3]);
  });

  test('is a complex action', () => {
    expect(inside().offered('scan').cost).toMatch(/^full move/);
  });

  test('a third success shows whom the icon is after', () => {
    expect(effects(scan(facing(), hits(1, 5))).Hound).toContain('locked on to Ada');
  });

  test('attacking or analyzing an icon takes two successes', () => {
    const run = scan(guarded(), hits(1, 5));
    const closed = () => [run.offered('attack', 'contact-1/blade').closed, run.offered('analyze', 'contact-1').closed];
    expect(closed()).toEqual(Array(2).fill(expect.stringContaining('no lock')));
    scan(run, hits(1, 5));
    expect(closed()).toEqual([undefined, undefined]);
  });

  test('a typed 6 stands as 6', () => {
    const host = { known: 'all', deception: 30, subsystems: { access: 6 } };
    const asked = applyCommand(live({ host }, ['ada']), { type: 'act', action: 'deception', target: 'lab' });
    const run = applyCommand(asked, { type: 'roll', faces: '6 6 5 1 1 1 1 1 1 8' });
    const { roll } = logOf(run.history, 'hacker:ada').find((line) => line.roll?.typed);
    expect(roll.dice.map(({ face }) => face)).toEqual([6, 6, 5, 1, 1, 1, 1, 1, 1, 8]);
    expect(roll.verdict).toBe('3 successes');
  });
});

describe('Analyze', () => {
  test("reveals one fact a net success, of the player's choice", () => {
    const run = analyze(inside(), 'lab', versus(3, 5, 1), 'files', 'security');
    expect(run.said.slice(-2)).toEqual(['Ada learns the Files of Lab: 8.', 'Ada learns the Security of Lab: Green 4.']);
    expect(run.view().nodes[0].facts.map(({ label }) => label)).toEqual(['Security', 'Files', 'Reached by']);
  });

  test("gives a datastore's size and encryption", () => {
    expect(analyze(browsed(), 'vault', versus(2, 5)).said).toEqual([
      'Ada learns the Size of Vault: 70 Mp.',
      'Ada learns the Encryption of Vault: 3.',
    ]);
  });

  test("gives a file's encryption, what an Edit would make of a device, and the GM's own facts", () => {
    const files = [{ name: 'Plans', encryption: 5, facts: [{ label: 'Author', value: 'Dr. Ito' }] }];
    const run = browsed({ host: { files } });
    expect(seen(run)).not.toContain('Dr. Ito');
    expect(analyze(run, 'plans', versus(1, 5), 'fact-1').said).toEqual(['Ada learns the Author of Plans: Dr. Ito.']);
    expect(seen(run)).toContain('Dr. Ito');
    expect(analyze(run, 'plans', versus(1, 5)).said).toEqual(['Ada learns the Encryption of Plans: 5.']);
    expect(analyze(run, 'camera', versus(1, 5), 'edit').said).toEqual([
      'Ada learns the Edited state of Camera: looped.',
    ]);
  });

  test('reaches a file or device only from inside its host, and once it is found', () => {
    const run = act(outside(), 'deception', 'lab', versus(1, 6));
    run.hacker.known.assets.push('vault');
    expect([targets(run, 'analyze'), targets(inside(), 'analyze')]).toEqual([['lab'], ['lab']]);
  });

  test('on an Active Icon is Computer against its Evasion, resisted by its Computer against Sensors, even for a validated user', () => {
    const run = facing();
    run.hacker.validated.push('lab');
    analyze(run, 'contact-1', [hits(2, 5), hits(1, 3)], 'programs');
    expect(sums(run)).toEqual(['Computer 5: 5 dice against 5', 'Computer 3: 3 dice against 5']);
    expect(run.said).toEqual(['Ada learns the Programs of Hound: Moderate Attack 7.']);
  });
});

describe('what is hidden', () => {
  test('an unscanned icon changes nothing in the view, target lists included', () => {
    expect(seen(guarded())).toBe(seen(inside()));
    expect(seen(guarded(), 'crew')).toBe(seen(inside(), 'crew'));
  });

  test('a Scan that misses it reads as one of an empty host', () => {
    expect(scan(guarded(), hits(0, 5)).said).toEqual(scan(inside(), hits(0, 5)).said);
  });

  test.each([
    ['attack', 'contact-1/blade'],
    ['analyze', IC],
    ['download', 'plans'],
    ['download', 'no-such-file'],
  ])('%s on the unseen %s is refused like a target that does not exist', (action, target) => {
    expect(() => act(guarded(), action, target)).toThrow('That action is not on the list now.');
  });

  test('a suspected icon has no name', () => {
    expect(seen(scan(guarded(), hits(1, 5)))).not.toContain('Hound');
  });

  test('an attack out of the dark shows only that something is there', () => {
    const run = guarded();
    run.state.hosts[0].scans = [{ icon: 'ada', successes: 2 }];
    icPass(run, hits(0, 9), hits(0, 9));
    expect(run.said[0]).toBe('An unknown icon attacks Ada.');
    expect(effects(run)).toEqual({ 'Unknown icon': true });
  });

  test("one decker's Scan shows a teammate nothing", () => {
    const run = passes(scan(guarded({ hackers: [ADA, { ...ADA, name: 'Bo' }] }), hits(3, 5)), 'bo');
    expect(seen(run, 'hacker:bo')).not.toContain('Hound');
  });

  test('an operation shows odds only once its subsystem and the Security are known', () => {
    const odds = (run) => run.offered('deception', 'lab').odds;
    const run = analyze(outside(), 'lab', versus(1, 5), 'access');
    expect(odds(run)).toBe('unknown');
    expect(odds(analyze(run, 'lab', versus(1, 5), 'security')).probability).toBeGreaterThan(0.5);
  });

  test('legwork gives numbers from the start, but a secret host never gives odds', () => {
    const odds = (host) => outside({ host: { known: 'all', ...host } }).offered('deception', 'lab').odds;
    expect(odds()).toHaveProperty('exact');
    expect(odds({ secret: true })).toBe('unknown');
  });

  test('an attack shows odds only once the icon is fully analyzed', () => {
    const run = facing();
    expect(targets(run, 'attack')).toEqual(['contact-1/blade']);
    expect(run.offered('attack', 'contact-1/blade').odds).toBe('unknown');
    analyze(run, 'contact-1', [hits(3, 5), hits(0, 3)]);
    expect(run.offered('attack', 'contact-1/blade').odds).toHaveProperty('exact');
  });

  test("the log keeps target numbers, the host's dice, the tally and IC from the player", () => {
    const host = { security: 9, deception: 30, ic: [{ ...HOUND, kind: 'scanning' }], steps: [{ at: 999 }] };
    const run = applyCommand(live({ host }), { type: 'act', action: 'deception', target: 'lab' });
    for (const secret of ['dice against 3', 'Lab · Resist', 'Tally of Lab', 'Hound']) {
      expect(logText(run, 'gm')).toContain(secret);
      expect(logText(run, 'hacker:ada') + logText(run, 'crew')).not.toContain(secret);
    }
  });
});

test('sensed icons get a number only where two have the same name', () => {
  const run = facing({ host: { ic: [HOUND, HOUND] } });
  expect(Object.keys(effects(run))).toEqual(['Hound']);
  run.hacker.contacts.push({ icon: 'lab/ic-2', successes: 2 });
  expect(Object.keys(effects(run))).toEqual(['Hound 1', 'Hound 2']);
});

test("a file's own facts are on the GM's map before any Analyze, and not on the decker's", () => {
  const files = [{ name: 'Plans', facts: [{ label: 'Author', value: 'Dr Okafor' }] }];
  const run = browsed({ host: { files } });
  expect([run.view('gm'), run.view()].map(({ nodes }) => JSON.stringify(nodes).includes('Okafor'))).toEqual([
    true,
    false,
  ]);
});
