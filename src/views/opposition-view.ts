import type { Viewer } from '../kit/display.js';
import { oppositionOf } from '../kit/opposition.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { World } from '../model/state.js';
import type { OppositionView } from './view.js';

export function oppositionView(rules: RuleSet, world: World, viewer: Viewer): OppositionView {
  const { name, emblem } = oppositionOf(rules, world);
  return { name, emblem, stance: 'watching', ...rules.display.hunt?.(world, viewer) };
}
