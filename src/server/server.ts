import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { OVER_THE_LIMIT } from '../prep/checked-file.js';
import { CONNECTION_LIMITS, type ConnectionLimits } from '../table/connection-limits.js';
import { publicMessage } from '../table/failures.js';
import { createGmApi } from '../table/gm/create-gm-api.js';
import type { Discord } from '../table/host.js';
import type { Phones, Reach } from '../table/protocol.js';
import { Seating } from '../table/seating.js';
import { WrongSecrets } from '../table/wrong-secrets.js';
import { Lan, watchLan } from './lan.js';
import { lanAddress, requireFreePort } from './network.js';
import { readOnThread } from './restore.js';
import { addGmRoutes, addLanRoutes, requireGm } from './routes.js';
import { shippedTexts } from './shipped.js';
import { Sockets, socketHost } from './sockets.js';
import { Store } from './store.js';
import { NODE_TOOLS } from './table-file.js';

export interface ServerOptions {
  /** 0 picks a free one. */
  readonly port: number;
  readonly data: string;
  readonly lan?: boolean;
  /** The origin of a proxy in front of the server. */
  readonly publicUrl?: string;
  /** Gives each new table its seed. By default, one that nobody can guess. */
  readonly newSeed?: () => string;
  /** Gives the address that "Let phones join" opens. By default, this machine's on the local network. */
  readonly findLan?: () => string | undefined;
  readonly socketLimits?: Partial<ConnectionLimits>;
  /** It has no default, so a server contacts only what it is given. */
  readonly discord?: Omit<Discord, 'store'>;
}

export interface RunningServer {
  readonly gmLink: string;
  /** Where other devices can reach it, if they can. */
  readonly address?: string;
  readonly phones?: Phones;
  close(): Promise<void>;
}

const WEB_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

export async function startServer(ruleSets: RuleSets, options: ServerOptions): Promise<RunningServer> {
  const { port, data, publicUrl, newSeed, findLan = lanAddress, socketLimits } = options;
  const host = options.lan ? '0.0.0.0' : '127.0.0.1';
  await requireFreePort(port, host);
  const store = new Store(ruleSets, data);
  const app = Fastify({ forceCloseConnections: true });
  const lan = new Lan(app.server, findLan, options.lan ?? false, store.settings);

  const urlAt = (hostname: string): string => `http://${hostname}:${(app.server.address() as AddressInfo).port}`;
  const reach = (): Reach => {
    const { host: onLan, phones } = lan;
    return { address: publicUrl ?? (onLan ? urlAt(onLan) : undefined), phones };
  };
  const wrongSecrets = new WrongSecrets();
  const discord = options.discord && { ...options.discord, store: store.feeds };
  const seating = new Seating(ruleSets, { ...socketHost(store, reach), discord }, newSeed);
  await seating.tables.upgradeAll();
  const { library } = store;
  const shipped = shippedTexts(ruleSets);
  const gm = createGmApi({ ruleSets, seating, library, shipped, readUpload: readOnThread, textTools: NODE_TOOLS });
  const sockets = new Sockets(app.server, seating, reach, wrongSecrets, { ...CONNECTION_LIMITS, ...socketLimits });
  let stopWatching: (() => void) | undefined;
  app.addHook('preClose', async () => {
    stopWatching?.();
    lan.close();
    sockets.close();
  });
  app.addHook('onClose', async () => {
    await Promise.all([seating.settled(), library.settled()]);
    await seating.feeds.close();
    store.close();
  });

  await addPages(app);
  await app.register(
    async (api) => {
      await api.register(rateLimit, { max: 600, timeWindow: '1 minute' });
      requireGm(api, seating.tables, wrongSecrets);
      addGmRoutes(api, gm);
      addLanRoutes(api, lan, () => seating.sendInvitations());
    },
    { prefix: '/api' },
  );
  await seating.feeds.resume();
  await app.listen({ port, host });
  await lan.resume();
  stopWatching = watchLan(lan, () => seating.sendInvitations());
  return { gmLink: `${urlAt('127.0.0.1')}/#/gm/${store.gmSecret}`, ...reach(), close: () => app.close() };
}

async function addPages(app: FastifyInstance): Promise<void> {
  app.setErrorHandler((thrown: FastifyError, _request, reply) => {
    const { statusCode = 500 } = thrown;
    if (statusCode === 413) return reply.code(statusCode).send({ error: `That file is ${OVER_THE_LIMIT}.` });
    if (statusCode < 500) return reply.code(statusCode).send({ error: thrown.message });
    return reply.code(thrown instanceof InputError ? 400 : 500).send({ error: publicMessage(thrown) });
  });
  // Phones come over plain HTTP, where these defaults would stop the page from loading.
  await app.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  });
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(staticFiles, { root: WEB_APP });
  app.get('/health', () => ({ status: 'ok' }));
}
