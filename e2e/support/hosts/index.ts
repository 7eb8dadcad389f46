import { TWO_HACKERS } from '../../../src/table/testing/scenarios.js';
import { updated } from '../../../src/table/updates.js';
import { serverDriver } from './server.js';
import { tabDriver } from './tab.js';

/** All that differs between the hosts. Each starts empty, and stops with the test. */
interface Driver {
  readonly gmSecret: string;
  /** One of the `GmApi`'s calls. `restore` takes the file's text. */
  call(name: string, ...values: unknown[]): Promise<unknown>;
  /** `hear` is given each of the host's messages, in order with the replies. */
  connect(
    hear: (name: string, message: unknown) => void,
  ): Promise<{ ask(name: string, message: unknown): Promise<unknown> }>;
  /** Drops every connection, and all that is not stored. */
  restart(): Promise<void>;
  /** From now on, the disk fills at the very moment when these words are written. Without any, there is room again. */
  fillDiskAt(words?: string): Promise<void>;
  passDays(days: number): Promise<void>;
}

export const HOSTS = {
  server: async () => hostOver(await serverDriver()),
  tab: async () => hostOver(await tabDriver()),
};

function hostOver(driver: Driver) {
  const api = new Proxy({}, { get: (_, name: string) => driver.call.bind(driver, name) });

  /** `heard` holds every message and reply that the page has had. */
  async function connect() {
    const page = { heard: [] };
    const line = await driver.connect((name, message) => {
      page.heard.push([name, message]);
      if (name === 'update')
        ({ setAside: page.setAside, ...page.state } = updated({ ...page.state, setAside: page.setAside }, message));
      else if (name === 'reply' && message.value?.state) Object.assign(page, message.value);
      else page[name] = message;
    });
    return Object.assign(page, {
      ask: line.ask,
      order: (command, version = page.state.version) => line.ask('order', { version, command }),
      /** A reply comes after whatever was sent to the page before it. */
      catchUp: () => line.ask('lines', { from: 0, to: 0 }).then(() => page),
    });
  }

  async function sit(ticket) {
    const page = await connect();
    const { error } = await page.ask('join', ticket);
    if (error) throw new Error(error);
    return page;
  }

  const sitAsGm = (table) => sit({ secret: driver.gmSecret, table });

  async function newTable(text = TWO_HACKERS) {
    const { id } = await api.startRun({ fileName: 'job.yaml', text, acceptWarnings: true });
    const gm = await sitAsGm(id);
    const tickets = gm.invitations.invites.map(({ seat, secret }) => [seat.replace('hacker:', ''), { secret }]);
    return { id, gm, tickets: Object.fromEntries(tickets) };
  }

  return { ...driver, api, connect, sit, sitAsGm, newTable };
}
