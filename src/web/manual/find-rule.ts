import { maxBy } from 'es-toolkit';
import type { Place, RulePlace } from './parts.js';

/** The words by which the app explains a rule. A stored log holds no more than these, and a seat already has them. */
export interface RuleWords {
  readonly label?: string;
  readonly help?: string;
}

export function findRule(places: readonly RulePlace[], { label = '', help = '' }: RuleWords): Place | undefined {
  // A roll is labelled "Who · Action target". That serves where an earlier release worded its help otherwise.
  const deed = `${label.split(' · ')[1] ?? ''} `;
  const found =
    places.find(({ labels }) => labels.includes(label)) ??
    longestMatch(places, ({ says }) => says.filter((phrase) => help.includes(phrase))) ??
    longestMatch(places, ({ actions }) => actions.filter((action) => deed.startsWith(`${action} `)));
  return found?.place;
}

/** The first wins a tie. */
function longestMatch(places: readonly RulePlace[], matches: (place: RulePlace) => string[]): RulePlace | undefined {
  const all = places.flatMap((place) => matches(place).map(({ length }) => ({ place, length })));
  return maxBy(all, ({ length }) => length)?.place;
}
