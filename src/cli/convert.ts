import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { oneLine } from '../model/words.js';
import { conversionOptions, convert } from '../prep/conversion/convert.js';
import { chancesText } from '../prep/conversion/matching.js';
import { openCharacter, openScenario } from './files.js';
import { complain, print } from './output.js';
import { tuningOnWorkers } from './tuning.js';

export async function convertCommand(
  ruleSets: RuleSets,
  name: string,
  { hacker, ...choices }: { readonly hacker?: string },
): Promise<void> {
  const { to, seed } = conversionOptions(ruleSets, choices);
  const scenario = openScenario(ruleSets, name);
  const given = hacker === undefined ? undefined : openCharacter(ruleSets, hacker).hacker;
  const { text, losses, chances, warnings } = await tuningOnWorkers((options) =>
    convert(ruleSets, { scenario, to, seed, hacker: given }, options),
  );
  print(text.trimEnd());
  // Standard output is the file alone.
  complain('Changed or not carried over:');
  for (const loss of losses) complain(oneLine(`- ${loss}`));
  for (const warning of warnings) complain(warning);
  complain(chancesText(chances, rulesOf(ruleSets, scenario).name, rulesOf(ruleSets, { ruleset: to }).name));
}
