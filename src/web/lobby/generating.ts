import type { RuleSets } from '../../kit/rule-sets.js';
import { checked } from '../../model/problems.js';
import { fileOf } from '../../prep/catalog-file.js';
import {
  type Generated,
  type GeneratorOptions,
  generate,
  generatorOptions,
  targetField,
} from '../../prep/generator/generate.js';
import type { Site } from '../../prep/generator/sites/site.js';
import { loadSite } from '../../prep/generator/sites/site-file.js';
import { loadHacker } from '../../prep/hacker-file.js';
import { loadScenario } from '../../prep/scenario-file.js';
import type { TuningOptions } from '../../prep/tuning/tune.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryCard } from '../../table/protocol.js';

/** A group plays one game, so the last one chosen is offered first. */
export const LAST_RULE_SET = 'paydata.ruleset';

export interface GeneratorProps {
  /** The library's, the latest edited first. */
  readonly hackers: readonly LibraryCard[];
  onPlay(job: GeneratorResult): void;
  onClose(): void;
}

export interface GeneratorRequest {
  readonly choices: Readonly<Record<string, unknown>>;
  /** The id of a file in the library. */
  readonly hacker?: string;
  readonly ownSite?: LibraryCard;
}

export interface GeneratorResult extends Generated, KeptJob {
  readonly options: GeneratorOptions;
}

export interface KeptJob {
  readonly text: string;
  /** The id of the library hacker that it was made for. */
  readonly hacker?: string;
}

export async function shippedSites(): Promise<readonly Site[]> {
  return (await import('./shipped-sites.js')).SHIPPED_SITES;
}

export async function generateFor(
  ruleSets: RuleSets,
  gm: GmApi,
  { choices, hacker, ownSite }: GeneratorRequest,
  tuningOptions: TuningOptions,
): Promise<GeneratorResult> {
  // The options would call it by its flag's name, which is not on the page.
  checked(targetField.optional(), choices.target, 'The chance');
  const textOf = async (id: string): Promise<string> => (await gm.readFile(id)).text;
  // Named as it would be downloaded, for the command on the scenario's first line.
  const sites = ownSite ? [loadSite(fileOf(ownSite.title), await textOf(ownSite.id))] : await shippedSites();
  const options = generatorOptions(ruleSets, ownSite ? { ...choices, site: undefined } : choices, sites);
  const given = hacker ? loadHacker(ruleSets, await textOf(hacker), 'the hacker') : undefined;
  return { ...(await generate(ruleSets, options, given, tuningOptions)), options, hacker };
}

/** Adds the job to the library, with its hacker picked, so that it follows their sheet. Gives its id. */
export async function keepJob(ruleSets: RuleSets, gm: GmApi, { text, hacker }: KeptJob): Promise<string> {
  const scenario = await gm.addFile(text);
  const [seat] = hacker ? loadScenario(ruleSets, text).scenario.hackers : [];
  if (seat) await gm.pick({ scenario, seat: seat.id }, hacker);
  return scenario;
}
