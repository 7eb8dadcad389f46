import { signed } from '../dice/roll.js';
import type { Path } from '../model/problems.js';
import type { StandingModifier } from '../model/scenario.js';

/** One thing about a network that makes it harder or easier, and its next setting each way. */
export interface Knob {
  readonly path: Path;
  readonly label: string;
  readonly now: Setting;
  readonly easier?: Setting;
  readonly harder?: Setting;
  /** It changes the network's character, so it is turned only once the others are spent. */
  readonly lastResort?: boolean;
}

export interface Setting {
  readonly value: unknown;
  readonly shown: string;
}

type Settings = Pick<Knob, 'now' | 'easier' | 'harder'>;

export function dial(now: number, easiest: number, hardest: number, step = 1): Settings {
  const toward = Math.sign(hardest - easiest);
  const [easier, harder] = [now - toward * step, now + toward * step];
  return {
    now: setting(now),
    easier: toward * (easier - easiest) >= 0 ? setting(easier) : undefined,
    harder: toward * (hardest - harder) >= 0 ? setting(harder) : undefined,
  };
}

/** `values` run from the easiest to the hardest. */
export function selector<Value extends string | boolean>(now: Value, values: readonly Value[]): Settings {
  const [easier, harder] = [-1, 1].map((side) => values[values.indexOf(now) + side]);
  return {
    now: setting(now),
    easier: easier === undefined ? undefined : setting(easier),
    harder: harder === undefined ? undefined : setting(harder),
  };
}

/** Moves all of a network's security steps together, with the first between 1 and `latest`. */
export function stepDial(steps: readonly { readonly at: number }[], latest: number, by: number): Settings {
  const first = Math.min(...steps.map(({ at }) => at));
  const moved = (shift: number): Setting => ({
    value: steps.map((step) => ({ ...step, at: step.at + shift })),
    shown: `at ${steps.map(({ at }) => at + shift).join(', ')}`,
  });
  return {
    now: moved(0),
    easier: first + by <= latest ? moved(by) : undefined,
    harder: first - by >= 1 ? moved(-by) : undefined,
  };
}

const [HARDENED, NEGLECTED] = ['Hardened', 'Neglected'];

/** A standing modifier on a node, for when its ratings go no further. The GM's own modifiers stay. */
export function upkeepDial(modifiers: readonly StandingModifier[], most: number, by: number): Settings {
  const others = modifiers.filter(({ label }) => label !== HARDENED && label !== NEGLECTED);
  const now = modifiers.find((modifier) => !others.includes(modifier))?.value ?? 0;
  const at = (value: number): Setting => ({
    value: value === 0 ? others : [...others, { label: value < 0 ? HARDENED : NEGLECTED, value }],
    shown: value === 0 ? 'none' : signed(value),
  });
  return {
    now: at(now),
    easier: now < most ? at(now + by) : undefined,
    harder: now > -most ? at(now - by) : undefined,
  };
}

function setting(value: string | number | boolean): Setting {
  return { value, shown: typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value) };
}
