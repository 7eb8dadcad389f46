import { CatalogSection } from '../../kit/catalog-section.js';
import { name, oneOf, record, typed, wholeNumber } from '../../model/fields.js';
import { HIGHEST_LEVEL } from './difficulty.js';

// Who defends a network. With ranks in Computers, it is a rival slicer.

const STOCK_OPPONENTS = {
  vi: { name: 'The VI', intellect: 2, computers: 0 },
  slicer: { name: 'A rival slicer', intellect: 3, computers: 2 },
};

const rank = wholeNumber(0, 20).optional();

export const OPPONENTS = new CatalogSection('opponents', 'kind', {
  kind: oneOf(['vi', 'slicer']).default('vi'),
  name: name.optional(),
  intellect: rank,
  computers: rank,
  level: wholeNumber(1, HIGHEST_LEVEL).optional(),
});

/** A bare kind is enough. */
export const opponentSchema = typed((kind) => ({ kind }), record(OPPONENTS.fields)).transform((given) => {
  const stock = STOCK_OPPONENTS[given.kind];
  const { name = stock.name, intellect = stock.intellect, computers = stock.computers } = given;
  return { ...given, name, intellect, computers };
});
