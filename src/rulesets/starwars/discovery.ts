import { IdLookup } from '../../model/id-lookup.js';
import type { Known } from '../../model/state.js';
import type { Named } from '../../model/vocabulary.js';
import { canBridge } from './difficulty.js';
import type { Asset, Terminal } from './scenario.js';

/** Adds these to what a slicer knows, and returns those that are new. A terminal comes with whatever is not hidden on it. */
export function discover(known: Known, terminals: readonly Terminal[], assets: readonly Asset[]): Named[] {
  const found = [...learn(known.nodes, terminals), ...learn(known.assets, assets)];
  learn(known.assets, assetsInSight(terminals));
  return found;
}

/** What a terminal's directory shows before it is decrypted: those that it could bridge to, and nothing on them. */
export function readDirectory(known: Known, terminals: readonly Terminal[], from: Terminal): Named[] {
  const inReach = terminals.filter(({ hidden, secret, level }) => !hidden && !secret && canBridge(from.level, level));
  return learn(known.nodes, inReach);
}

export function assetsInSight(terminals: readonly Terminal[]): Asset[] {
  const assets: Asset[] = [];
  for (const { files, devices } of terminals) {
    for (const file of files) if (!file.hidden) assets.push(file);
    for (const device of devices) if (!device.hidden) assets.push(device);
  }
  return assets;
}

function learn(ids: string[], things: readonly Named[]): Named[] {
  const known = new IdLookup(ids);
  const found = things.filter(({ id }) => !known.has(id));
  for (const { id } of found) ids.push(id);
  return found;
}
