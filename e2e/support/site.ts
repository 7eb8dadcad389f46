import { onTestFinished } from 'vitest';
import { roomAt } from './game-night.js';
import { serveSite } from './site-server.js';

/** The static site on a host of its own, and a GM who has just opened it for the first time. */
export async function siteNight({ folder, ...gmSettings } = {}) {
  const site = await serveSite(folder);
  onTestFinished(() => site.stop());
  const { gm, open } = await roomAt(site.url, gmSettings);
  return { site, gm, open };
}
