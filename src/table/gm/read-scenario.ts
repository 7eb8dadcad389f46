import type { RuleSets } from '../../kit/rule-sets.js';
import { type CastFile, castFile } from '../../prep/cast-file.js';
import { finderAmong } from '../../prep/catalog-file.js';
import { type LoadedScenario, loadScenario } from '../../prep/scenario-file.js';
import type { GmApi } from '../gm-api.js';

// A scenario is known by a shipped one's name, or by the id of its file in the library.

export type ScenarioSource = Pick<GmApi, 'shipped' | 'readFile' | 'picks' | 'catalogs'>;

/** Without the hackers who are picked for it. */
async function writtenScenario(source: ScenarioSource, scenario: string): Promise<string> {
  const isShipped = scenario.includes('/');
  return (await (isShipped ? source.shipped(scenario) : source.readFile(scenario))).text;
}

/** With the hackers who are picked for it, as their sheets are now. */
export async function castScenario(ruleSets: RuleSets, source: ScenarioSource, scenario: string): Promise<CastFile> {
  const [text, picks] = await Promise.all([writtenScenario(source, scenario), source.picks(scenario)]);
  if (picks.length === 0) return { text, warnings: [] };
  return castFile(ruleSets, text, picks, finderAmong(ruleSets, await source.catalogs()));
}

/** As it would be played. `title` is what its problems call it. */
export async function readScenario(
  ruleSets: RuleSets,
  source: ScenarioSource,
  scenario: string,
  title?: string,
): Promise<LoadedScenario> {
  const [{ text }, catalogs] = await Promise.all([castScenario(ruleSets, source, scenario), source.catalogs()]);
  return loadScenario(ruleSets, text, title, finderAmong(ruleSets, catalogs));
}
