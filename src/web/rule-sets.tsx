import { type ComponentType, createContext, use } from 'react';
import type { RuleSets } from '../kit/rule-sets.js';
import { lazyComponent } from './ui/lazy.js';

const RuleSetsContext = createContext<RuleSets>([]);

/** For whatever is inside a page or sheet that comes from `lazyWithRules`. */
export function useRuleSets(): RuleSets {
  return use(RuleSetsContext);
}

/** As `lazyComponent`, with the games fetched alongside. Play needs none of them, since the server runs the rules. */
export function lazyWithRules<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind?: 'page' | 'sheet',
): ComponentType<Props> {
  return lazyComponent<Props>(async () => {
    const [Loaded, { RULE_SETS }] = await Promise.all([load(), import('../rulesets/index.js')]);
    return (props) => (
      <RuleSetsContext value={RULE_SETS}>
        <Loaded {...props} />
      </RuleSetsContext>
    );
  }, kind);
}
