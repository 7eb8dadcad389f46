import { expect, test } from 'vitest';
import { outside } from './testing/runs.js';

test("the author's example plays out with its own dice: Neon_Bright takes the schematics and leaves no record", () => {
  const run = outside({
    houseRules: { logoutPenalty: 'double-rating' },
    hacker: { name: 'Neon_Bright', skills: { hacking: 'd12+1', research: 'd6' }, edges: ['Hacker'], bennies: 3 },
    nodes: [{ name: 'Denta Cyberdynamics', id: 'denta', rating: 3, files: [{ name: 'Schematics' }] }],
    objectives: [{ do: 'download', target: 'Schematics' }],
  });

  // The Wild Die aces to 9. The example stops there, and forgets her +1.
  run.act('breach', { target: 'denta', faces: [7, 9] });
  expect(run.rolls[0].sum).toMatch(/^9 \+ 1 .*= 10 against 6$/);

  // From here on the example gives only totals, so the lower die is ours.
  run.act('datamine', { target: 'denta', faces: [5, 2] });
  expect(run.rolls[0]).toMatchObject({ sum: '5 against 4', verdict: 'Success' });
  // Four rounds of mining, and one for the download.
  expect([run.state.round, run.hacker.known.read]).toEqual([2 + 4 + 1, ['schematics']]);

  run.act('secure-logout', { faces: [15, 2] });
  expect(run.modifiers()).toEqual({ Hacking: 1, 'Rating 3 security': -6 });
  expect(run.rolls[0].sum).toMatch(/= 10 against 4$/);
  expect(run.debrief).toMatchObject({ won: true, noticed: false, located: false, harmed: false, notes: [] });
});
