import { setTimeout as sleep } from 'node:timers/promises';
import { partition } from 'es-toolkit';
import type { Socket } from 'socket.io-client';
import { Random } from '../src/dice/random.js';
import type { Scenario } from '../src/model/scenario.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import type { SeatState, Ticket, Update, Welcome } from '../src/table/protocol.js';
import { updated } from '../src/table/updates.js';
import { type Figure, percentile } from './support/figures.js';
import { nextCommand } from './support/players.js';
import { ECHO, openTable, PAYDATA, type Served, withServer } from './support/servers.js';

/** The aim, and a lighter load that shows the waits of a server that keeps up. */
const LOADS = [100, 200];
const SEATS = 4;
const WARM_UP_SECONDS = 5;
const SECONDS = 25;

/** Sends one command, and resolves when its sender has the result. */
type Turn = () => Promise<void>;

interface Page {
  readonly socket: Socket;
  state: SeatState;
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const [heists, hacks] = partition(
    shippedScenarios().map(({ scenario }) => scenario),
    ({ crew = [] }) => crew.length > 0,
  );
  for (const count of LOADS) figures.push(...(await withTables(count, 'tables', hacks.map(forTwo))));
  figures.push(
    ...(await withTables(
      Math.max(...LOADS),
      'heists',
      heists.map((heist) => JSON.stringify(heist)),
    )),
  );
  return figures;
}

async function withTables(count: number, what: string, scenarios: readonly string[]): Promise<Figure[]> {
  const echo = await withServer(ECHO, (server) => underLoad(server, count, () => echoTable(server)));
  const paydata = await withServer(PAYDATA, (server) =>
    underLoad(server, count, (place) => playedTable(server, scenarios[place % scenarios.length] as string, place)),
  );
  return [
    { label: `${count} ${what}: bare echo with one commit, median`, value: echo.median, unit: 'ms' },
    { label: 'Bare echo with one commit, 95th percentile', value: echo.p95, unit: 'ms' },
    { label: `Commands carried out, of ${count} due`, value: paydata.rate, unit: 'a second' },
    { label: 'Command to update, median', value: paydata.median, unit: 'ms' },
    { label: 'Command to update, 95th percentile', value: paydata.p95, unit: 'ms', atMost: 50 },
    { label: '95th percentile, against the echo', value: paydata.p95 / echo.p95, unit: '×', atMost: 5 },
    { label: "The echo's processor time a command", value: echo.cpu, unit: 'ms' },
    { label: "The server's processor time a command", value: paydata.cpu, unit: 'ms' },
    { label: "The server's peak resident memory", value: paydata.megabytes, unit: 'MB', atMost: 300 },
  ];
}

async function underLoad(server: Served, count: number, seat: (place: number) => Promise<Turn>) {
  const tables: Turn[] = [];
  for (let place = 0; place < count; place++) tables.push(await seat(place));
  await play(tables, WARM_UP_SECONDS);
  const before = await server.usage();
  const waits = await play(tables, SECONDS);
  const after = await server.usage();
  const microseconds = after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
  return {
    rate: waits.length / SECONDS,
    median: percentile(waits, 50),
    p95: percentile(waits, 95),
    cpu: microseconds / 1000 / waits.length,
    megabytes: (after.maxRSS * 1024) / 1e6,
  };
}

/** Each table acts once a second, and the tables are spread evenly over that second. */
async function play(tables: readonly Turn[], seconds: number): Promise<number[]> {
  const start = performance.now();
  const end = start + 1000 * seconds;
  const waits: number[] = [];
  await Promise.all(
    tables.map(async (turn, place) => {
      for (let second = 0; second < seconds && performance.now() < end; second++) {
        const due = start + 1000 * (second + place / tables.length);
        // A table that is still waiting counts from when it was due, so that a slow server cannot lighten its load.
        const late = performance.now() > due;
        if (!late) await sleep(due - performance.now());
        const sent = late ? due : performance.now();
        await turn();
        waits.push(performance.now() - sent);
      }
    }),
  );
  return waits;
}

async function echoTable(server: Served): Promise<Turn> {
  const sockets = Array.from({ length: SEATS }, () => server.connect());
  const order = { version: 1, command: { type: 'act', action: 'breach', target: 'shop-floor' } };
  await Promise.all(sockets.map((socket) => socket.emitWithAck('order', order)));
  return async () => sockets[0]?.emitWithAck('order', order);
}

async function playedTable(server: Served, text: string, place: number): Promise<Turn> {
  const random = Random.seeded(`table ${place}`);
  const gm = await sit(server, await openTable(server, text));
  const players: Page[] = [];
  // One at a time, since taking a crew seat sends the others an update.
  for (const { secret } of gm.invitations?.invites.slice(0, SEATS - 1) ?? [])
    players.push(await sit(server, { secret }));
  return async function turn(): Promise<void> {
    const page = players.find(({ state }) => state.view.awaiting?.you) ?? gm;
    const { socket, state } = page;
    const command = nextCommand(state.view, random);
    // The reply is sent after every seat's update.
    const { value, error } = await socket.emitWithAck('order', { version: state.version, command });
    // Under load, the last command's update may still have been on its way, and have closed the action. The wait counts.
    if (value !== 'done' && page.state !== state) return turn();
    if (value !== 'done') throw new Error(`${state.view.title}: ${JSON.stringify(command)} got "${error ?? value}".`);
  };
}

async function sit(server: Served, ticket: Ticket): Promise<Page & Welcome> {
  const socket = server.connect();
  const { value, error } = await socket.emitWithAck('join', ticket);
  if (error) throw new Error(error);
  const page = { socket, ...value };
  socket.on('update', (update: Update) => {
    page.state = updated(page.state, update);
  });
  return page;
}

/** With the GM and the shared screen, two hackers make four seats. In a heist they are the GM's, the hacker's and two of the crew's. */
function forTwo(scenario: Scenario): string {
  const [first] = scenario.hackers;
  const hackers = [...scenario.hackers, { ...first, id: 'twin', name: 'Twin' }].slice(0, SEATS - 2);
  return JSON.stringify({ ...scenario, hackers });
}
