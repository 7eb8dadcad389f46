import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { z } from 'zod';
import type { RuleSets } from '../kit/rule-sets.js';
import { expecting, wholeNumber } from '../model/fields.js';
import { checked } from '../model/problems.js';
import { type RunningServer, startServer } from '../server/server.js';
import { DISCORD_API } from '../table/discord/request.js';
import { dataFolder } from './data-folder.js';
import { print } from './output.js';
import { closeOnSignal } from './stopping.js';
import { VERSION } from './version.js';

export interface ServeFlags {
  readonly port: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly data?: string;
  readonly open: boolean;
}

const addressComplaint = expecting('an address with no path, such as https://paydata.example');

const originSchema = z
  .url({ protocol: /^https?$/, abort: true, ...addressComplaint })
  .refine((url) => new URL(url).pathname === '/', addressComplaint)
  .transform((url) => new URL(url).origin);

const apiSchema = z
  .url({ protocol: /^https?$/, ...expecting(`an address such as ${DISCORD_API}`) })
  .transform((url) => url.replace(/\/+$/, ''));

export async function serveCommand(ruleSets: RuleSets, flags: ServeFlags): Promise<void> {
  // By default V8 lets garbage pile up to several times what the open tables hold.
  setFlagsFromString('--heap-growing-percent=30');
  const data = dataFolder(flags.data);
  const url = checked(apiSchema, process.env.PAYDATA_DISCORD_API ?? DISCORD_API, 'PAYDATA_DISCORD_API');
  const server = await startServer(ruleSets, {
    port: checked(wholeNumber(0, 65_535), flags.port, '--port'),
    publicUrl: checked(originSchema.optional(), flags.publicUrl, '--public-url'),
    lan: flags.lan,
    data,
    discord: { api: { url, userAgent: `DiscordBot (paydata, ${VERSION})` } },
  });
  closeOnSignal(server);

  print(`Paydata is running. This is the GM's link, so keep it to yourself:\n\n  ${server.gmLink}\n`);
  print(whoCanJoin(server));
  print(`Tables are saved in ${data}\nPress Ctrl+C to stop.`);
  // The link is on the screen, so a machine with no browser loses nothing.
  if (flags.open)
    await open(server.gmLink).then(
      (browser) => browser.on('error', () => {}),
      () => {},
    );
}

function whoCanJoin({ address, phones }: RunningServer): string {
  if (phones?.trouble) return `"Let phones join" is on, but phones cannot join. ${phones.trouble}`;
  if (address) return `Players' links start with ${address}`;
  return 'Only this computer can join. For phones, press "Let phones join" under Invite, or start with --lan.';
}
