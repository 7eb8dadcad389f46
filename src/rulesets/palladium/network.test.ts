import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Rehearsal } from '../testing/rehearsal.js';
import { palladium } from './index.js';
import {
  ADA,
  act,
  actionsLeft,
  BO,
  chance,
  enter,
  FAIL,
  facts,
  inside,
  onMap,
  PASS,
  unhurried,
} from './testing/runs.js';

const VAULT = { name: 'Vault', color: 'blue' };

describe('moving', () => {
  const chain = () =>
    inside({
      node: { links: ['Vault', 'Shed'] },
      beyond: [{ ...VAULT, links: ['Core'] }, { name: 'Core' }, { name: 'Shed' }],
    });

  test('a node is reached only through its neighbors, each with a roll at its own color', () => {
    const run = chain();
    expect([onMap(run, 'core'), run.offered('enter', 'core')]).toEqual([undefined, undefined]);
    expect(chance(run, 'enter', 'vault')).toBe(65);
    expect(chance(enter(run, 'vault', PASS), 'enter', 'core')).toBe(55);
  });

  test('an entered node stays open, and going back takes one action however far it is', () => {
    const run = enter(enter(chain(), 'vault', PASS), 'core', PASS);
    const before = actionsLeft(run);
    expect([act(run, 'go-to', 'lab').hacker.at, actionsLeft(run)]).toEqual(['lab', before - 1]);
  });

  test('passing through open nodes is free', () => {
    expect(enter(enter(enter(chain(), 'vault', PASS), 'core', PASS), 'shed', PASS).hacker.at).toBe('shed');
  });

  test('a failed entry leaves the hacker where they are, if that is next to the node', () => {
    const beyond = [
      { ...VAULT, links: ['Lab'] },
      { name: 'Core', links: ['Lab', 'Vault'] },
    ];
    expect(enter(enter(inside({ beyond }), 'vault', PASS), 'core', FAIL).hacker.at).toBe('vault');
  });

  test('each hacker has to enter a node for themselves', () => {
    expect(chance(unhurried(inside({ hackers: [ADA, BO] }), 'bo'), 'enter', 'lab')).toBe(60);
  });

  test("an R.E.S. door bars a link until it is hacked, at the near node's color, and is then open to all", () => {
    const run = inside({ theme: 'castle', node: { doors: ['Vault'] }, beyond: [VAULT], hackers: [ADA, BO] });
    expect(run.offered('enter', 'vault').closed).toBe('The portcullis bars the way.');
    expect(facts(run, 'lab').Portcullis).toBe('before Vault Tower');
    expect(act(run, 'force', 'vault', PASS).modifiers()).toHaveProperty('Green');
    expect(enter(unhurried(run, 'bo'), 'lab', PASS).offered('enter', 'vault').closed).toBeUndefined();
  });
});

describe('the shipped layouts', () => {
  function shipped(name) {
    const file = new URL(`../../../scenarios/palladium/${name}.yaml`, import.meta.url);
    return new Rehearsal(palladium, parse(readFileSync(file, 'utf8')));
  }

  /** `labels` are the author's names for the nodes, in the scenario's order. */
  function graph(run, labels) {
    const label = (id) => labels[run.scenario.nodes.findIndex((node) => node.id === id)] ?? 'Internet';
    return new Set(run.view('gm').links.map(({ from, to }) => [label(from), label(to)].sort().join('-')));
  }

  test("Paper Trail has the author's four independent nodes", () => {
    const run = shipped('paper-trail');
    expect(graph(run, ['1', '2', '3', '4'])).toEqual(new Set(['1-Internet', '2-Internet', '3-Internet', '4-Internet']));
    expect(run.state.systems).toHaveLength(4);
  });

  test("The Rent Roll has the author's purple firewall, before a blue node and a white", () => {
    const run = shipped('the-rent-roll');
    expect(graph(run, ['wall', '1', '2'])).toEqual(new Set(['Internet-wall', '1-wall', '2-wall']));
    expect(run.scenario.nodes.map(({ color }) => color)).toEqual(['purple', 'blue', 'white']);
  });

  test("Deep Water has the author's node access system, whose third node has the highest color", () => {
    const run = shipped('deep-water');
    expect(graph(run, ['main', '2', '1', '3', '4', '5'])).toEqual(
      new Set(['Internet-main', '2-main', '1-2', '2-3', '2-4', '1-4', '3-5']),
    );
    expect(run.scenario.nodes.map(({ color }) => color)).toEqual([
      'orange',
      'green',
      'blue',
      'brown',
      'orange',
      'green',
    ]);
  });

  test('The Sleeper is unconnected, and is entered on site', () => {
    expect(shipped('the-sleeper').view().nodes[0].name).toBe('On site');
  });
});

describe("a file that gives a node's address", () => {
  const setting = {
    node: { files: [{ name: 'Plans', reveals: ['Den'] }] },
    beyond: [{ name: 'Den' }],
    objectives: [{ do: 'enter', target: 'Den' }],
  };

  test('keeps that node off the map until it is downloaded', () => {
    const run = inside(setting);
    expect([onMap(run, 'den'), run.offered('enter', 'den')]).toEqual([undefined, undefined]);
    expect(act(run, 'download', 'plans', PASS).said).toContain('It gives the address of Den.');
    expect(enter(run, 'den', PASS).state.done).toEqual([0]);
  });

  test('is read by an autopilot with nowhere else to go', () => {
    const run = inside(setting);
    expect(run.advice('ada')).toEqual({ action: 'download', target: 'plans' });
  });

  test('has to name a node, and to leave a way in', () => {
    const revealing = (node) => () => inside({ node: { files: [{ name: 'Plans', reveals: [node] }] } });
    expect(revealing('Den')).toThrow('no node is called "den"');
    expect(revealing('Lab')).toThrow('no node can be reached');
  });
});

test('an unconnected system is closed to someone who is not on site', () => {
  expect(() => inside({ unconnected: true })).toThrow('in person');
});

test('a node says what its color is usual for, unless it is secret', () => {
  expect(facts(inside(), 'lab')['Green is usual for']).toBe('small sites, with little but passwords');
  expect(Object.keys(facts(inside({ node: { secret: true } }), 'lab'))).toEqual(['Security Total']);
});
