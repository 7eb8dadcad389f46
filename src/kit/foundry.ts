import { isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import type { Draft } from '../model/scenario.js';

// What Foundry VTT's exports share, whatever game their world runs.

export const FOUNDRY = 'Foundry VTT';

/** The game's own part of an actor or an item. Before Foundry 10 it was under `data`. */
export function bodyOf({ system, data }: Draft): unknown {
  return system ?? data;
}

/** An actor or an item, of any game. */
export function isFoundryDocument(data: Draft): boolean {
  return typeof data.type === 'string' && isPlainObject(bodyOf(data));
}

const stamp = z.object({ systemId: z.string(), system: z.string(), systemVersion: z.coerce.string() }).partial();
const stamped = stamp.extend({ exportSource: stamp.nullish() }).optional().catch(undefined);

/** The system that wrote a file, if it says. Before Foundry 13 the export's own stamp was among the flags. */
export function systemOf({ _stats, flags }: Draft): { readonly id?: string; readonly version?: string } {
  const stats = stamped.parse(_stats);
  const source = stats?.exportSource ?? stamped.parse(flags)?.exportSource ?? stats;
  return { id: source?.systemId ?? source?.system, version: source?.systemVersion };
}
