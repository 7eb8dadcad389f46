import { describe, expect, test } from 'vitest';
import { after, back, ended, scenarioOf, sheetOf } from '../testing/campaigns.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { palladium } from './index.js';
import { act, actionsLeft, BOW, facts, fields, inside, onMap, outside, PASS } from './testing/runs.js';

const board = (contact, setting = {}) => ({ node: { contacts: [{ name: 'Jo', ...contact }] }, ...setting });

describe('a contact in a node', () => {
  test('is unknown until the node is entered', () => {
    expect(JSON.stringify(outside(board()).view())).not.toContain('"Jo"');
    expect(facts(inside(board()), 'lab').Contacts).toBe('Jo');
  });

  test('has their words and gifts on the node, for the GM alone', () => {
    const run = inside(
      board({ text: 'Mind the dog.', tip: 10, program: BOW, reveals: 'Den' }, { beyond: [{ name: 'Den' }] }),
    );
    expect(facts(run, 'lab', 'gm')).toMatchObject({
      'Jo says': 'Mind the dog.',
      'Jo gives': '+10% on a Hacking roll, Bow and the address of Den',
    });
    expect(JSON.stringify(run.view())).not.toMatch(/Jo says|Jo gives/);
  });

  test('is talked to once, for an action and with no roll', () => {
    const run = inside(board({ text: 'Mind the dog.' }));
    const before = actionsLeft(run);
    expect(act(run, 'meet', 'jo').said).toEqual(['Ada talks to Jo.']);
    expect([actionsLeft(run), run.offered('meet', 'jo')]).toEqual([before - 1, undefined]);
  });

  test('can teach a trick, which adds to the next Hacking roll and no other', () => {
    const run = new ScriptedHeist(palladium, fields(board({ tip: 15 })));
    run.act('ada', 'enter', 'lab', PASS).act('ada', 'meet', 'jo');
    const tipOn = (action, target) => run.act('ada', action, target, PASS).modifiers()['Help from Jo (Hacking)'];
    expect([tipOn('search', 'lab'), tipOn('download', 'plans'), tipOn('operate', 'door')]).toEqual([
      undefined,
      15,
      undefined,
    ]);
  });

  test('can give the address of a node, which the autopilot asks for', () => {
    const run = inside(
      board({ reveals: 'Den' }, { beyond: [{ name: 'Den' }], objectives: [{ do: 'enter', target: 'Den' }] }),
    );
    expect([onMap(run, 'den'), run.advice()]).toEqual([undefined, { action: 'meet', target: 'jo' }]);
    expect(act(run, 'meet', 'jo').said).toContain('Jo gives the address of Den.');
    expect(run.offered('enter', 'den').closed).toBeUndefined();
  });

  test('with nothing written is played by the GM', () => {
    const run = inside(board()).act('meet', { target: 'jo', choices: ['hacking-10'] });
    expect(run.said.at(-1)).toBe('Jo gives Ada +10% on the next Hacking roll.');
  });

  test('goes on the sheet after the run, with any program that they gave, and only once', () => {
    const scenario = scenarioOf('palladium', { nodes: [{ name: 'Board', contacts: [{ name: 'Jo', program: BOW }] }] });
    const meet = (now) => now.known.contacts.push('jo');
    const { contacts, programs } = sheetOf(ended(back(after(scenario, meet)), meet));
    expect([contacts, programs.slice(3)]).toMatchObject([['Jo'], [{ name: 'Bow' }]]);
    expect(sheetOf(after(scenario)).contacts).toEqual([]);
  });
});

test('a contact on the sheet is called from anywhere, once in a run, and the GM says what comes of it', () => {
  const run = outside({ hacker: { contacts: ['Jo'] } }).act('call', { target: 'jo', choices: ['hacking-20'] });
  expect(run.said).toEqual(['Ada calls Jo.', 'Jo gives Ada +20% on the next Hacking roll.']);
  expect([actionsLeft(run), run.offered('call', 'jo')]).toEqual([1, undefined]);
});
