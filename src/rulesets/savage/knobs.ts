import { signed } from '../../dice/roll.js';
import { dial, type Knob, type KnobValue, selector } from '../../kit/knobs.js';
import { waysTo } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import type { StandingModifier } from '../../model/scenario.js';
import { firewallOf, type Network } from './network.js';
import { HIGHEST_RATING, security } from './ratings.js';
import type { Scenario } from './scenario.js';

const TRIPWIRES = 'Tripwires';
const MOST_TRIPWIRES = 10;
/** With the usual +4, no Tripwires could threaten a hacker who has the password and still give one without it a chance. */
export const PASSWORD_BONUS = 2;
/** The rolls that do the job. A harder breach costs only time, and so would make a run longer and no more dangerous. */
const TRIPPED_BY = ['datamine', 'edit', 'operate', 'disable', 'add-to-vci'];
/** How far a Firewall is moved from its Rating's. */
export const FIREWALL_PLAY = 2;

export function knobs({ nodes, objectives, guards }: Scenario): Knob[] {
  const required = objectives.filter(({ optional }) => !optional).flatMap(waysTo);
  const worksites = nodes.filter((network) => required.some(({ target }) => nodeOf(nodes, target) === network));
  return [
    ...nodes.flatMap((network, index) => {
      const own = knobsOf(network, index);
      // Hardening a network that is only passed through would make the run longer, and no more dangerous.
      const isPassage = worksites.length > 0 && !worksites.includes(network);
      return isPassage ? own.map((knob) => ({ ...knob, harder: undefined })) : own;
    }),
    ...nodes.flatMap(passwordKnobs),
    { path: ['guards', 'area'], ...dial(guards.area, 12, 3) },
    { path: ['guards', 'exact'], ...dial(guards.exact, 8, 2) },
  ];
}

function knobsOf(network: Network, index: number): Knob[] {
  const { firewall } = security(network.rating);
  return [
    { path: ['nodes', index, 'modifiers'], ...tripwireDial(network) },
    { path: ['nodes', index, 'rating'], ...dial(network.rating, 1, HIGHEST_RATING) },
    { path: ['nodes', index, 'alarm'], ...selector(network.alarm, [false, true]), lastResort: true },
    {
      path: ['nodes', index, 'firewall'],
      ...dial(firewallOf(network), firewall - FIREWALL_PLAY, firewall + FIREWALL_PLAY),
      lastResort: true,
    },
  ];
}

/** A weaker password makes the run harder for a careful hacker, and leaves a hasty one their chance. */
function passwordKnobs({ files }: Network, index: number): Knob[] {
  return files.flatMap(({ password, bonus }, place) =>
    password && bonus ? [{ path: ['nodes', index, 'files', place, 'bonus'], ...dial(bonus, PASSWORD_BONUS, 1) }] : [],
  );
}

/** A standing penalty, which drains Bennies until security wakes. */
export function tripwires(value: number): StandingModifier {
  return { label: TRIPWIRES, value, actions: [...TRIPPED_BY] };
}

/** The GM's own modifiers stay. */
function tripwireDial({ modifiers }: Network): Omit<Knob, 'path'> {
  const others = modifiers.filter(({ label }) => label !== TRIPWIRES);
  const now = modifiers.find(({ label }) => label === TRIPWIRES)?.value ?? 0;
  const at = (value: number): KnobValue => ({
    value: value === 0 ? others : [...others, tripwires(value)],
    shown: value === 0 ? 'none' : signed(value),
  });
  return {
    now: at(now),
    easier: now < 0 ? at(now + 1) : undefined,
    harder: now > -MOST_TRIPWIRES ? at(now - 1) : undefined,
  };
}
