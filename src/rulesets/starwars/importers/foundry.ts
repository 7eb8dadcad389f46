import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
import { bodyOf, FOUNDRY, isFoundryDocument, systemOf } from '../../../kit/foundry.js';
import { Effects, effectSchema, effectsInForce, nameOf } from '../../../kit/foundry-effects.js';
import { type Importer, leftOut, partOf, rowsOf } from '../../../kit/importing.js';
import type { Draft } from '../../../model/scenario.js';
import { quoted } from '../../../model/words.js';
import { type Character, COMPUTERS, imported } from './character.js';
import { itemSchema, talentsOf, withEffectsNamed } from './foundry-items.js';
import { type Numbers, numbersByEffects, numbersByModifiers, type Statistics, statistics } from './foundry-numbers.js';

const actorFile = z.object({ name: z.string(), effects: rowsOf(effectSchema), items: rowsOf(itemSchema) });

type Actor = z.output<typeof actorFile>;

const PEOPLE = ['character', 'nemesis', 'rival', 'minion'];
const ABILITIES = ['ability', 'forcepower', 'signatureability'];
const FIRST_WITH_EFFECTS = 1.907;
const MOST_GROUP_RANKS = 5;
const LONGEST_LABEL = 80;
/** The keys of what bears on a slicer's sheet or checks. */
const BEARS_ON_SLICING = /^(skills\.(Computers|\*)\.(?!careerskill)|characteristics\.Intellect|stats\.(wounds|strain))/;

/** For a file that does not name its system. */
const ownBody = z.union([
  z.object({ characteristics: z.object({ Intellect: z.object({}), Cunning: z.object({}) }) }),
  z.object({ stats: z.object({ hullTrauma: z.object({}) }) }),
]);

export const foundry: Importer = {
  tool: FOUNDRY,
  recognizes: (data) =>
    isFoundryDocument(data) && (systemOf(data).id === 'starwarsffg' || ownBody.safeParse(bodyOf(data)).success),
  read(data) {
    const kind = String(data.type);
    if (!PEOPLE.includes(kind))
      throw new InputError(`its type is ${quoted(kind)}; export a character, a nemesis, a rival or a minion`);
    const actor = partOf(actorFile, data);
    const body = partOf(statistics, bodyOf(data));
    const numbers = numbersOf(data, actor, body);
    const group = kind === 'minion' ? Math.max(1, body.quantity?.max ?? 1) : undefined;
    const result = imported({
      name: actor.name.trim(),
      kind,
      characteristics: new Map(Object.keys(body.characteristics).map((name) => [name, numbers.characteristic(name)])),
      wounds: group ? group * (body.unit_wounds?.value ?? 0) : numbers.threshold('wounds'),
      strain: numbers.threshold('strain'),
      skills: Object.entries(body.skills).map(([name, skill]) => ({
        name,
        characteristic: skill?.characteristic,
        ranks: group && skill?.groupskill ? clamp(group - 1, 0, MOST_GROUP_RANKS) : Math.max(0, numbers.ranks(name)),
      })),
      talents: talentsOf(actor.items),
      abilities: actor.items.flatMap(({ name, type }) => (ABILITIES.includes(type) ? [name] : [])),
      modifiers: [...diceOf(numbers, 'boost', 1), ...diceOf(numbers, 'setback', -1)],
    });
    const uncounted = numbers.effects.uncounted().filter(({ key }) => BEARS_ON_SLICING.test(key));
    const conditions = actor.effects.filter(({ statuses, disabled }) => statuses.length > 0 && !disabled);
    return {
      ...result,
      filled: [...result.filled, ...(group ? [`This is a group of ${group}, unhurt, which acts as one.`] : [])],
      left: [
        ...result.left,
        ...leftOut(
          'Effects on slicing that are not counted, or only in part',
          uncounted.map(({ effect }) => effect),
        ),
        ...leftOut('Passing conditions', conditions.map(nameOf)),
      ],
    };
  },
};

function numbersOf(data: Draft, actor: Actor, body: Statistics): Numbers {
  const version = Number.parseFloat(systemOf(data).version ?? '');
  const hasEffects = [actor, ...actor.items].some(({ effects }) => effects.some(({ statuses }) => !statuses.length));
  if (version ? version < FIRST_WITH_EFFECTS : !hasEffects || !data.system)
    return numbersByModifiers(body, actor.items, data.type === 'character');
  const lasting = effectsInForce(actor, withEffectsNamed(actor.items)).filter(({ statuses }) => statuses.length === 0);
  if (hasEffects && lasting.length === 0 && isInEditMode(data))
    throw new InputError(
      'its sheet was in Edit Mode, which switches off its species and talents; leave that, and export it again',
    );
  return numbersByEffects(body, new Effects(lasting));
}

function isInEditMode({ flags }: Draft): boolean {
  const config = z.object({ enableEditMode: z.literal(true) });
  return z.object({ starwarsffg: z.object({ config }) }).safeParse(flags).success;
}

/** The dice that Foundry adds to every Computers check, by where they come from. */
function diceOf({ effects }: Numbers, die: string, sign: number): Character['modifiers'] {
  return [COMPUTERS, '*']
    .flatMap((skill) => [...effects.bonuses(`skills.${skill}.${die}`)])
    .flatMap(([label, dice]) => (dice ? [{ label: label.slice(0, LONGEST_LABEL), value: sign * dice }] : []));
}
