import { describe, expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { awaited, worldOf } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { after, heard, TWO_HACKERS, toy, toyRun } from '../run/testing/toy.js';
import { viewOf } from '../views/seat-view.js';

const PREFER = { type: 'prefer', hacker: 'ada', preference: 'retries', option: 'stop' };
const PUT_DICE_AWAY = { type: 'use-dice', hacker: 'ada', real: false };

describe('playing', () => {
  test('the clock plays itself until a hacker is needed', () => {
    const run = after(toyRun({ hackers: TWO_HACKERS }), 'wait');
    expect([awaited(run), worldOf(run).state.round]).toEqual(['bo', 1]);
    const later = after(run, 'wait');
    expect([awaited(later), worldOf(later).state.round]).toEqual(['ada', 2]);
  });

  test('each event of an action is told once, however often it pauses', () => {
    expect(heard(after(toyRun(), 'crack gate', 2, 'retry', 5), 'hacker:ada')).toEqual([
      'Crack: d6 [2] → 2 against 4 → miss (real dice)',
      'Crack: d6 [5] → 5 against 4 → hit (real dice)',
      'Gate is open.',
      'Objective done: Gate.',
    ]);
  });

  test('a standing order that never ends stops the run as unresolved, and can be undone', () => {
    const stuck = ({ state }) => (state.round > 1 && state.order.length > 0 ? { move: { action: 'wait' } } : {});
    const run = toyRun({}, { ...toy, next: (world) => ({ ...toy.next(world), ...stuck(world) }) });
    expect(viewOf(after(run, 'wait'), 'gm').debrief.unresolved).toBe(true);
    expect(after(run, 'wait', 'undo').history).toEqual(run.history);
  });

  test('faces can be typed as text', () => {
    expect(heard(after(toyRun(), 'crack gate', { type: 'roll', faces: ' 6 ' }), 'crew')).toContain('Gate is open.');
  });

  test('a player with real dice can have the table roll once', () => {
    const run = after(toyRun({ gate: { lock: 7 } }), 'crack gate', 'roll', 'retry');
    expect(heard(run, 'crew')).toEqual([expect.stringMatching(/miss$/)]);
    expect(viewOf(run, 'hacker:ada').prompt.kind).toBe('dice');
  });

  test('a player who puts their dice away is no longer asked for them', () => {
    expect(heard(after(toyRun({ gate: { lock: 1 } }), PUT_DICE_AWAY, 'crack gate'), 'crew')).toContain('Gate is open.');
  });

  test('a preference is the first option until the player picks another', () => {
    const chosen = (run) => viewOf(run, 'hacker:ada').hackers[0].controls.preferences[0].chosen;
    expect([toyRun(), after(toyRun(), PREFER)].map(chosen)).toEqual(['retry', 'stop']);
  });

  test('a command leaves the run that it was given as it was', () => {
    const run = after(toyRun(), 'crack gate', 2);
    const saved = JSON.stringify(saveRun(run));
    after(run, 'retry', 'roll');
    expect(JSON.stringify(saveRun(run))).toBe(saved);
  });
});

describe('refusals', () => {
  test.each([
    ['an unknown action', ['dance'], 'not on the list'],
    ['a target that does not exist', ['crack moon'], 'That action is not on the list now. Pick one that is.'],
    ['a hidden target, in the same words,', ['crack vault'], 'That action is not on the list now. Pick one that is.'],
    ["the GM's action from a hacker", ['tick'], 'not on the list'],
    ['a closed action, with its reason,', ['crack gate', 6, 'crack gate'], 'It is open already.'],
    ['an action during a prompt', ['crack gate', 'wait'], 'answered first'],
    ['an answer to no question', ['retry'], 'no question'],
    ['an answer where dice are due', ['crack gate', 'retry'], 'no question'],
    ['an answer that is not on offer', ['crack gate', 1, { type: 'choose', option: 'x' }], 'with retry or stop'],
    ['a face where an answer is due', ['crack gate', 1, 1], 'no dice'],
    ['an impossible face', ['crack gate', 7], 'cannot show 7'],
    ['a preference during a prompt', ['crack gate', PREFER], 'answered first'],
    ['a preference that is not on offer', [{ ...PREFER, option: 'x' }], 'not one of the preferences'],
    ['a setting for an unknown hacker', [{ ...PUT_DICE_AWAY, hacker: 'x' }], 'Use ada'],
    ['an undo before any decision', ['undo'], 'nothing to undo'],
    ['an action after the end', ['leave', 'wait'], 'over'],
    ['a second end', ['end', 'end'], 'over'],
  ])('%s is refused', (_, commands, message) => {
    const run = after(toyRun(), ...commands.slice(0, -1));
    expect(() => after(run, commands.at(-1))).toThrow(InputError);
    expect(() => after(run, commands.at(-1))).toThrow(message);
  });
});

describe('undo', () => {
  test('takes back one decision, with all that played itself after it', () => {
    const run = after(toyRun(), 'wait');
    expect(after(run, 'wait', 'undo').history).toEqual(run.history);
  });

  test('brings back a pending prompt, which can then be answered differently', () => {
    const run = after(toyRun(), 'crack gate', 2, 'stop', 'undo');
    expect(viewOf(run, 'hacker:ada').prompt.label).toBe('Again?');
    expect(heard(after(run, 'retry', 6), 'crew')).toContain('Gate is open.');
  });

  test('does not repeat dice already seen', () => {
    let run = after(toyRun({ gate: { lock: 1 } }), PUT_DICE_AWAY);
    const seen = new Set();
    for (let tries = 0; tries < 40; tries++) {
      run = after(run, 'crack gate');
      seen.add(heard(run, 'crew')[0]);
      run = after(run, 'undo');
    }
    expect(seen.size).toBe(6);
  });

  test('reopens a run that the GM ended, even in the middle of a prompt', () => {
    const run = after(toyRun(), 'crack gate', 2);
    expect(awaited(after(run, 'end'))).toBeUndefined();
    expect(after(run, 'end', 'undo').history).toEqual(run.history);
  });
});

describe('saving', () => {
  const stored = (run) => JSON.parse(JSON.stringify(saveRun(run)));

  test('a paused action survives a restart', () => {
    const run = after(toyRun(), 'crack gate', 2);
    expect(saveRun(after(openRun(toy, stored(run)), 'retry', 'roll'))).toEqual(saveRun(after(run, 'retry', 'roll')));
  });

  test('a run opens from its snapshots, so a changed number does not rewrite the past', () => {
    const saved = stored(after(toyRun(), 'crack gate', 4));
    saved.scenario.nodes[0].lock = 20;
    expect(worldOf(openRun(toy, saved)).state.done).toEqual([0]);
  });
});
