import type { Knob } from '../../kit/knobs.js';
import type { Scenario } from '../../model/scenario.js';

/** The ids of two nodes, of which tuning may never make the first the harder. */
export interface Contrast {
  readonly soft: string;
  readonly guarded: string;
}

/** The same knob on the other node, if this turn would catch up with it. The two then turn together. */
export function pushedBy(
  knob: Knob,
  way: 'easier' | 'harder',
  knobs: readonly Knob[],
  { nodes }: Scenario,
  { soft, guarded }: Contrast,
): Knob | undefined {
  const [behind, ahead] = way === 'harder' ? [soft, guarded] : [guarded, soft];
  const [key, index, ...rest] = knob.path;
  if (key !== 'nodes' || nodes[Number(index)]?.id !== behind) return undefined;
  const path = String([key, nodes.findIndex(({ id }) => id === ahead), ...rest]);
  const twin = knobs.find((other) => String(other.path) === path);
  const [from, to, there] = [knob.now, knob[way], twin?.now].map((setting) => setting?.shown);
  const isPassed = (Number(there) - Number(from)) * (Number(to) - Number(there)) > 0;
  return there === from || there === to || isPassed ? twin : undefined;
}
