import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '../dice/input-error.js';
import type { Scenario } from '../engine/scenario.js';
import { requireSmallEnough } from '../prep/checked-file.js';
import { loadScenario } from '../prep/scenario-file.js';
import { shippedScenario } from '../server/shipped.js';
import { complain } from './output.js';

/** Opens a file, or else a shipped scenario of that name. Warnings go to standard error. */
export function openScenario(name: string): Scenario {
  if (!existsSync(name)) return shippedScenario(name);
  const { scenario, warnings } = loadScenario(readText(name), name);
  for (const warning of warnings) complain(warning);
  return scenario;
}

export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError(`${file} is not a file. Name a file, and not a folder.`);
  requireSmallEnough(stats.size, file);
  try {
    return readFileSync(file, 'utf8');
  } catch (thrown) {
    throw new InputError(`${file} cannot be read (${(thrown as Error).message}).`);
  }
}
