import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { WRONG_LINK } from './protocol.js';
import { newSecret } from './secrets.js';
import { DONE, heistTable, PING } from './testing/heist-table.js';
import { holdNext, idle } from './testing/held-calls.js';
import { GM_SECRET } from './testing/memory-host.js';

const RAIN = { type: 'narrate', text: 'Rain.' };
const UNSEATED = { error: 'Join a table first.' };

const namesAt = ({ heard }) => heard.map(([name]) => name).filter((name) => name !== 'connections');
const textsAt = ({ state }) => state.log.lines.map(({ text }) => text);

/** The GM's narration is being written, and everything else at the table has to wait for `write`. */
async function whileWriting() {
  const table = await heistTable();
  const marrow = await table.sit(table.tickets.marrow);
  const write = holdNext(table.store, 'write');
  const narrated = table.gm.order(RAIN);
  await write.reached;
  return { ...table, marrow, write, narrated };
}

describe('while a write is out', () => {
  test('nobody is told of it, not even its sender', async () => {
    const { gm, tv, marrow, write, narrated } = await whileWriting();
    expect(await Promise.race([narrated, idle()])).toBeUndefined();
    expect([gm, tv, marrow].map(namesAt)).toEqual(Array(3).fill(['welcome']));
    write.release();
    expect(await narrated).toEqual(DONE);
    expect([gm, tv, marrow].map(namesAt)).toEqual(Array(3).fill(['welcome', 'update']));
  });

  test('another table plays on', async () => {
    const { seating, store, id, sit } = await whileWriting();
    const other = await seating.tables.restore(await store.read(id));
    expect(await (await sit({ secret: GM_SECRET, table: other })).order(RAIN)).toEqual(DONE);
  });

  test('the next order waits, and builds on it', async () => {
    const { gm, marrow, write } = await whileWriting();
    const next = marrow.order({ type: 'whisper', player: 'marrow', text: 'Psst' });
    expect(await Promise.race([next, idle()])).toBeUndefined();
    write.release();
    expect(await next).toEqual(DONE);
    expect(textsAt(gm).slice(-2)).toEqual(['GM: Rain.', 'Marrow whispers to the GM:']);
  });

  test('the next order goes on from the table as it was, if the write fails', async () => {
    const { gm, marrow, write, narrated } = await whileWriting();
    const next = marrow.order(PING);
    write.fail(new InputError('The disk is full.'));
    expect([await narrated, await next]).toEqual([{ error: 'The disk is full.' }, DONE]);
    expect(gm.state.version).toBe(1);
    expect(textsAt(gm)).not.toContain('GM: Rain.');
  });

  test('a page that joins is welcomed with that write, and before any update', async () => {
    const { sit, tickets, tv, marrow, write } = await whileWriting();
    const joining = sit(tickets.crew);
    await idle();
    const next = marrow.order(PING);
    write.release();
    const [page] = await Promise.all([joining, next]);
    expect(namesAt(page)).toEqual(['welcome', 'update']);
    expect(page.state).toEqual(tv.state);
  });

  test('an order that follows its join at once is taken from that seat', async () => {
    const { connect, tickets, write } = await whileWriting();
    const page = connect();
    const [, ordered] = [page.join(tickets.marrow), page.order(PING, 0)];
    write.release();
    expect(await ordered).toEqual(DONE);
  });

  test('a page that asks for two seats at once gets the first', async () => {
    const { connect, tickets, write } = await whileWriting();
    const page = connect();
    const joins = Promise.allSettled([page.join(tickets.crew), page.join(tickets.marrow)]);
    write.release();
    expect((await joins)[1].reason.message).toBe('This connection already has a seat.');
    expect(page.state.view.seat).toBe('crew');
  });

  test('a page that leaves before its join has its turn keeps no seat', async () => {
    const { connect, tickets, gm, write } = await whileWriting();
    const page = connect();
    const gone = Promise.all([page.join(tickets.crew), page.leave()]);
    write.release();
    await gone;
    await gm.order(RAIN);
    expect(namesAt(page)).toEqual(['welcome']);
  });

  test('an order is still done if its page leaves after sending it', async () => {
    const { marrow, write } = await whileWriting();
    const [ordered] = [marrow.order(PING), marrow.leave()];
    write.release();
    expect(await ordered).toEqual(DONE);
  });

  test('an order or a join that waits behind the revoking of its link is refused', async () => {
    const { seating, id, sit, tickets, marrow, gm, write } = await whileWriting();
    seating.revoke(id, 'hacker:marrow');
    const [ordered, joined] = [marrow.order(PING), sit(tickets.marrow).catch(({ message }) => message)];
    await idle();
    write.release();
    expect([await ordered, await joined]).toEqual([UNSEATED, WRONG_LINK]);
    expect(gm.state.version).toBe(1);
  });

  test('an order or a join that waits behind the deleting of its table is refused, and brings nothing back', async () => {
    const { seating, store, id, sit, tickets, marrow, write } = await whileWriting();
    seating.delete(id);
    const [ordered, joined] = [marrow.order(PING), sit(tickets.crew).catch(({ message }) => message), marrow.leave()];
    await idle();
    write.release();
    expect([await ordered, await joined]).toEqual([UNSEATED, 'This table no longer exists.']);
    await seating.settled();
    expect(await store.cards()).toEqual([]);
  });

  test('of two claims on one member, the first wins', async () => {
    const { sit, tickets, tv, write } = await whileWriting();
    const joining = sit(tickets.crew);
    write.release();
    const claims = [tv, await joining].map((page) => page.claim({ member: 'rook', secret: newSecret() }));
    expect(await Promise.all(claims)).toEqual([{ value: 'crew:rook' }, { error: expect.stringContaining('already') }]);
  });

  test('the host is not settled until all that waits is stored', async () => {
    const { seating, store, id, marrow, write } = await whileWriting();
    marrow.order(PING);
    const settled = seating.settled().then(() => store.read(id));
    expect(await Promise.race([settled, idle()])).toBeUndefined();
    write.release();
    expect((await settled).head.versions.gm).toBe(2);
  });
});

test('two pages that open a table at once share one reading of it', async () => {
  const { store, sit, tickets, gm, tv } = await heistTable();
  await Promise.all([gm.leave(), tv.leave()]);
  const read = vi.spyOn(store, 'read');
  const [marrow, screen] = await Promise.all([sit(tickets.marrow), sit(tickets.crew)]);
  await marrow.order(PING);
  expect(read).toHaveBeenCalledOnce();
  expect(namesAt(screen)).toEqual(['welcome', 'update']);
});

test('a table that was only looked at does not stay in memory', async () => {
  const { seating, store, id, gm, tv } = await heistTable();
  const read = vi.spyOn(store, 'read');
  const look = () => seating.tables.at(id, ({ table }) => table.position);
  await look();
  expect(read).not.toHaveBeenCalled();
  await Promise.all([gm.leave(), tv.leave(), look(), look()]);
  read.mockClear();
  await Promise.all([look(), look()]);
  expect(read).toHaveBeenCalledTimes(2);
});

test.each([
  ['hacker:marrow', 'replaceSecret'],
  ['crew:rook', 'write'],
])('if revoking %s cannot be stored, the link and its page stay as they were', async (seat, method) => {
  const { seating, store, id, sit, gm } = await heistTable();
  const { secret } = gm.invitations.invites.find((invite) => invite.seat === seat);
  const page = await sit({ secret });
  vi.spyOn(store, method).mockRejectedValueOnce(new InputError('The disk is full.'));
  await expect(seating.revoke(id, seat)).rejects.toThrow('The disk is full.');
  expect(namesAt(page)).toEqual(['welcome']);
  expect((await sit({ secret })).state).toEqual(page.state);
});
