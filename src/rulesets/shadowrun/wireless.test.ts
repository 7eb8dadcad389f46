import { describe, expect, test } from 'vitest';
import { worldOf } from '../../run/run.js';
import { applyCommand } from '../../table/commands.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { shadowrun } from './index.js';
import {
  act,
  effects,
  endTurn,
  fields,
  hits,
  inside,
  LAB,
  live,
  logText,
  outside,
  targets,
  versus,
} from './testing/runs.js';

const HUB = [
  { ...LAB, wireless: true, links: ['Core'] },
  { name: 'Core', security: 4, deception: 3 },
];

describe('a wireless link', () => {
  const closed = (host, hacker) =>
    outside({ host, hacker: { link: 'wireless', ...hacker } }).offered('deception', 'lab').closed;

  test('reaches a wireless host in range, even in full VR', () => {
    expect(closed({ wireless: true }, { reality: 'vr' })).toBeUndefined();
    expect(closed({ wireless: true }, { inRange: false })).toContain('out of range');
  });

  test('reaches a hub 100 m away, or as far as its own range', () => {
    const at = (distance, range) => closed({ wireless: true, distance }, { range });
    expect([at(100), at(101), at(101, 150)]).toEqual([undefined, 'You are out of range.', undefined]);
  });

  test('cannot reach a wire-only host from outside', () => {
    expect(closed({})).toContain('wire-only');
  });

  test('can follow the wire from a host that it has entered', () => {
    expect(inside({ nodes: HUB, hacker: { link: 'wireless' } }).offered('deception', 'core').closed).toBeUndefined();
  });
});

describe('a hub that goes out of range', () => {
  /** Ada is searching Core, which she came to through Lab's hub. */
  function cutOff(hacker = {}) {
    const run = inside({ nodes: HUB, hacker: { link: 'wireless', ...hacker } });
    act(act(run, 'deception', 'core', versus(3, 6)), 'search', 'core', versus(1, 5));
    run.scenario.nodes[0].distance = 101;
    return run;
  }

  test('throws the decker out as the turn ends, with dumpshock in VR, and their work there is lost', () => {
    const run = cutOff();
    expect(effects(run)).toHaveProperty('Out of range');
    endTurn(run, hits(0, 4), [1]);
    expect(run.hacker).toMatchObject({ at: undefined, tasks: [], stun: 3, exit: undefined });
    expect(endTurn(cutOff({ reality: 'er' }), [1]).hacker).toMatchObject({ at: undefined, stun: 0 });
  });

  test('closes the hosts beyond it too, until it is back in range', () => {
    const run = endTurn(cutOff({ reality: 'er' }), [1]);
    expect(run.offered('log-on', 'core').closed).toBe('You are out of range.');
    expect(effects(run)).toHaveProperty('No signal');
    run.scenario.nodes[0].distance = 0;
    expect(effects(run)).not.toHaveProperty('No signal');
    expect(targets(act(run, 'log-on', 'core', [1]), 'search')).toEqual(['core']);
  });

  test('ends the run of a decker whom the dumpshock knocks out', () => {
    const run = cutOff();
    run.hacker.stun = 9;
    expect(endTurn(run, hits(0, 4)).debrief.reason).toBe('Ada was knocked out by dumpshock.');
  });

  test('is nothing to a decker on a cable', () => {
    expect(endTurn(cutOff({ link: 'wired' }), [1]).hacker.at).toBe('core');
  });

  test("is the GM's to bring about, by setting its distance", () => {
    const hacker = { link: 'wireless', reality: 'er', credentials: ['Lab'] };
    const run = [
      { type: 'act', action: 'log-on', target: 'lab' },
      { type: 'set', path: 'scenario/nodes/0/distance', value: '400' },
      { type: 'act', action: 'hold' },
    ].reduce((soFar, command) => applyCommand(soFar, command), live({ host: { wireless: true }, hacker }));
    expect(worldOf(run).state.hackers[0].at).toBeUndefined();
    expect(logText(run, 'hacker:ada')).toContain('Ada is out of range, and loses the signal.');
  });
});

describe('a broadcast', () => {
  const host = { wireless: true, broadcast: 'Soup is half price.' };

  test('is read for free in Enhanced Reality, with no roll and without coming to the host', () => {
    const run = act(outside({ host, hacker: { reality: 'er' } }), 'read-broadcast', 'lab');
    expect([run.said, run.hacker.at, run.state.passes.length]).toEqual([
      ['Lab tells Ada: Soup is half price.'],
      undefined,
      20,
    ]);
    expect(targets(run, 'read-broadcast')).toEqual([]);
  });

  test("is on the GM's map, and not on the decker's", () => {
    const run = outside({ host });
    expect([run.view('gm'), run.view()].map(({ nodes }) => JSON.stringify(nodes).includes('Soup'))).toEqual([
      true,
      false,
    ]);
  });

  test('shows in no other reality, nor out of range', () => {
    for (const reality of ['plain', 'vr'])
      expect(outside({ host, hacker: { reality } }).offered('read-broadcast', 'lab').closed).toContain('Enhanced');
    expect(targets(outside({ host: { ...host, distance: 101 }, hacker: { reality: 'er' } }), 'read-broadcast')).toEqual(
      [],
    );
  });

  test('reaches one of the crew, who is no decker, and leaves them their action', () => {
    const run = new ScriptedHeist(shadowrun, fields({ host, crew: [{ name: 'Rook' }] }));
    run.act('crew:rook', 'read-broadcast', 'lab');
    expect([run.said('crew:rook'), run.said('ada')]).toEqual([['Lab tells Rook: Soup is half price.'], []]);
    expect(run.offered('crew:rook', 'keep-watch')[0].closed).toBeUndefined();
  });

  test('of a host that nobody has found is not offered to the crew', () => {
    const nodes = [HUB[0], { ...HUB[1], ...host }];
    const run = new ScriptedHeist(shadowrun, fields({ nodes, crew: [{ name: 'Rook' }] }));
    expect(run.offered('crew:rook', 'read-broadcast')).toEqual([]);
  });
});
