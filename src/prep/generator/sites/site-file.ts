import { sortBy } from 'es-toolkit';
import { error, type Path, type Problem } from '../../../model/problems.js';
import { quoted, slug } from '../../../model/words.js';
import { type Checked, checkAgainst, otherFormat, readChecked } from '../../checked-file.js';
import { HEIST_NAMES } from '../heist.js';
import { CHORES, COMPLICATIONS } from '../parts/complications.js';
import { PASSWORD_FILES, SHORTCUT_FILES } from '../parts/finds.js';
import { TWISTS } from '../parts/twists.js';
import { COMMON_SITE, completed } from './common-site.js';
import { type Site, siteSchema, type WrittenSite } from './site.js';

type Naming = readonly [name: string, path: Path];

export function loadSite(id: string, text: string, fileName = id): Site {
  return readChecked(text, fileName, (data) => checkSite(id, data)).value;
}

/** The files of `sites/`, by their names. The softest comes first. */
export function loadSites(texts: Readonly<Record<string, string>>): Site[] {
  const sites = Object.entries(texts).map(([id, text]) => loadSite(id, text));
  return sortBy(sites, ['grade', 'id']);
}

export function checkSite(id: string, data: unknown): Checked<Site> {
  const refusal = otherFormat(data);
  if (refusal) return { problems: [refusal] };
  const { value: written, problems } = checkAgainst(siteSchema, data);
  if (!written) return { problems };
  const site = completed(id, written);
  return { value: site, problems: [...namesakes(namesIn(written), RESERVED), ...namesakesOnPremises(site, written)] };
}

/** Of whatever can become a node, a file or a device. */
function namesIn({ entrances, rooms, vaults }: Pick<WrittenSite, 'entrances' | 'rooms' | 'vaults'>): Naming[] {
  const inRooms = Object.entries({ entrances, rooms }).flatMap(([key, all]) =>
    all.flatMap(({ name, device, files }, index): Naming[] => [
      [name, [key, index, 'name']],
      ...(device ? [[device.name, [key, index, 'device', 'name']] as const] : []),
      ...files.map((file, at): Naming => [file.name, [key, index, 'files', at, 'name']]),
    ]),
  );
  const inVaults = vaults.flatMap(({ name, jobs }, index): Naming[] => [
    [name, ['vaults', index, 'name']],
    ...jobs.map(({ target }, at): Naming => [target, ['vaults', index, 'jobs', at, 'target']]),
  ]);
  return [...inRooms, ...inVaults];
}

const RESERVED = [
  ...namesIn(COMMON_SITE).map(([name]) => name),
  ...[...PASSWORD_FILES, ...SHORTCUT_FILES, ...CHORES].map(({ name }) => name),
  ...COMPLICATIONS.flatMap(({ errand }) => errand?.name ?? []),
  ...TWISTS.flatMap(({ clue, lead }) => [clue.name, lead.name]),
];

function namesakesOnPremises({ premises }: Site, written: WrittenSite): Problem[] {
  const keys = ['outside', 'barred', 'watched', 'hub', 'closet', 'inner', 'clock', 'surprise'] as const;
  const own = keys.flatMap((key): Naming[] =>
    written.premises[key] ? [[premises[key].name, ['premises', key, 'name']]] : [],
  );
  const common = keys.filter((key) => !written.premises[key]).map((key) => premises[key].name);
  return namesakes([...own, [premises.haul.task, ['premises', 'haul', 'task']]], [...common, ...HEIST_NAMES]);
}

function namesakes(namings: readonly Naming[], reserved: readonly string[]): Problem[] {
  const users = new Map(reserved.map((name) => [slug(name), 'a part that all sites share']));
  return namings.flatMap(([name, path]) => {
    const user = users.get(slug(name));
    if (user) return [error(path, `${quoted(name)} is the name of ${user}; choose another`)];
    users.set(slug(name), 'something else in this site');
    return [];
  });
}
