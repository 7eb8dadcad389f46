import { partition } from 'es-toolkit';
import { z } from 'zod';
import { type Bearer, type Effect, Effects, effectsInForce, nameOf } from '../../../kit/foundry-effects.js';
import { leftOut } from '../../../kit/importing.js';

const conditional = z.object({ conditionalEffect: z.literal(true) });
const marked = z.union([z.object({ system: conditional }), z.object({ flags: z.object({ swade: conditional }) })]);

function isConditional(effect: Effect): boolean {
  return marked.safeParse(effect).success;
}

/** A SWADE actor's effects, without those that a player ticks for one roll. */
export class SwadeEffects extends Effects {
  readonly #conditional: readonly string[];

  constructor(actor: Bearer, items: readonly Bearer[]) {
    const [ticked, standing] = partition(effectsInForce(actor, items), isConditional);
    super(standing);
    this.#conditional = ticked.map(nameOf);
  }

  /** The notices for every effect with a change that nothing has asked for so far, and that the rules do not play. */
  leftOut(isPlayed: (name: string) => boolean): string[] {
    const uncounted = this.uncounted().map(({ effect }) => effect);
    const unplayed = (names: readonly string[]): string[] => names.filter((name) => !isPlayed(name));
    return [
      ...leftOut('Conditional effects, which you can add as standing modifiers', unplayed(this.#conditional)),
      ...leftOut('Effects that are not counted, or only in part', unplayed(uncounted)),
    ];
  }
}
