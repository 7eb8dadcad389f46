import { describe, expect, test } from 'vitest';
import { ADA, BO, chance, enter, facts, inside, onMap, outside, PASS, sheet, spotted } from './testing/runs.js';

const DIVER = { theme: 'reef', avatar: 'a great white shark' };
const internet = (run, seat) => run.view(seat).nodes[0];

describe('the open Internet', () => {
  test("is on the map in the player's own theme, and holds them until they enter", () => {
    expect(internet(outside({ hacker: DIVER }))).toMatchObject({
      name: 'The Open Sea',
      look: { emblem: 'waves' },
      occupants: ['Ada'],
    });
  });

  test("is plain for the GM, and for a teammate with no theme, whatever the system's", () => {
    const run = outside({ theme: 'castle', hackers: [{ ...ADA, ...DIVER }, BO] });
    expect(['gm', 'hacker:bo'].map((seat) => internet(run, seat).name)).toEqual(['The Internet', 'The Internet']);
  });

  test("a node with no R.E.S. takes the player's look, and has one name on the map and in the list", () => {
    const run = outside({ hacker: DIVER });
    expect(onMap(run, 'lab')).toMatchObject({ name: 'Lab', look: { emblem: 'anchor', hue: internet(run).look.hue } });
    expect(enter(run, 'lab', PASS).rolls[0].label).toBe('Ada · Enter Lab');
  });
});

describe("a system's theme", () => {
  const themed = (setting) => spotted({}, { hacker: DIVER, beyond: [{ name: 'Vault', links: ['Lab'] }], ...setting });

  test.each([
    ['castle', 'Lab Gate', 'Vault Tower', 'castle', { name: 'Knight', emblem: 'sword' }],
    ['reef', 'Lab Strait', 'Vault Grotto', 'shell', { name: 'Barracuda', emblem: 'fish' }],
    ['frontier', 'Lab Depot', 'Vault Ranch', 'house', { name: 'Hired Gun', emblem: 'skull' }],
  ])("%s renames and redraws gates, nodes and ICE, over the player's own", (theme, gate, name, emblem, foe) => {
    const run = themed({ theme });
    expect(onMap(run, 'lab')).toMatchObject({ name: gate, foes: [foe] });
    expect(onMap(run, 'vault')).toMatchObject({ name, look: { emblem } });
    expect(internet(run).name).toBe('The Open Sea');
  });

  test('gives way to the theme or guise of a single node', () => {
    expect(onMap(themed({ theme: 'castle', node: { theme: 'frontier' } }), 'lab').name).toBe('Lab Depot');
    expect(onMap(themed({ theme: 'castle', node: { guise: 'The Moat' } }), 'lab').name).toBe('The Moat');
  });

  test('can be written by the GM', () => {
    const themes = [{ name: 'Mill', hue: 10, gateway: 'The {name} Saw', combat: { name: 'Blade', emblem: 'star' } }];
    expect(onMap(themed({ theme: 'Mill', themes }), 'lab')).toMatchObject({
      name: 'The Lab Saw',
      look: { hue: 10 },
      foes: [{ name: 'Blade', emblem: 'star' }],
    });
  });

  test('changes no odds, and does not hide which node is which', () => {
    const run = outside({ theme: 'castle' });
    expect([chance(run, 'enter', 'lab'), facts(run, 'lab').Really]).toEqual([60, 'Lab']);
  });
});

test('a cyberjacker appears as their avatar', () => {
  const run = inside({ hacker: DIVER });
  expect([run.said[0], sheet(run).Avatar]).toEqual(['Ada enters Lab, as a great white shark.', DIVER.avatar]);
});

test('a player picks how the open Internet looks, in place of the theme on their sheet', () => {
  const run = outside({ hacker: { theme: 'castle' } });
  run.hacker.preferences.outlook = 'reef';
  expect(run.view().nodes[0].name).toBe('The Open Sea');
});
