import { describe, expect, test } from 'vitest';
import { nextRun } from '../campaign/next-run.js';
import { ADA, Job, LINNET, PASS, ROOK } from '../heist/testing/job.js';
import { logMarkdown } from './log-markdown.js';
import { DONE, heistTable, PING, WAIT, WORK_DOOR } from './testing/heist-table.js';
import { GM_SECRET, hostInMemory } from './testing/memory-host.js';

const JOB = JSON.stringify({
  format: 1,
  ruleset: 'savage',
  title: 'Job',
  nodes: [{ name: 'Office', rating: 1, files: [{ name: 'Diary', listed: true, private: true, text: 'Vane did it.' }] }],
  hackers: ['Ada', 'Bo'].map((name) => ({ name, bennies: 0, plugs: 'wireless', skills: { hacking: 'd8' } })),
  objectives: [{ do: 'download', target: 'Diary' }],
  crew: [{ name: 'Rook' }],
  tasks: [{ name: 'Read the blotter', success: [{ tell: 'It says swordfish.', to: 'self' }] }],
});

const ALL_THAT_IS_PRIVATE = /Vane did it|swordfish|Psst|Behind you/g;
const READ_BLOTTER = { type: 'act', action: 'task', target: 'read-the-blotter' };
const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };

const whisper = (player, text = 'Psst') => ({ type: 'whisper', player, text });
const quotesAt = ({ state }) => state.log.lines.flatMap(({ quote }) => quote ?? []);
const textsAt = ({ state }) => state.log.lines.map(({ text }) => text);
const privateWordsAt = ({ heard }) => [...new Set(JSON.stringify(heard).match(ALL_THAT_IS_PRIVATE))].sort();

async function nightSale() {
  const table = await heistTable();
  const [rook, linnet] = [await table.join({ member: 'rook' }), await table.join({ member: 'linnet' })];
  return { ...table, rook, linnet, marrow: await table.sit(table.tickets.marrow) };
}

/** Ada has downloaded the Diary, and Rook has read the blotter. */
async function afterReading() {
  const table = await heistTable(JOB);
  const [ada, bo] = [await table.sit(table.tickets.ada), await table.sit(table.tickets.bo)];
  const rook = await table.join({ member: 'rook' });
  await ada.order({ type: 'use-dice', hacker: 'ada', real: true });
  await rook.order(READ_BLOTTER);
  for (let step = 0; step < 30 && !ada.state.view.privateNotes; step++) {
    const { awaiting, prompt, hint } = ada.state.view;
    if (!awaiting.you) await table.gm.order(WAIT);
    else await ada.order(prompt?.kind === 'dice' ? { type: 'roll', faces: [7, 5] } : hint.command);
  }
  expect(textsAt(table.tv)).toContain('Ada downloads Diary.');
  return { ...table, ada, bo, rook };
}

describe('a whisper', () => {
  test('reaches its two seats as a private line, and no other is sent anything', async () => {
    const { gm, rook, linnet, marrow, tv } = await nightSale();
    const others = () => [linnet, marrow, tv].map(({ heard }) => heard.length);
    const before = others();
    expect(await gm.order(whisper('crew:rook'))).toEqual(DONE);
    expect(await rook.order({ ...whisper('crew:rook', 'Who, me?'), fromGm: true })).toEqual(DONE);
    for (const page of [gm, rook]) {
      expect(page.state.log.lines.slice(-2)).toMatchObject([
        { text: 'The GM whispers to Rook:', quote: 'Psst', private: true, whisper: { number: 1 } },
        { text: 'Rook whispers to the GM:', quote: 'Who, me?', private: true, whisper: { number: 2 } },
      ]);
    }
    await gm.order(UNDO);
    expect(others()).toEqual(before);
  });

  test('is not counted by a seat that was empty at the time', async () => {
    const { gm, tickets, sit, marrow } = await nightSale();
    await marrow.leave();
    await gm.order(whisper('crew:rook'));
    expect((await sit(tickets.marrow)).state.version).toBe(marrow.state.version);
  });

  test('leaves a prompt open, with the answer that was already on its way still good', async () => {
    const { gm, linnet } = await nightSale();
    await linnet.order({ type: 'use-dice', hacker: 'crew:linnet', real: true });
    await linnet.order(WORK_DOOR);
    const { version, asked } = linnet.state;
    await gm.order(whisper('crew:linnet'));
    await linnet.order(whisper('crew:linnet', 'Not now'));
    expect(linnet.state.asked).toBe(asked);
    expect(await linnet.order({ type: 'roll', faces: [7, 2] }, version)).toEqual(DONE);
    expect(textsAt(gm)).toContain('Linnet works open Side Door.');
    expect(gm.state.view.tools.rolls).toHaveLength(1);
    expect(linnet.state.view.heist.latest.filter((line) => line.whisper)).toEqual([]);
  });

  test('counts whatever has happened meanwhile, but only once', async () => {
    const { rook, marrow, send } = await nightSale();
    const order = { version: rook.state.version, command: whisper('crew:rook') };
    await rook.order(WAIT);
    await marrow.order(PING);
    expect(await send(rook, 'order', order)).toEqual(DONE);
    expect(await send(rook, 'order', order)).toEqual({ value: 'stale' });
  });

  test('is passed over by Undo and Redo, and stays in the log through both and a restart', async () => {
    const { gm, rook, linnet, store, id } = await nightSale();
    await rook.order(WAIT);
    await linnet.order(WORK_DOOR);
    const { rolls } = gm.state.view.tools;
    await rook.order(whisper('crew:rook', 'One'));
    expect(gm.state.view.tools).toMatchObject({ undoes: 'Linnet', rolls });
    await gm.order(UNDO);
    await gm.order(whisper('crew:rook', 'Two'));
    await gm.order(UNDO);
    expect(quotesAt(rook)).toEqual(['One', 'Two']);
    expect(textsAt(rook)).not.toContain('Rook waits.');

    const reopened = await hostInMemory(store).sit({ secret: GM_SECRET, table: id });
    expect(reopened.state.log.lines).toEqual(gm.state.log.lines);
    expect([await reopened.order(REDO), await reopened.order(REDO)]).toEqual([DONE, DONE]);
    expect(quotesAt(reopened)).toEqual(['One', 'Two']);
    expect(reopened.state.view.tools).toMatchObject({ undoes: 'Linnet', rolls, canRedo: false });
  });

  test('is not inherited by whoever takes the name of a player whose arrival was undone', async () => {
    const { gm, join } = await heistTable();
    await (await join({ name: 'Zed', best: 'talk' })).order(whisper('crew:zed'));
    await gm.order(UNDO);
    expect(privateWordsAt(await join({ name: 'Zed', best: 'force' }))).toEqual([]);
  });

  test.each([
    ['to another player', 'rook', whisper('marrow'), 'You can whisper only to the GM.'],
    ['from the shared screen', 'tv', whisper('marrow'), "The crew's screen only watches."],
    ['to nobody', 'gm', whisper('crew:zed'), 'There is no such player to whisper to.'],
    ['of no words', 'gm', whisper('marrow', ' '), 'The whisper cannot be left empty.'],
    ['of too many', 'rook', whisper('crew:rook', 'a'.repeat(2001)), 'the limit is 2,000'],
  ])('%s is refused', async (_, page, command, error) => {
    const pages = await nightSale();
    expect((await pages[page].order(command)).error).toContain(error);
  });
});

describe('a note', () => {
  test('reaches its holder and the GM, and nobody else by any route, to the end of a campaign', async () => {
    const { gm, ada, bo, rook, tv, seating, id, sit, tickets } = await afterReading();
    const tellRook = { kind: 'tell', tell: 'Behind you', listener: 'rook' };
    await rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
    await rook.order({ type: 'act', action: 'keep-watch' });
    expect(rook.state.view.prompt.kind).toBe('dice');
    expect(await gm.order({ type: 'form', form: 'effect', values: tellRook })).toEqual(DONE);
    await rook.order({ type: 'roll', faces: [2, 2] });
    await gm.order(whisper('bo'));
    for (const type of ['undo', 'redo', 'end', 'release']) expect(await gm.order({ type })).toEqual(DONE);
    expect(tv.state.view.campaign.hackers[0].runs[0].loot).toEqual([{ name: 'Diary' }]);
    expect(ada.state.view.campaign.hackers[0].runs[0].loot).toMatchObject([{ text: 'Vane did it.' }]);
    for (const { state } of [ada, bo, rook, tv])
      expect(logMarkdown(state.view, state.log.lines)).not.toMatch(ALL_THAT_IS_PRIVATE);
    expect(logMarkdown(gm.state.view, gm.state.log.lines)).toContain(
      '- *(private, to Ada)* Diary reads:\n  > Vane did it.',
    );
    await seating.change(id, (run) => nextRun(run, run.scenario));
    await gm.order({ type: 'end' });

    expect([gm, ada, bo, rook, tv, await sit(tickets.crew)].map(privateWordsAt)).toEqual([
      ['Behind you', 'Psst', 'Vane did it', 'swordfish'],
      ['Vane did it'],
      ['Psst'],
      ['Behind you', 'swordfish'],
      [],
      [],
    ]);
  });

  test('once shared is in every log, and a file is on the map and in the loot, until that is undone', async () => {
    const { gm, ada, bo, tv } = await afterReading();
    const diaryOnTv = () => tv.state.view.nodes.flatMap(({ assets }) => assets)[0].text;
    const share = { type: 'share', holder: 'ada', note: 0 };
    expect(ada.state.view.privateNotes).toEqual([
      { seat: 'hacker:ada', number: 0, file: 'Diary', text: 'Vane did it.', shared: false },
    ]);
    expect((await bo.order(share)).error).toBe('You can share only your own notes.');
    expect((await ada.order({ ...share, note: 1 })).error).toBe('There is no such note.');
    expect(await ada.order(share)).toEqual(DONE);
    expect((await ada.order(share)).error).toBe('That has been shared already.');
    expect(bo.state.log.lines.at(-1)).toMatchObject({ text: 'Ada shares Diary:', quote: 'Vane did it.' });
    await gm.order({ type: 'end' });
    expect([diaryOnTv(), tv.state.view.campaign.hackers[0].runs[0].loot[0].text]).toEqual(
      Array(2).fill('Vane did it.'),
    );
    await gm.order(UNDO);
    await gm.order(UNDO);
    expect(diaryOnTv()).toBeUndefined();
  });

  test("that is shared during another's prompt stays shared once that is answered", () => {
    const job = new Job().do(ROOK, 'keep-watch', undefined, PASS).do(LINNET, 'keep-watch');
    job.share(job.view(ROOK).privateNotes[0]);
    job.roll(PASS);
    expect(job.view(ROOK).privateNotes).toMatchObject([{ shared: true }]);
    expect(job.log('crew').filter(({ quote }) => quote)).toMatchObject([{ text: 'Rook shares:' }]);
  });
});

test('a program whispers between the GM and a player, and between no others', () => {
  const job = new Job();
  job.whisper(ROOK, 'gm', 'I pocket the key.');
  expect(job.log('gm').at(-1)).toMatchObject({ quote: 'I pocket the key.', whisper: { fromGm: false } });
  for (const [from, to] of [
    [ROOK, ADA],
    ['gm', 'crew'],
    ['gm', 'gm'],
  ])
    expect(() => job.whisper(from, to, 'Psst')).toThrow("A whisper goes between the GM and one player's seat.");
});
