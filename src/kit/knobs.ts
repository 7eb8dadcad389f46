import { signed } from '../dice/roll.js';
import type { Path } from '../model/problems.js';
import type { StandingModifier } from '../model/scenario.js';

/** A setting that makes a network harder or easier, and its next value each way. The glossary gives its label. */
export interface Knob {
  readonly path: Path;
  readonly now: KnobValue;
  readonly easier?: KnobValue;
  readonly harder?: KnobValue;
  /** It changes the network's character, so it is turned only once the others are spent. */
  readonly lastResort?: boolean;
}

export interface KnobValue {
  readonly value: unknown;
  readonly shown: string;
}

type KnobValues = Pick<Knob, 'now' | 'easier' | 'harder'>;

export function dial(now: number, easiest: number, hardest: number, step = 1): KnobValues {
  const toward = Math.sign(hardest - easiest);
  const [easier, harder] = [now - toward * step, now + toward * step];
  return {
    now: knobValue(now),
    easier: toward * (easier - easiest) >= 0 ? knobValue(easier) : undefined,
    harder: toward * (hardest - harder) >= 0 ? knobValue(harder) : undefined,
  };
}

/** `values` run from the easiest to the hardest. */
export function selector<Value extends string | boolean>(now: Value, values: readonly Value[]): KnobValues {
  const [easier, harder] = [-1, 1].map((side) => values[values.indexOf(now) + side]);
  return {
    now: knobValue(now),
    easier: easier === undefined ? undefined : knobValue(easier),
    harder: harder === undefined ? undefined : knobValue(harder),
  };
}

/** Moves all of a network's security steps together, with the first between 1 and `latest`. */
export function stepDial(steps: readonly { readonly at: number }[], latest: number, by: number): KnobValues {
  const first = Math.min(...steps.map(({ at }) => at));
  const moved = (shift: number): KnobValue => ({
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
export function modifierDial(modifiers: readonly StandingModifier[], most: number, by: number): KnobValues {
  const others = modifiers.filter(({ label }) => label !== HARDENED && label !== NEGLECTED);
  const now = modifiers.find((modifier) => !others.includes(modifier))?.value ?? 0;
  const at = (value: number): KnobValue => ({
    value: value === 0 ? others : [...others, { label: value < 0 ? HARDENED : NEGLECTED, value }],
    shown: value === 0 ? 'none' : signed(value),
  });
  return {
    now: at(now),
    easier: now < most ? at(now + by) : undefined,
    harder: now > -most ? at(now - by) : undefined,
  };
}

function knobValue(value: string | number | boolean): KnobValue {
  return { value, shown: typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value) };
}
