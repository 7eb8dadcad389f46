import { rulePlaces } from 'virtual:manual/contents';
import { memoize } from 'es-toolkit';
import { type ReactNode, use } from 'react';
import { manualLink } from './address.js';
import { followInPlace, type ManualAccess } from './context.js';
import { findRule, type RuleWords } from './find-rule.js';

const placesOf = memoize(
  async (game: string) =>
    (await rulePlaces
      .get(game)?.()
      .catch(() => undefined)) ?? [],
);

export default function FoundRuleLink({ game, open, ...words }: RuleWords & ManualAccess): ReactNode {
  const place = findRule(use(placesOf(game)), words);
  if (!place) return null;
  return (
    <a className="rule-link" href={manualLink(place)} onClick={(event) => followInPlace(event, () => open(place))}>
      Rule
    </a>
  );
}
