import { mapValues } from 'es-toolkit';
import { RULE_SETS } from '../../rulesets/index.js';
import { Seating } from '../seating.js';
import { updated, withEarlierLines } from '../updates.js';

export const GM_SECRET = 'the GM';

const throughJson = (value) => value && JSON.parse(JSON.stringify(value));

export function memoryStore() {
  const tables = new Map();
  let links = [];
  function addLinks(id, added) {
    const kept = links.filter((link) => link.id !== id || !added.some(({ seat }) => seat === link.seat));
    links = [...kept, ...added.map((link) => ({ ...link, id }))];
  }
  const calls = {
    isGmSecret: (secret) => secret === GM_SECRET,
    cards: () => [...tables].map(([id, { head }]) => ({ id, title: head.title, status: head.status, playedAt: 0 })),
    stateVersions: () =>
      [...tables].map(([id, { scenario, stateVersion }]) => ({ id, ruleset: scenario.ruleset, stateVersion })),
    read: (id) => throughJson(tables.get(id)),
    links: (id) => links.filter((link) => link.id === id),
    placeOf: (secret) => links.find((link) => link.secret === secret),
    create(id, table, added) {
      tables.set(id, table);
      addLinks(id, added);
    },
    write(id, { head, kept, added: entries }, added) {
      const table = tables.get(id);
      tables.set(id, { ...table, head, entries: [...table.entries.slice(0, kept), ...entries] });
      addLinks(id, added);
    },
    replace: (id, table) => tables.set(id, table),
    replaceSecret(old, secret) {
      links = links.map((link) => (link.secret === old ? { ...link, secret } : link));
    },
    delete(id) {
      tables.delete(id);
      links = links.filter((link) => link.id !== id);
    },
  };
  return mapValues(
    calls,
    (call) =>
      async (...values) =>
        call(...values),
  );
}

export function memoryLibraryStore() {
  const files = new Map();
  return {
    list: async () => [...files.values()].map(({ text: _, ...record }) => record),
    read: async (id) => files.get(id),
    async write(written) {
      for (const file of written) files.set(file.id, file);
    },
    async delete(ids) {
      for (const id of ids) files.delete(id);
    },
  };
}

export function memoryFeedStore() {
  const feeds = new Map();
  return {
    all: async () => throughJson([...feeds]),
    write: async (table, feed) => void feeds.set(table, feed),
    delete: async (table) => void feeds.delete(table),
  };
}

/** Tables with no server, socket or database, as a browser tab would hold them. Messages go through JSON. */
export function hostInMemory(store = memoryStore(), discord = undefined) {
  const host = {
    store,
    discord,
    reach: () => ({}),
    send: (page, name, message) => page.receive(name, throughJson(message)),
    disconnect: (page) => page.receive('disconnect'),
  };
  const seating = new Seating(RULE_SETS, host, () => 'seed');

  /** Sends any message from any page, and gives the reply. */
  const send = (page, name, message) =>
    new Promise((resolve) => seating[name](page, message, (reply) => resolve(throughJson(reply))));

  /** A page with no seat yet. `heard` holds every message that it has been sent, and its welcome. */
  function connect() {
    let setAside = new Map();
    const page = {
      heard: [],
      receive(name, message) {
        page.heard.push([name, message]);
        if (name === 'welcome') Object.assign(page, message);
        if (name === 'update') ({ setAside, ...page.state } = updated({ setAside, ...page.state }, message));
        if (name === 'invitations') page.invitations = message;
        if (name === 'offer') page.offer = message;
      },
      join: (ticket) =>
        new Promise((resolve, reject) =>
          seating.join(page, ticket, ({ value, error }) => {
            if (error) return reject(new Error(error));
            page.receive('welcome', throughJson(value));
            resolve(page);
          }),
        ),
      order: (command, version = page.state.version) => send(page, 'order', { version, command }),
      claim: (request) => send(page, 'claim', request),
      async fetchFrom(from) {
        const { value } = await send(page, 'lines', { from, to: page.state.log.from });
        page.state = withEarlierLines(page.state, value);
      },
      leave: () => seating.leave(page),
    };
    return page;
  }

  const sit = (ticket) => connect().join(ticket);
  const sitAll = (tickets) => Promise.all(tickets.map(sit));

  async function newTable(scenario) {
    const id = await seating.tables.create(scenario);
    const gm = await sit({ secret: GM_SECRET, table: id });
    const tickets = gm.invitations.invites.map(({ seat, secret }) => [seat.replace('hacker:', ''), { secret }]);
    return { id, gm, tickets: Object.fromEntries(tickets) };
  }

  return { seating, store, send, connect, sit, sitAll, newTable };
}
