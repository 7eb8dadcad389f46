import type { Place } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import { FIREWALL_PLAY, PASSWORD_BONUS, tripwires } from './knobs.js';
import { security } from './ratings.js';
import { isTrained, type Sheet } from './sheet.js';

// The numbers of a generated network, before it is tuned.

/** With the usual delays, a hacker who has been traced still has time for the whole job. */
const QUICK_GUARDS = { exact: 3, area: 5 };

export function buildNetwork(places: readonly Place[], hacker: Sheet): Draft {
  return {
    guards: QUICK_GUARDS,
    nodes: places.map((place) => ({ ...network(place, hacker), ...defensesOf(place, places) })),
  };
}

function network({ name, description, grade, depth, links, watcher, files, devices }: Place, hacker: Sheet): Draft {
  // Only the trained can operate a device, and the job has to be possible.
  const skill = isTrained(hacker, 'electronics') ? undefined : 'hacking';
  return {
    name,
    description,
    rating: grade + 1,
    entry: depth === 0 ? 'both' : 'none',
    sysop: watcher,
    links,
    files: files.map((file) => (file.password ? { ...file, bonus: PASSWORD_BONUS, listed: true } : file)),
    devices: devices.map((device) => ({ ...device, skill: device.kind === 'camera' ? undefined : skill })),
  };
}

/**
 * A Rating alone stops few hackers, so the job's own network has Tripwires, against which a password is worth fetching.
 * A lone network has no password. Its thick Firewall tempts a hacker to spend the Bennies that they will need inside.
 */
function defensesOf({ name, grade }: Place, places: readonly Place[]): Draft {
  const penalty = 1 + grade;
  if (places.length === 1)
    return { firewall: security(grade + 1).firewall + FIREWALL_PLAY, modifiers: [tripwires(-penalty)] };
  const hasPassword = places.some(({ files }) => files.some(({ password }) => password === name));
  return hasPassword ? { modifiers: [tripwires(-penalty - PASSWORD_BONUS)] } : {};
}
