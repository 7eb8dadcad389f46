import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { MEMBER_ABSENT } from './protocol.js';
import { newSecret } from './secrets.js';
import { DONE, heistTable, PING, WAIT, WORK_DOOR } from './testing/heist-table.js';
import { TWO_HACKERS } from './testing/scenarios.js';

const ZED = { name: 'Zed', best: 'talk' };
const ROOK = { member: 'rook' };

const numbersOf = ({ skills }) => skills.map(({ value }) => value);
const lastLine = ({ state }) => state.log.lines.at(-1).text;
const closedWith = ({ heard }) => heard.find(([name]) => name === 'closed')?.[1];

describe('joining by the shared link', () => {
  test.each(RULE_SETS.filter(({ heist }) => heist))(
    'in $name, a name and a best skill are enough to play',
    async ({ id }) => {
      const { join, tv, crew } = await heistTable(
        `{ format: 1, ruleset: ${id}, title: Job, nodes: [{ name: Office }] }`,
      );
      const zed = await join(ZED);
      const { expert, ordinary } = tv.offer;
      expect(numbersOf(crew()[0])).toEqual([ordinary, expert, ordinary, ordinary, ordinary]);
      expect(zed.state.view).toMatchObject({ seat: 'crew:zed', awaiting: { you: true } });
      expect(await zed.order(WAIT)).toEqual(DONE);
      expect(await zed.order({ type: 'set-skills', member: 'zed', skills: { sneak: expert } })).toEqual(DONE);
      expect(numbersOf(crew()[0])[0]).toBe(expert);
    },
  );

  test('a newcomer starts where the crew did, with any numbers that they typed', async () => {
    const { join, crew, tv } = await heistTable();
    await join({ ...ZED, skills: { force: ' D8', notice: '' } });
    expect(crew().at(-1)).toMatchObject({ name: 'Zed', at: 'street', seated: true });
    expect(lastLine(tv)).toBe(
      'Zed joins the crew, with Stealth d4, Persuasion d10, Athletics d8, Thievery d4, Notice d4.',
    );
  });

  test("joining leaves another's prompt open, and the newcomer's first move waits for it", async () => {
    const { sit, tickets, join, tv, gm } = await heistTable();
    const marrow = await sit(tickets.marrow);
    await marrow.order({ type: 'use-dice', hacker: 'marrow', real: true });
    await marrow.order(PING);
    const { version } = marrow.state;
    expect(gm.state.view.tools.undoes).toBe('Marrow');
    expect(await (await join(ZED)).order(WAIT)).toEqual(DONE);
    expect(gm.state.view.tools.undoes).toBeUndefined();
    expect(await marrow.order({ type: 'roll', faces: [9, 5] }, version)).toEqual(DONE);
    expect(tv.state.log.lines.map(({ text }) => text)).toContain('Zed waits.');
  });

  test.each([
    ["a crew member's name", { ...ZED, name: ' ROOK ' }, 'Somebody here is called Rook already. Pick another name.'],
    ["a hacker's name", { ...ZED, name: 'marrow' }, 'Somebody here is called Marrow already. Pick another name.'],
    ['no name', { ...ZED, name: ' ' }, 'The name cannot be left empty.'],
    ['a name of signs', { ...ZED, name: '?!' }, 'a letter or digit'],
    ['a number of another game', { ...ZED, skills: { sneak: '55%' } }, 'Stealth cannot be'],
    ['a number of another game for a written member', { ...ROOK, skills: { talk: '13' } }, 'Persuasion cannot be'],
    ['a member that there is not', { member: 'marrow' }, 'There is no such crew member.'],
    ['a skill that there is not', { ...ZED, best: 'hacking' }, 'did not understand'],
  ])('%s is refused, and changes nothing', async (_, wish, message) => {
    const { ask, store, id } = await heistTable();
    const before = [await store.read(id), await store.links(id)];
    expect((await ask(wish)).error).toContain(message);
    expect([await store.read(id), await store.links(id)]).toEqual(before);
  });

  test("a hidden node's name is as good as any, since a refusal would give it away", async () => {
    expect(await (await heistTable()).ask({ ...ZED, name: 'Ledger' })).toEqual({ value: 'crew:ledger' });
  });

  test('a seventh is told that the crew is full, and can still take a member over', async () => {
    const { ask } = await heistTable();
    for (const name of ['A', 'B', 'C', 'D']) expect(await ask({ ...ZED, name })).toHaveProperty('value');
    expect(await ask(ZED)).toEqual({ error: 'The crew is full: it has room for 6.' });
    expect(await ask(ROOK)).toEqual({ value: 'crew:rook' });
  });

  test('only the shared screen can ask, and not with a weak secret or the link of another kind of seat', async () => {
    const { ask, sit, tickets } = await heistTable();
    expect((await (await sit(tickets.marrow)).claim({ ...ZED, secret: newSecret() })).error).toBe(
      'This page has a seat already.',
    );
    expect((await ask(ZED, 'short')).error).toContain('did not understand');
    expect((await ask(ZED, tickets.marrow.secret)).error).toContain('does not open any seat');
  });

  test('an undo closes the seat, a redo opens it on the same link, and a namesake gets a new one', async () => {
    const { gm, join, sit, seated } = await heistTable();
    const zed = await join(ZED);
    await gm.order({ type: 'undo' });
    expect(closedWith(zed)).toBe(MEMBER_ABSENT);
    await expect(sit(zed.ticket)).rejects.toThrow(MEMBER_ABSENT);
    await gm.order({ type: 'redo' });
    expect(seated()).toEqual(['Zed']);
    expect((await sit(zed.ticket)).state.view.awaiting.you).toBe(true);
    await gm.order({ type: 'undo' });
    await join(ZED);
    await expect(sit(zed.ticket)).rejects.toThrow('does not open any seat');
  });

  test('joining after the crew has called the job off leaves the run over', async () => {
    const { gm, join } = await heistTable();
    const phones = [await join(ROOK), await join({ member: 'linnet' })];
    await gm.order({ type: 'act', ...gm.state.view.actions.find(({ warning }) => warning).move });
    for (const phone of phones) expect(await phone.order({ type: 'act', action: 'call-off' })).toEqual(DONE);
    const zed = await join(ZED);
    expect(zed.state.view.debrief).toMatchObject({ won: false });
    expect(zed.state.log.lines.at(-1)).toMatchObject({ between: true });
    expect(zed.state.view.campaign.hackers.flatMap(({ tasks }) => tasks)).toEqual([]);
  });
});

describe('a written crew member', () => {
  test('is seated by opening their own link, but not by looking through it', async () => {
    const { sit, tickets, seated, ask } = await heistTable();
    const looker = await sit({ ...tickets['crew:rook'], looking: true });
    expect(seated()).toEqual([]);
    expect((await sit(tickets['crew:rook'])).state.view.awaiting.you).toBe(true);
    expect(looker.state.view.awaiting.you).toBe(true);
    expect((await ask(ROOK)).error).toContain('Somebody plays Rook already');
  });
});

describe('leaving a seat', () => {
  test('handing it to the autopilot ends the wait for it, and its player can take it back', async () => {
    const { gm, join } = await heistTable();
    const rook = await join(ROOK);
    await gm.order(WAIT);
    expect(gm.state.view).toMatchObject({ clock: { now: 1 }, awaiting: { name: 'Rook' } });
    await gm.order({ type: 'seat', member: 'rook', seated: false });
    expect(rook.state.view).toMatchObject({ clock: { now: 2 }, actions: [] });
    expect(await rook.order({ type: 'seat', member: 'rook', seated: true })).toEqual(DONE);
    expect(await rook.order(WAIT)).toEqual(DONE);
  });

  test('the autopilot throws the dice that the player was asked for', async () => {
    const { gm, join, crew } = await heistTable();
    const rook = await join(ROOK);
    await rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
    await rook.order(WORK_DOOR);
    expect(gm.state.view.prompt.kind).toBe('dice');
    await gm.order({ type: 'seat', member: 'rook', seated: false });
    expect(gm.state.view.prompt).toBeUndefined();
    expect(crew()[0]).toMatchObject({ status: 'acted', realDice: false });
  });

  test('an undo back to a moment of theirs puts it to the GM, and the autopilot goes on from there', async () => {
    const { gm, join } = await heistTable();
    const rook = await join(ROOK);
    await gm.order(WAIT);
    await rook.order(WAIT);
    await gm.order({ type: 'seat', member: 'rook', seated: false });
    await gm.order({ type: 'undo' });
    expect(gm.state.view).toMatchObject({ clock: { now: 1 }, awaiting: { name: 'Rook', you: true } });
    expect(await gm.order(WAIT)).toEqual(DONE);
    expect(gm.state.view).toMatchObject({ clock: { now: 2 }, awaiting: { name: 'Marrow' } });
  });

  test('a revoked seat goes to the autopilot until its new link is opened', async () => {
    const { seating, id, gm, join, sit, seated } = await heistTable();
    const rook = await join(ROOK);
    await seating.revoke(id, 'crew:rook');
    expect(closedWith(rook)).toContain('revoked');
    expect(seated()).toEqual([]);
    await sit({ secret: gm.invitations.invites.find(({ name }) => name === 'Rook').secret });
    expect(seated()).toEqual(['Rook']);
  });

  test.each([
    { type: 'seat', member: 'linnet', seated: false },
    { type: 'set-skills', member: 'linnet', skills: { talk: 'd4' } },
  ])("a player cannot give $type for another's seat", async (command) => {
    const rook = await (await heistTable()).join(ROOK);
    expect(await rook.order(command)).toEqual({ error: 'You can change only your own seat.' });
  });
});

test("a member's numbers cannot change under their own open roll, though they can under another's", async () => {
  const { join } = await heistTable();
  const [rook, zed] = [await join(ROOK), await join(ZED)];
  await rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
  await rook.order(WORK_DOOR);
  const change = (member) => ({ type: 'set-skills', member, skills: { tinker: 'd12' } });
  expect(await rook.order(change('rook'))).toEqual({ error: 'Rook has to finish this action first.' });
  expect(await zed.order(change('zed'))).toEqual(DONE);
  expect(rook.state.view.prompt.kind).toBe('dice');
});

test("the GM's own crew member is the autopilot's, even under the name of a player whose joining was undone", async () => {
  const { gm, join, sit, crew } = await heistTable(TWO_HACKERS);
  const { ticket } = await join(ZED);
  await gm.order({ type: 'undo' });
  expect(await gm.order({ type: 'form', form: 'crew-member', values: { name: 'Zed', best: 'force' } })).toEqual(DONE);
  expect(crew()).toMatchObject([{ name: 'Zed', seated: false }]);
  expect(numbersOf(crew()[0])).toEqual(['d4', 'd4', 'd10', 'd4', 'd4']);
  await expect(sit(ticket)).rejects.toThrow('does not open any seat');
});
