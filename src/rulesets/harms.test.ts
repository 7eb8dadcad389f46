import { expect, test } from 'vitest';
import { debriefText } from '../cli/screen.js';
import { logMarkdown } from '../table/log-markdown.js';
import { viewOf } from '../views/seat-view.js';
import * as gurps from './gurps/testing/runs.js';
import * as palladium from './palladium/testing/runs.js';
import * as shadowrun from './shadowrun/testing/runs.js';
import * as starwars from './starwars/testing/runs.js';
import { after, scenarioOf, wait } from './testing/campaigns.js';

const FIELDS = {
  gurps: gurps.fields(),
  palladium: palladium.fields(),
  savage: { nodes: [{ name: 'Lab', rating: 2 }], hackers: [{ name: 'Ada', skills: { hacking: 'd8' } }] },
  shadowrun: shadowrun.fields({ hacker: { agent: {} } }),
  starwars: starwars.fields(),
};

/** The run is over, with these changes to Ada's state, or to one part of it. */
function left(game, changes, part = undefined) {
  return after(scenarioOf(game, FIELDS[game]), (now) => Object.assign(part ? now[part] : now, changes));
}

test.each([
  ['Ada harmed', 'savage', { wounds: 2 }, undefined, '2 Wounds'],
  ['Ada harmed', 'savage', { backfires: ['die-for-now'] }, undefined, 'Hacking die type'],
  ['Ada harmed', 'gurps', { injury: 3 }, 'condition', '3 HP'],
  ["Ada's deck damaged", 'gurps', { lostIq: 2 }, 'condition', 'down 2 IQ'],
  ["Ada's deck crashed", 'gurps', { lostIq: 99 }, 'condition', 'repaired'],
  ["Ada's deck destroyed", 'gurps', { burntDeck: true }, 'condition', 'replaced'],
  ["Ada's software damaged", 'gurps', { wear: [{ program: 'intrusion', lost: 1 }] }, 'condition', 'new copy'],
  ['Ada harmed', 'palladium', { vdc: 4 }, 'damage', '26 of 30 health (V.D.C.)'],
  ["Ada's deck damaged", 'palladium', { dtc: 1 }, 'damage', 'D.T.C.'],
  ["Ada's deck wrecked", 'palladium', { dtc: 999 }, 'damage', 'is down to 0 of'],
  ['Ada harmed', 'shadowrun', { stun: 3 }, undefined, '3 boxes of Stun'],
  ["Ada's icon damaged", 'shadowrun', { boxes: 7 }, 'icon', '7 of 10 boxes'],
  ["Ada's icon crashed", 'shadowrun', { boxes: 10 }, 'icon', '10 of 10 boxes'],
  ["Ada's Agent damaged", 'shadowrun', { boxes: 3 }, 'agent', '3 of 10 boxes'],
  ['Ada harmed', 'starwars', { strain: 2 }, undefined, '2 strain'],
])('the debrief says "%s" in %s, after %j', (harm, game, changes, part, note) => {
  const view = viewOf(left(game, changes, part), 'hacker:ada');
  expect(view.debrief).toMatchObject({
    harms: [harm],
    harmed: harm === 'Ada harmed',
    notes: [expect.stringContaining(note)],
  });
  for (const text of [debriefText(view.debrief), logMarkdown(view, [])])
    expect(text).toContain(`not located, ${harm}.`);
});

test.each(Object.keys(FIELDS))('in %s, "not harmed" is for a run that hurt nothing', (game) => {
  expect(debriefText(viewOf(left(game, {}), 'gm').debrief)).toContain('not located, not harmed.');
});

test('a meter stays as the run left it until downtime begins', () => {
  const icon = (run) => viewOf(run, 'hacker:ada').hackers[0].meters.find(({ label }) => label === 'Icon damage').value;
  const run = left('shadowrun', { boxes: 7 }, 'icon');
  expect([icon(run), icon(wait(run, '1 day'))]).toEqual([7, 0]);
});
