import { existsSync } from 'node:fs';
import type { RuleSets } from '../kit/rule-sets.js';
import { slug } from '../model/words.js';
import { requireSmallEnough } from '../prep/checked-file.js';
import { generate, generatorOptions } from '../prep/generator/generate.js';
import type { Site } from '../prep/generator/sites/site.js';
import { loadSite, loadSites } from '../prep/generator/sites/site-file.js';
import { tuningText } from '../prep/tuning/tuning-text.js';
import { shippedSiteIds, shippedSiteTexts } from '../server/shipped-sites.js';
import { openCharacter, readText } from './files.js';
import { complain, print } from './output.js';
import { tuningOnWorkers } from './tuning.js';

export async function generateCommand(
  ruleSets: RuleSets,
  ruleset: string,
  { hacker, ...choices }: { readonly hacker?: string; readonly site?: string },
): Promise<void> {
  const options = generatorOptions(ruleSets, { ruleset, ...choices }, sitesFor(choices.site));
  const given = hacker === undefined ? undefined : openCharacter(ruleSets, hacker).hacker;
  const { text, tuning, aim } = await tuningOnWorkers((tuningOptions) =>
    generate(ruleSets, options, given, tuningOptions),
  );
  print(text.trimEnd());
  // Standard output is the file alone.
  complain(tuningText(tuning, aim));
}

/** A shipped site's name always means that site, even beside a folder called `lab`. */
function sitesFor(wanted: string | undefined): Site[] {
  const mayBeFile = wanted !== undefined && !shippedSiteIds().includes(slug(wanted));
  if (mayBeFile && (existsSync(wanted) || /[./\\]/.test(wanted)))
    return [loadSite(wanted, readText(wanted, requireSmallEnough))];
  return loadSites(shippedSiteTexts());
}
