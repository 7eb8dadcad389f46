import { describe, expect, test } from 'vitest';
import { ADA, act, browsed, endTurn, facing, HOUND, inside, LAB, outside, passes, versus } from './testing/runs.js';

const advice = (run) => run.advice('ada');

function finished(setting) {
  const run = inside(setting);
  run.state.done.push(0);
  return run;
}

test('after three failed logoffs, it leaves VR and jacks out once the turn is over', () => {
  const run = finished();
  run.hacker.preferences.pace = 'keep-going';
  expect(advice(run)).toEqual({ action: 'log-off' });
  act(run, 'log-off', undefined, versus(0, 6), versus(0, 6), versus(0, 6));
  expect(advice(run)).toEqual({ action: 'switch', target: 'er' });
  expect(advice(act(run, 'switch', 'er'))).toEqual({ action: 'finish-pass' });
  expect(advice(endTurn(run, [1]))).toEqual({ action: 'jack-out' });
  expect(run.act('jack-out').debrief).toMatchObject({ won: true, harmed: false });
});

test('from Enhanced Reality it jacks out, which takes no roll', () => {
  expect(advice(finished({ hacker: { reality: 'er' } }))).toEqual({ action: 'jack-out' });
});

test('it jacks a damaged icon out from under attack, unless the dumpshock could knock the decker out', () => {
  const exit = (boxes, color) => {
    const run = facing({ host: { color, known: ['security'] } });
    run.state.done.push(0);
    run.hacker.icon.boxes = boxes;
    return advice(run).action;
  };
  expect([exit(1, 'orange'), exit(3, 'orange'), exit(3, 'red')]).toEqual(['log-off', 'jack-out', 'log-off']);
});

test('under attack, it goes back to a quiet host to log off', () => {
  const run = facing({ nodes: [{ ...LAB, ic: [HOUND], links: ['Hall'] }, { name: 'Hall' }] });
  run.state.done.push(0);
  run.hacker.known.explored.push('hall');
  expect(advice(run)).toEqual({ action: 'log-on', target: 'hall' });
  expect(advice(act(run, 'log-on', 'hall')).action).toBe('log-off');
});

test('it starts an Agent as good as its owner at once, and a weaker one to fight while a task runs', () => {
  const owner = (skill) => ({ hacker: { agent: { skill, programs: [{ kind: 'attack', rating: 4 }] } } });
  const downloading = (run) => act(run, 'download', 'plans', versus(1, 5));
  const runs = [outside(owner(6)), outside(owner(3)), downloading(browsed(owner(3))), downloading(facing(owner(3)))];
  expect(runs.map((run) => advice(run).action)).toEqual(['start-agent', 'deception', 'wait', 'start-agent']);
});

describe('facing IC that attacks', () => {
  const forging = { objectives: [{ do: 'edit', target: 'Plans' }] };

  test('it fights before an Edit, unless the deadline is near', () => {
    const runs = [facing(forging), facing({ ...forging, deadline: 2 })];
    expect(runs.map((run) => advice(run).action)).toEqual(['attack', 'edit']);
  });

  test('it crashes scanning IC too before an Edit, but not before a download', () => {
    const ic = { name: 'Scanning IC', kind: 'scanning' };
    const runs = [facing({ ...forging, ic }), facing({ ic })];
    expect(runs.map((run) => advice(run).action)).toEqual(['attack', 'download']);
  });

  test('it presses on from a host that is only on the way', () => {
    const vault = { name: 'Annex', files: [{ name: 'Deeds' }] };
    const run = facing({
      nodes: [{ ...LAB, ic: [HOUND], links: ['Annex'] }, vault],
      objectives: [{ do: 'edit', target: 'Deeds' }],
    });
    expect(advice(run)).toEqual({ action: 'deception', target: 'annex' });
  });

  test('it drops a long Edit to fight', () => {
    expect(advice(act(facing(forging), 'edit', 'plans', versus(1, 4))).action).toBe('abandon');
  });

  test('it gives up for Serious harm to the decker, and not to the icon', () => {
    const [battered, stunned] = [facing(), facing()];
    battered.hacker.icon.boxes = 6;
    stunned.hacker.stun = 6;
    expect([advice(battered).action, advice(stunned).action]).toEqual(['download', 'jack-out']);
  });
});

test('it leaves the last objective to a teammate who is already at its host', () => {
  const nodes = [{ name: 'Hall', security: 4, deception: 1, links: ['Lab'] }, LAB];
  const run = act(outside({ nodes, hackers: [ADA, { ...ADA, name: 'Bo' }] }), 'deception', 'hall', versus(1, 6));
  expect(advice(run).action).toBe('deception');
  run.state.hackers[1].at = 'lab';
  expect(advice(run).action).toBe('log-off');
});

test('it leaves the last objective to a better decker, wherever they are', () => {
  const nodes = [{ name: 'Hall', security: 4, deception: 1, links: ['Lab'] }, LAB];
  const hackers = [ADA, { ...ADA, name: 'Bo', skills: { decking: 7 } }];
  expect(advice(act(outside({ nodes, hackers }), 'deception', 'hall', versus(1, 6))).action).toBe('log-off');
});

describe('it loads', () => {
  const shelved = (program) => ({ hacker: { programs: [{ rating: 3, loaded: false, ...program }] } });
  const loads = (target) => ({ action: 'load', target });

  test.each(['armor', 'shield'])('%s once it senses IC, and not before', (kind) => {
    expect(advice(browsed(shelved({ kind }))).action).toBe('download');
    expect(advice(facing(shelved({ kind })))).toEqual(loads(kind));
  });

  test('a weapon when it comes to fight, and then attacks with it', () => {
    const run = facing(shelved({ kind: 'attack' }));
    run.hacker.icon.boxes = 1;
    expect(advice(act(run, 'download', 'payroll', versus(1, 5))).action).toBe('load');
    expect(advice(act(run, 'load', 'moderate-attack'))).toEqual({
      action: 'attack',
      target: 'contact-1/moderate-attack',
    });
  });

  test('Medic when it is hurt and all is quiet', () => {
    const run = browsed(shelved({ kind: 'medic' }));
    run.hacker.icon.boxes = 3;
    expect(advice(run)).toEqual(loads('medic'));
  });

  test('a Frame for Deception before it starts, if that is as good as the decker', () => {
    const first = (rating) => advice(outside(shelved({ kind: 'frame', operation: 'deception', rating })));
    expect([first(6), first(5).action]).toEqual([loads('frame'), 'deception']);
  });

  test('a Frame for Scans before it starts, however weak', () => {
    expect(advice(outside(shelved({ kind: 'frame', operation: 'scan' })))).toEqual(loads('frame'));
  });

  test('Armor afresh once it has worn out, if there is nothing better to do', () => {
    const run = facing(shelved({ kind: 'armor', loaded: true }));
    run.hacker.icon.programs[0].rating = 0;
    expect(advice(run).action).toBe('download');
    act(run, 'download', 'plans', versus(1, 5));
    expect(advice(run)).toEqual({ action: 'unload', target: 'armor' });
    expect(advice(act(run, 'unload', 'armor'))).toEqual(loads('armor'));
  });

  test("an Agent's programs too", () => {
    const run = act(facing({ hacker: { agent: shelved({ kind: 'armor' }).hacker } }), 'start-agent', 'agent');
    expect(advice(passes(run, 'ada/agent', 'ada'))).toEqual(loads('armor'));
  });
});

test.each([
  [true, 'vr'],
  [false, 'keyboard'],
])('from Plain Reality, with DNI %s, it switches to %s', (dni, target) => {
  expect(advice(outside({ hacker: { reality: 'plain', dni } }))).toEqual({ action: 'switch', target });
});
