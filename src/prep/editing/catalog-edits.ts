import type { RuleSet } from '../../kit/rule-set.js';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import { slug } from '../../model/words.js';
import type { Edit } from '../editable-file.js';
import { writtenAt, writtenKeys, writtenList, writtenWord } from './written.js';

/** If the edit renames an entry of the catalog, the edits that make its uses in this file follow. */
export function followingEntry(rules: RuleSet, data: unknown, shape: Shape, { path, value }: Edit): Edit[] {
  const [top, key, , last] = path;
  const section = rules.preparation.catalog?.find((each) => each.key === key);
  if (top !== 'catalog' || path.length !== 4 || last !== 'name' || !section || typeof value !== 'string') return [];
  const old = writtenWord(data, ...path);
  const isTaken = writtenList(writtenAt(data, path.slice(0, 2))).some(
    (entry, index) => index !== path[2] && writtenWord(entry, 'name') === slug(value),
  );
  // The uses of a stock name still mean the stock one.
  if (old === '' || slug(value) === '' || isTaken || section.isStock(writtenAt(data, path))) return [];
  return selectorsIn(data, shape, [], section.key)
    .filter((use) => writtenWord(data, ...use) === old)
    .map((use) => ({ path: use, value }));
}

/** Every place where a word picks from this section. A lone word stands for a list of one, or a record's first key. */
function selectorsIn(value: unknown, shape: Shape | undefined, path: Path, section: string): Path[] {
  if (!shape) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => selectorsIn(item, shape.items, [...path, index], section));
  if (typeof value !== 'string')
    return writtenKeys(value).flatMap((key) =>
      selectorsIn(writtenAt(value, [key]), shape.properties?.[key], [...path, key], section),
    );
  if (shape.section === section) return [path];
  const standsFor = shape.takesWord ? Object.values(shape.properties ?? {})[0] : shape.items;
  return selectorsIn(value, standsFor, path, section);
}
