import { signed } from '../../dice/roll.js';
import { dial, type Knob, type KnobValue, selector } from '../../kit/knobs.js';
import { firewallOf, type Network } from './network.js';
import { HIGHEST_RATING, security } from './ratings.js';
import type { Scenario } from './scenario.js';

const TRIPWIRES = 'Tripwires';
const MOST_TRIPWIRES = 6;
/** The rolls that do the job. A harder breach costs only time, and so would make a run longer and no more dangerous. */
const TRIPPED_BY = ['datamine', 'edit', 'operate', 'disable', 'add-to-vci'];
/** How far a Firewall is moved from its Rating's. */
const FIREWALL_PLAY = 2;

export function knobs({ nodes, guards }: Scenario): Knob[] {
  return [
    ...nodes.flatMap((network, index): Knob[] => {
      const { firewall } = security(network.rating);
      return [
        { path: ['nodes', index, 'modifiers'], ...tripwires(network) },
        { path: ['nodes', index, 'rating'], ...dial(network.rating, 1, HIGHEST_RATING) },
        { path: ['nodes', index, 'alarm'], ...selector(network.alarm, [false, true]), lastResort: true },
        {
          path: ['nodes', index, 'firewall'],
          ...dial(firewallOf(network), firewall - FIREWALL_PLAY, firewall + FIREWALL_PLAY),
          lastResort: true,
        },
      ];
    }),
    { path: ['guards', 'area'], ...dial(guards.area, 12, 3) },
    { path: ['guards', 'exact'], ...dial(guards.exact, 8, 2) },
  ];
}

/** A standing penalty, which drains Bennies until security wakes. The GM's own modifiers stay. */
function tripwires({ modifiers }: Network): Omit<Knob, 'path'> {
  const others = modifiers.filter(({ label }) => label !== TRIPWIRES);
  const now = modifiers.find(({ label }) => label === TRIPWIRES)?.value ?? 0;
  const at = (value: number): KnobValue => ({
    value: value === 0 ? others : [...others, { label: TRIPWIRES, value, actions: TRIPPED_BY }],
    shown: value === 0 ? 'none' : signed(value),
  });
  return {
    now: at(now),
    easier: now < 0 ? at(now + 1) : undefined,
    harder: now > -MOST_TRIPWIRES ? at(now - 1) : undefined,
  };
}
