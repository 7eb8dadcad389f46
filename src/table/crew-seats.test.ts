import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { RULE_SETS } from '../rulesets/index.js';
import { MEMBER_ABSENT } from './protocol.js';
import { newSecret } from './secrets.js';
import { DONE, heistTable, PING, WAIT, WORK_DOOR } from './testing/heist-table.js';
import { hostInMemory } from './testing/memory-host.js';
import { TWO_HACKERS } from './testing/scenarios.js';

const ZED = { name: 'Zed', best: 'talk' };
const ROOK = { member: 'rook' };

const numbersOf = ({ skills }) => skills.map(({ value }) => value);
const lastLine = ({ state }) => state.log.lines.at(-1).text;
const closedWith = ({ heard }) => heard.find(([name]) => name === 'closed')?.[1];

describe('joining by the shared link', () => {
  test.each(RULE_SETS.filter(({ heist }) => heist))(
    'in $name, a name and a best skill are enough to play',
    ({ id }) => {
      const { join, tv, crew } = heistTable(`{ format: 1, ruleset: ${id}, title: Job, nodes: [{ name: Office }] }`);
      const zed = join(ZED);
      const { expert, ordinary } = tv.offer;
      expect(numbersOf(crew()[0])).toEqual([ordinary, expert, ordinary, ordinary, ordinary]);
      expect(zed.state.view).toMatchObject({ seat: 'crew:zed', awaiting: { you: true } });
      expect(zed.order(WAIT)).toEqual(DONE);
      expect(zed.order({ type: 'set-skills', member: 'zed', skills: { sneak: expert } })).toEqual(DONE);
      expect(numbersOf(crew()[0])[0]).toBe(expert);
    },
  );

  test('a newcomer starts where the crew did, with any numbers that they typed', () => {
    const { join, crew, tv } = heistTable();
    join({ ...ZED, skills: { force: ' D8', notice: '' } });
    expect(crew().at(-1)).toMatchObject({ name: 'Zed', at: 'street', seated: true });
    expect(lastLine(tv)).toBe(
      'Zed joins the crew, with Stealth d4, Persuasion d10, Athletics d8, Thievery d4, Notice d4.',
    );
  });

  test("joining leaves another's prompt open, and the newcomer's first move waits for it", () => {
    const { sit, tickets, join, seating, tv, gm } = heistTable();
    const marrow = sit(tickets.marrow);
    marrow.order({ type: 'use-dice', hacker: 'marrow', real: true });
    marrow.order(PING);
    const { version } = marrow.state;
    expect(gm.state.view.tools.undoes).toBe('Marrow');
    expect(join(ZED).order(WAIT)).toEqual(DONE);
    expect(gm.state.view.tools.undoes).toBeUndefined();
    expect(seating.order(marrow, { version, command: { type: 'roll', faces: [9, 5] } })).toEqual(DONE);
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
  ])('%s is refused, and changes nothing', (_, wish, message) => {
    const { ask, store, id } = heistTable();
    const before = [store.read(id), store.links(id)];
    expect(ask(wish).error).toContain(message);
    expect([store.read(id), store.links(id)]).toEqual(before);
  });

  test("a hidden node's name is as good as any, since a refusal would give it away", () => {
    expect(heistTable().ask({ ...ZED, name: 'Ledger' })).toEqual({ value: 'crew:ledger' });
  });

  test('a seventh is told that the crew is full, and can still take a member over', () => {
    const { ask } = heistTable();
    for (const name of ['A', 'B', 'C', 'D']) expect(ask({ ...ZED, name })).toHaveProperty('value');
    expect(ask(ZED)).toEqual({ error: 'The crew is full: it has room for 6.' });
    expect(ask(ROOK)).toEqual({ value: 'crew:rook' });
  });

  test('asking again after a lost reply gives the same seat, even from a restarted server', () => {
    const { ask, store, tickets, crew } = heistTable();
    const secret = newSecret();
    ask(ZED, secret);
    const restarted = hostInMemory(store);
    expect(restarted.sit(tickets.crew).claim({ ...ZED, secret })).toEqual({ value: 'crew:zed' });
    expect(restarted.sit({ secret, looking: true }).state.view.heist.crew).toMatchObject(
      crew().map(({ name, seated }) => ({ name, seated })),
    );
  });

  test('a seat and its link are stored together or not at all', () => {
    const { ask, store, sit, seated } = heistTable();
    const secret = newSecret();
    vi.spyOn(store, 'write').mockImplementationOnce(() => {
      throw new InputError('The disk is full.');
    });
    expect(ask(ROOK, secret)).toEqual({ error: 'The disk is full.' });
    expect(seated()).toEqual([]);
    expect(() => sit({ secret })).toThrow('does not open any seat');
  });

  test('only the shared screen can ask, and not with a weak secret or the link of another kind of seat', () => {
    const { ask, sit, tickets } = heistTable();
    expect(sit(tickets.marrow).claim({ ...ZED, secret: newSecret() }).error).toBe('This page has a seat already.');
    expect(ask(ZED, 'short').error).toContain('did not understand');
    expect(ask(ZED, tickets.marrow.secret).error).toContain('does not open any seat');
  });

  test('an undo closes the seat, a redo opens it on the same link, and a namesake gets a new one', () => {
    const { gm, join, sit, seated } = heistTable();
    const zed = join(ZED);
    gm.order({ type: 'undo' });
    expect(closedWith(zed)).toBe(MEMBER_ABSENT);
    expect(() => sit(zed.ticket)).toThrow(MEMBER_ABSENT);
    gm.order({ type: 'redo' });
    expect(seated()).toEqual(['Zed']);
    expect(sit(zed.ticket).state.view.awaiting.you).toBe(true);
    gm.order({ type: 'undo' });
    join(ZED);
    expect(() => sit(zed.ticket)).toThrow('does not open any seat');
  });

  test('joining after the crew has called the job off leaves the run over', () => {
    const { gm, join } = heistTable();
    const phones = [join(ROOK), join({ member: 'linnet' })];
    gm.order({ type: 'act', ...gm.state.view.actions.find(({ warning }) => warning).move });
    for (const phone of phones) expect(phone.order({ type: 'act', action: 'call-off' })).toEqual(DONE);
    const zed = join(ZED);
    expect(zed.state.view.debrief).toMatchObject({ won: false });
    expect(zed.state.log.lines.at(-1)).toMatchObject({ between: true });
    expect(zed.state.view.campaign.hackers.flatMap(({ tasks }) => tasks)).toEqual([]);
  });
});

describe('a written crew member', () => {
  test('is taken over once, and the shared screen never learns the link', () => {
    const { join, ask, tv, gm, seated } = heistTable();
    const { ticket } = join({ ...ROOK, skills: { talk: 'd12' } });
    expect(lastLine(tv)).toContain('Rook now has Stealth d6, Persuasion d12, Athletics d10');
    expect(ask(ROOK).error).toBe('Somebody plays Rook already. Pick another, or join as yourself.');
    expect(seated()).toEqual(['Rook']);
    expect(gm.invitations.invites).toContainEqual({ seat: 'crew:rook', name: 'Rook', ...ticket });
    expect(JSON.stringify(tv.heard)).not.toContain(ticket.secret);
  });

  test('is seated by opening their own link, but not by looking through it', () => {
    const { sit, tickets, seated, ask } = heistTable();
    const looker = sit({ ...tickets['crew:rook'], looking: true });
    expect(seated()).toEqual([]);
    expect(sit(tickets['crew:rook']).state.view.awaiting.you).toBe(true);
    expect(looker.state.view.awaiting.you).toBe(true);
    expect(ask(ROOK).error).toContain('Somebody plays Rook already');
  });

  test('who changes hands shuts out whoever played them before', () => {
    const { join, sit } = heistTable();
    const first = join(ROOK);
    first.order({ type: 'seat', member: 'rook', seated: false });
    join(ROOK);
    expect(closedWith(first)).toContain('Another player has taken this seat');
    expect(() => sit(first.ticket)).toThrow('does not open any seat');
  });
});

describe('leaving a seat', () => {
  test('handing it to the autopilot ends the wait for it, and its player can take it back', () => {
    const { gm, join } = heistTable();
    const rook = join(ROOK);
    gm.order(WAIT);
    expect(gm.state.view).toMatchObject({ clock: { now: 1 }, awaiting: { name: 'Rook' } });
    gm.order({ type: 'seat', member: 'rook', seated: false });
    expect(rook.state.view).toMatchObject({ clock: { now: 2 }, actions: [] });
    expect(rook.order({ type: 'seat', member: 'rook', seated: true })).toEqual(DONE);
    expect(rook.order(WAIT)).toEqual(DONE);
  });

  test('the autopilot throws the dice that the player was asked for', () => {
    const { gm, join, crew } = heistTable();
    const rook = join(ROOK);
    rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
    rook.order(WORK_DOOR);
    expect(gm.state.view.prompt.kind).toBe('dice');
    gm.order({ type: 'seat', member: 'rook', seated: false });
    expect(gm.state.view.prompt).toBeUndefined();
    expect(crew()[0]).toMatchObject({ status: 'acted', realDice: false });
  });

  test('an undo back to a moment of theirs puts it to the GM, and the autopilot goes on from there', () => {
    const { gm, join } = heistTable();
    const rook = join(ROOK);
    gm.order(WAIT);
    rook.order(WAIT);
    gm.order({ type: 'seat', member: 'rook', seated: false });
    gm.order({ type: 'undo' });
    expect(gm.state.view).toMatchObject({ clock: { now: 1 }, awaiting: { name: 'Rook', you: true } });
    expect(gm.order(WAIT)).toEqual(DONE);
    expect(gm.state.view).toMatchObject({ clock: { now: 2 }, awaiting: { name: 'Marrow' } });
  });

  test('a revoked seat goes to the autopilot until its new link is opened', () => {
    const { seating, id, gm, join, sit, seated } = heistTable();
    const rook = join(ROOK);
    seating.revoke(id, 'crew:rook');
    expect(closedWith(rook)).toContain('revoked');
    expect(seated()).toEqual([]);
    sit({ secret: gm.invitations.invites.find(({ name }) => name === 'Rook').secret });
    expect(seated()).toEqual(['Rook']);
  });

  test.each([
    { type: 'seat', member: 'linnet', seated: false },
    { type: 'set-skills', member: 'linnet', skills: { talk: 'd4' } },
  ])("a player cannot give $type for another's seat", (command) => {
    expect(heistTable().join(ROOK).order(command)).toEqual({ error: 'You can change only your own seat.' });
  });
});

test("a member's numbers cannot change under their own open roll, though they can under another's", () => {
  const { join } = heistTable();
  const [rook, zed] = [join(ROOK), join(ZED)];
  rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
  rook.order(WORK_DOOR);
  const change = (member) => ({ type: 'set-skills', member, skills: { tinker: 'd12' } });
  expect(rook.order(change('rook'))).toEqual({ error: 'Rook has to finish this action first.' });
  expect(zed.order(change('zed'))).toEqual(DONE);
  expect(rook.state.view.prompt.kind).toBe('dice');
});

test("the GM's own crew member is the autopilot's, even under the name of a player whose joining was undone", () => {
  const { gm, join, sit, crew } = heistTable(TWO_HACKERS);
  const { ticket } = join(ZED);
  gm.order({ type: 'undo' });
  expect(gm.order({ type: 'form', form: 'crew-member', values: { name: 'Zed', best: 'force' } })).toEqual(DONE);
  expect(crew()).toMatchObject([{ name: 'Zed', seated: false }]);
  expect(numbersOf(crew()[0])).toEqual(['d4', 'd4', 'd10', 'd4', 'd4']);
  expect(() => sit(ticket)).toThrow('does not open any seat');
});
