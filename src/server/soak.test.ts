import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CREW_SKILLS } from '../model/heist.js';
import { slug } from '../model/words.js';
import { RULE_SETS } from '../rulesets/index.js';
import { Chance } from '../rulesets/testing/chance.js';
import { newSecret } from '../table/secrets.js';
import { withEarlierLines } from '../table/updates.js';
import { serve, tempFolder } from './testing/servers.js';
import { shippedScenarios } from './testing/shipped.js';

// `npm run soak` sends the whole of this, and the tests a slice with the same seeds.
const MESSAGES = import.meta.env.MODE === 'soak' ? 4000 : 120;
const SECRET = 'Only the GM knows this';

const junk = fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 13, numRuns: 200 });

/** Any form of a view, filled in at random. */
function filled(chance, { fields }) {
  const entries = fields.map(({ id, options }) => [
    id,
    options ? chance.pick(options).id : chance.pick(['', '1', '3', `Thing ${chance.pick([...'abcdefgh'])}`, '<b>']),
  ]);
  return Object.fromEntries(entries);
}

/** Whatever this seat's page could send now, and some things that only the GM's can. */
function commandsFor(chance, { actions, prompt, hint, tools, campaign, hackers, heist }) {
  const hacker = chance.pick(hackers);
  const playing = [
    ...(hint ? [hint.command, hint.command] : []),
    ...(actions.length > 0 ? [{ type: 'act', ...chance.pick(actions).move }] : []),
    ...(prompt
      ? [prompt.kind === 'dice' ? { type: 'roll' } : { type: 'choose', option: chance.pick(prompt.options).id }]
      : []),
  ];
  if (playing.length > 0 && !chance.oneIn(3)) return playing;
  const tasks = [
    ...(campaign?.upkeep ?? []).map((form) => ({ form })),
    ...(campaign?.hackers ?? []).flatMap(({ id, tasks: forms }) => forms.map((form) => ({ form, hacker: id }))),
  ];
  const form = tools?.forms.length ? chance.pick(tools.forms) : undefined;
  const member = heist?.crew.length ? chance.pick(heist.crew).id : 'nobody';
  return [
    { type: 'seat', member, seated: chance.oneIn(2) },
    { type: 'set-skills', member, skills: { sneak: chance.pick(['d8', '12', '50%', '<b>']) } },
    ...['undo', 'redo', 'release', chance.pick(['undo', 'end', 'quick-resolve'])].map((type) => ({ type })),
    { type: 'use-dice', hacker: hacker.id, real: chance.oneIn(2) },
    { type: 'switch', which: chance.pick(['rounds', 'defenders', 'dice']), on: chance.oneIn(3) },
    { type: 'replace', roll: chance.pick([0, 1, 9]) },
    {
      type: chance.pick(['propose', 'accept']),
      hacker: hacker.id,
      sheet: hacker.controls?.written ?? chance.pick(junk),
    },
    {
      type: chance.pick(['act', 'choose', 'roll', 'form']),
      action: chance.pick(junk),
      faces: chance.pick(junk),
    },
    ...(form ? [{ type: 'form', form: form.id, values: filled(chance, form) }] : []),
    ...tasks.map(({ form: one, hacker: whose }) => ({
      type: 'form',
      form: one.id,
      hacker: whose,
      values: filled(chance, one),
    })),
  ];
}

async function seenBy({ socket, states }) {
  const { value } = await socket.emitWithAck('lines', { from: 0, to: Number.MAX_SAFE_INTEGER });
  const { version, view, log } = withEarlierLines(states.at(-1), value);
  return { version, view, log };
}

test.each(RULE_SETS)(
  `${MESSAGES} random messages at a $name table bring no fault, no leak and no seat out of step`,
  async ({ id: ruleset }) => {
    const faults = vi.spyOn(console, 'error');
    const data = tempFolder();
    const { api, sit, newTable, gmSecret, close } = await serve({ data, socketLimits: { burst: MESSAGES * 2 } });
    const { text } = shippedScenarios().find(
      ({ scenario }) => scenario.ruleset === ruleset && scenario.hackers.length > 1,
    );
    const { id, gm, tickets } = await newTable(text.replace(/^notes: .*\n( +.*\n)*/m, `notes: ${SECRET}\n`));
    expect(gm.states[0].view.notes).toBe(SECRET);
    const tape = [];
    const keys = [{ secret: gmSecret, table: id }, ...Object.values(tickets)];
    const seats = [gm, ...(await Promise.all(keys.slice(1).map((ticket) => sit(ticket, tape))))];
    const chance = new Chance(`traffic ${ruleset}`);
    let done = 0;

    for (let sent = 0; sent < MESSAGES; sent++) {
      const place = chance.oneIn(2) ? 0 : chance.pick([...seats.keys()]);
      const seat = seats[place];
      // The answer to this comes after every update that is on its way.
      await seat.socket.emitWithAck(chance.pick(['order', 'join', 'lines', 'claim']), chance.pick(junk));
      const { view } = seat.states.at(-1);
      if (chance.oneIn(40)) {
        seat.socket.close();
        seats[place] = await sit(keys[place], place > 0 ? tape : []);
      } else if (view.seat === 'crew' && chance.oneIn(10)) {
        const name = `Thing ${chance.pick([...'abcdefgh'])}`;
        const wish = chance.oneIn(3) ? { member: slug(name) } : { name, best: chance.pick(CREW_SKILLS) };
        await seat.socket.emitWithAck('claim', { ...wish, secret: newSecret() });
      } else if (place === 0 && view.campaign && chance.oneIn(10)) {
        expect([200, 400]).toContain(
          (await api('POST', `/tables/${id}/next`, { network: view.campaign.networks[0].id })).status,
        );
      } else if ((await seat.order(chance.pick(commandsFor(chance, view)))).value === 'done') {
        done++;
      }
    }

    expect(faults.mock.calls).toEqual([]);
    expect(done).toBeGreaterThan(MESSAGES / 5);
    const followed = await Promise.all(seats.map(seenBy));
    await close();
    const restarted = await serve({ data });
    for (const [place, key] of keys.entries()) expect(await seenBy(await restarted.sit(key))).toEqual(followed[place]);
    expect(tape.filter((packet) => packet.includes(SECRET) || packet.includes(gmSecret))).toEqual([]);
  },
);
