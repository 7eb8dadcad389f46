import { expect, test } from 'vitest';
import { hint } from '../run/autoplay.js';
import { awaited } from '../run/run.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { viewOf } from '../views/seat-view.js';
import { GM_SECRET, hostInMemory } from './testing/memory-host.js';

const HEISTS = shippedScenarios()
  .map(({ scenario }) => scenario)
  .filter(({ crew }) => crew?.length);
const COMMANDS = 16;

/** Every seat is taken, and the GM plays for them all as the autopilot would. */
async function tableFor(scenario) {
  const { seating, sit, sitAll, newTable } = hostInMemory();
  const { id, gm, tickets } = await newTable(scenario);
  const pages = [gm, ...(await sitAll(Object.values(tickets)))];
  const table = await seating.tables.at(id, (open) => open.table);
  return {
    gm,
    sitAgain: async () => pages.push(await sit({ secret: GM_SECRET, table: id })),
    play: () => gm.order(hint(table.run, awaited(table.run))),
    expectUpToDate() {
      for (const { state } of pages)
        expect(state.view).toEqual(JSON.parse(JSON.stringify(viewOf(table.run, state.view.seat))));
    },
  };
}

test.each(HEISTS)(
  'each page holds the view that it would be sent afresh, whenever it joined, in $title',
  async (scenario) => {
    const { gm, play, sitAgain, expectUpToDate } = await tableFor(scenario);
    for (let count = 1; count <= COMMANDS; count++) {
      expect(count % 5 === 0 ? await gm.order({ type: 'undo' }) : await play()).toEqual({ value: 'done' });
      if (count === COMMANDS / 2) await sitAgain();
      expectUpToDate();
    }
    expect(gm.heard.some(([, { recall }]) => recall)).toBe(true);
  },
);

test('a list of actions that comes back as it was is not sent again', async () => {
  const { gm } = await tableFor(HEISTS[0]);
  const { actions } = gm.state.view;
  await gm.order({ type: 'end' });
  expect(gm.state.view.actions).toEqual([]);
  await gm.order({ type: 'undo' });
  expect(gm.state.view.actions).toBe(actions);
});
