import { charactersOf } from '../../../kit/character.js';
import type { Sheet } from '../sheet.js';
import { STANDARD_TARGET } from '../trait.js';
import { askGm } from './asking.js';
import { nameOfUse } from './effect-words.js';
import { endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { crewExposedTo } from './foe-casting.js';
import { DAMAGING, type ProgramId } from './programs.js';
import { affect } from './resolution.js';
import { standingFoes } from './scene.js';
import type { Source } from './source.js';
import type { Target } from './targets.js';

/** These would mean nothing on the other side, so the GM narrates them. */
const NARRATED: readonly ProgramId[] = [
  ...(['damage-field', 'dispel', 'divination', 'empathy', 'illusion', 'malware'] as const),
  ...(['mind-wipe', 'object-reading', 'puppet', 'sound', 'speak-language'] as const),
];

/**
 * A Backfire turns a program against its purpose. What the casting still does ends, and it lands on the wrong side as a
 * plain success, past any Firewall.
 */
export function reverse(source: Source, casting: number | undefined): void {
  const { game, referee, caster, program, hostile } = source;
  announce(referee, EVENTS.reversed(caster));
  const intended = game.state.effects.filter((effect) => effect.casting === casting);
  endEffects(game, referee, intended);
  const options = wrongSide(source).map((one) => ({ id: `on/${one.id}`, label: `It lands on ${one.name}`, one }));
  const label = `${caster.name}'s ${nameOfUse(program, hostile)} turns against its purpose. What happens?`;
  const { one } = askGm(referee, label, options, options[0]?.id) ?? {};
  if (!one) return;
  // A foe that it helps has it as its own, so that the decker cannot simply lift it.
  const turned = { game, referee, caster: hostile ? caster : one, program, modifiers: source.modifiers, hostile };
  affect(turned, { casting: ++game.state.castings, on: one.id, raised: false, total: STANDARD_TARGET });
}

/** The decker comes first, where it can work on her. */
function wrongSide({ game, caster, program, hostile }: Source): (Target | Sheet)[] {
  if (NARRATED.includes(program)) return [];
  if (!hostile) return standingFoes(game).filter(({ unplugged }) => !unplugged);
  const hackers = DAMAGING.includes(program) ? charactersOf(game).map(({ sheet }) => sheet) : [];
  const crew = [...hackers, ...crewExposedTo(game, program)];
  return crew.sort((a, b) => Number(b.id === caster.id) - Number(a.id === caster.id));
}
