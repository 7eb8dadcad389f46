import type { GmApi } from '../../table/gm-api.js';
import { remotePlay } from '../remote/host/remote-play.js';
import type { Service } from './service.js';

/** What starts whenever a tab becomes the host. Any tab reaches one through `callHost`. */
export const SERVICES = {
  remote: remotePlay,
} satisfies Record<string, Service<object>>;

export type Services = { gm: GmApi } & {
  [Name in keyof typeof SERVICES]: Awaited<ReturnType<(typeof SERVICES)[Name]>>;
};
