import { describe, expect, test } from 'vitest';
import {
  act,
  browsed,
  deceive,
  effects,
  endTurn,
  facing,
  HOUND,
  hits,
  IC,
  inside,
  LAB,
  meters,
  outside,
  passes,
  sheet,
  sums,
  versus,
} from './testing/runs.js';

const AGENT = 'ada/agent';
const hacker = { agent: { name: 'Pip', skill: 3, masking: 5, programs: [{ kind: 'attack', rating: 4 }] } };
const started = (run) => act(run, 'start-agent', 'agent');
const agentFirst = (run) => passes(started(run), AGENT, 'ada', AGENT, 'ada');

describe('an Agent', () => {
  test('is a second icon from the next turn, with an initiative of skill + 2d6 and no pool', () => {
    const run = endTurn(started(inside({ hacker })), [1], [4, 4]);
    expect(run.state.passes).toEqual([AGENT, 'ada', AGENT]);
    expect([run.actor, effects(run).Pip, run.hacker.agent.pool]).toEqual(['ada', 'acting now', 0]);
  });

  test("takes none of the deck's memory", () => {
    expect(sheet(started(outside({ hacker }))).Kestrel).toBe(sheet(outside()).Kestrel);
  });

  test("uses a decker's operations, with its one skill and its own persona", () => {
    const run = act(agentFirst(facing({ hacker })), 'control', 'door', versus(1, 3));
    expect(sums(run)).toEqual(['Decking 3: 3 dice against 7', 'Security 4: 4 dice against 5']);
    act(run, 'attack', 'contact-1/moderate-attack', hits(0, 3), hits(0, 3));
    expect(sums(run)).toEqual(['Decking 3: 3 dice against 5', 'Decking 3: 3 dice against 4']);
  });

  test('that is a Smart Frame is a weak one, with a skill of 2', () => {
    const run = act(agentFirst(facing({ hacker: { agent: 'Smart Frame' } })), 'control', 'door', versus(1, 2));
    expect(sums(run)).toEqual(['Decking 2: 2 dice against 7', 'Security 4: 4 dice against 2']);
    expect(effects(run)['Smart Frame']).toBe('acting now');
  });

  test('cannot be started without hardware of its own', () => {
    const run = inside({ hacker: { agent: { hardware: false } } });
    expect(run.offered('start-agent', 'agent').closed).toBe('It has no hardware to run on.');
  });

  const equipped = (agent) => agentFirst(browsed({ hacker: { agent: { ...hacker.agent, ...agent } } }));
  const ARMOR = { kind: 'armor', rating: 3, loaded: false };

  test('loads and unloads its own programs, within its own memory', () => {
    const run = equipped({ memory: 60, programs: [...hacker.agent.programs, ARMOR] });
    expect(run.offered('load', 'armor').closed).toContain('12 are free');
    act(act(run, 'unload', 'moderate-attack'), 'load', 'armor');
    expect(sheet(run)).toMatchObject({
      "Pip's hardware": 'MPCP 3, I/O 100, 33 of 60 Mp free',
      "Pip's Armor": 'Armor 3, 27 Mp',
      Kestrel: 'MPCP 6, I/O 100, 592 of 700 Mp free',
    });
  });

  test("has an I/O of its own, and leaves its owner's free", () => {
    const run = act(act(equipped({ io: 20, programs: [ARMOR] }), 'load', 'armor'), 'finish-pass');
    expect(run.offered('download', 'payroll').cost).toBe('half move · 1 turn');
    endTurn(endTurn(run, [6], [1, 1]), [6], [1, 1]);
    expect([run.hacker.agent, run.hacker.icon].map(({ programs }) => programs.map(({ id }) => id))).toEqual([
      ['armor'],
      ['blade'],
    ]);
  });

  test('improvises a one-shot with its skill, for itself', () => {
    const run = act(equipped(), 'one-shot', 'shield', hits(2, 3));
    expect([sums(run), sheet(run)["Pip's One-shot Shield"]]).toEqual([
      ['Programming 3: 3 dice against 4'],
      'Shield 2, 16 Mp',
    ]);
  });

  test('joins in when its owner keeps going at a SAN', () => {
    const run = passes(started(outside({ hacker })), 'ada', AGENT, 'ada', 'ada');
    run.hacker.preferences.pace = 'keep-going';
    act(run, 'deception', 'lab', versus(4, 6), versus(3, 3), versus(3, 6));
    expect(run.said.at(-1)).toBe('Ada is inside Lab.');
  });

  test('travels with its owner, and cannot go ahead', () => {
    const run = agentFirst(
      inside({
        hacker,
        nodes: [
          { ...LAB, links: ['Core'] },
          { name: 'Core', security: 4 },
        ],
      }),
    );
    expect(run.offered('deception', 'core')).toBeUndefined();
    act(act(run, 'hold'), 'deception', 'core', versus(1, 6));
    expect(run.offered('deception', 'core').closed).toBeUndefined();
  });

  test('is tied up by its own Edit, and leaves its owner free to act', () => {
    const run = agentFirst(browsed({ hacker }));
    run.hacker.preferences.pace = 'keep-going';
    act(run, 'edit', 'plans', versus(1, 3));
    expect(run.offered('control', 'door').closed).toBeUndefined();
    expect(act(run, 'hold').offered('control', 'door').closed).toContain('Edit');
  });

  test('loses its tasks and its passes on standing down', () => {
    const run = act(act(act(agentFirst(inside({ hacker })), 'search', 'lab', versus(1, 3)), 'hold'), 'stand-down');
    expect([run.hacker.tasks, run.state.passes]).toEqual([[], ['ada']]);
  });

  test('is not told by the autopilot to stand down in the middle of its download', () => {
    const run = act(agentFirst(browsed({ hacker })), 'download', 'plans', versus(1, 3));
    expect(run.advice('ada')).toEqual({ action: 'finish-pass' });
  });

  test('crashes for good, and its owner stays in', () => {
    const run = started(facing({ hacker }));
    run.state.hosts[0].scans = [{ icon: AGENT, successes: 2 }];
    run.hacker.agent.boxes = 9;
    act(passes(run, 'ada', IC, 'ada'), 'hold', undefined, hits(1, 3), hits(0, 3), hits(0, 3));
    expect(run.said).toContain('Pip crashes.');
    expect(run.offered('start-agent', 'agent').closed).toBe('It has crashed.');
  });
});

describe('a Frame', () => {
  const framed = (operation) => ({ programs: [{ kind: 'frame', rating: 3, operation }] });

  test("rides in the deck's memory", () => {
    expect(sheet(outside({ hacker: framed('scan') })).Kestrel).toContain('682 of 700');
  });

  test('takes none of that memory if it has hardware of its own, and runs all the same', () => {
    const run = inside({ hacker: { programs: [{ kind: 'frame', rating: 3, hardware: true }] } });
    expect([sheet(run).Kestrel, endTurn(run, hits(0, 3), [1]).rolls[0].label]).toEqual([
      expect.stringContaining('700 of 700'),
      'Frame · Scan',
    ]);
  });

  test('can ride on an Agent, while that runs', () => {
    const run = inside({ hacker: { agent: framed('scan') } });
    expect(endTurn(run, [1]).rolls).toHaveLength(1);
    expect(endTurn(started(run), hits(0, 3), [6], [1, 1]).rolls[0].label).toBe('Frame · Scan');
  });

  test('repeats a Scan as each turn begins, with its rating in dice and no pool', () => {
    const run = endTurn(inside({ hacker: framed('scan'), host: { ic: [HOUND] } }), hits(2, 3), [6], [1, 1]);
    expect(sums(run)[0]).toBe('Frame 3: 3 dice against 5');
    expect([effects(run).Hound, meters(run)['Spare dice']]).toEqual(['0/10', 4]);
  });

  test.each(['deception', 'validation'])(
    'repeats %s at the SAN where its owner is, and feeds the tally',
    (operation) => {
      const run = endTurn(deceive(outside({ hacker: framed(operation) }), 1), versus(3, 3, 1), [1]);
      expect(run.offered(operation, 'lab').cost).toContain('3 of');
      expect(run.state.hosts[0].tally).toBe(1);
    },
  );

  test('rests before its owner comes to a host, and once its job is done', () => {
    for (const run of [outside, inside])
      expect(endTurn(run({ hacker: framed('deception') }), [1]).rolls).toHaveLength(1);
  });
});
