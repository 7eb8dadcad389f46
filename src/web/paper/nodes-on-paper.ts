import { compact } from 'es-toolkit';
import { signed } from '../../dice/roll.js';
import type { PaperRules } from '../../kit/paper.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { isHeist } from '../../model/heist.js';
import type { Node } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import type { AssetView, Fact } from '../../model/view-parts.js';
import { byId } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import type { NodeView } from '../../views/view.js';

/** The GM's nodes, with what a screen would apply by itself and a GM on paper has to be told. */
export function nodesOnPaper(rules: RuleSet, paper: PaperRules, world: World, views: readonly NodeView[]): NodeView[] {
  const withEdits = isHeist(world.scenario) && rules.objectiveKinds.some(({ id }) => id === 'edit');
  return world.scenario.nodes.map((node) => {
    const view = byId(views, node.id);
    const secret = node.secret ? [{ label: 'Its numbers are secret' }] : [];
    return {
      ...view,
      facts: [...paper.node(world, node.id), ...modifierFacts(rules, node), ...secret],
      effects: [],
      assets: view.assets.map((asset) => ({
        ...asset,
        state: statesText(node, asset, withEdits),
        facts: [...asset.facts, ...(paper.asset?.(world, asset.id) ?? [])],
      })),
    };
  });
}

function modifierFacts({ modifiable }: RuleSet, { modifiers }: Node): Fact[] {
  return modifiers.map(({ label, value, actions }) => {
    const rolls = actions.map((action) => byId(modifiable, action).label);
    return { label, value: `${signed(value)} on ${listed(rolls) || 'every roll'}` };
  });
}

/** Such as `locked → open`. A heist's conditions can also turn on the state that an edit leaves. */
function statesText({ devices }: Node, { id, state }: AssetView, withEdit: boolean): string {
  const { whenOperated, whenEdited } = devices.find((device) => device.id === id) ?? {};
  return `${compact([state, whenOperated]).join(' → ')}${withEdit && whenEdited ? ` (edited: ${whenEdited})` : ''}`;
}
