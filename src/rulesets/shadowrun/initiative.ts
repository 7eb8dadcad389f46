import { modifierTotal, nonZero, plainRoll, sumText } from '../../dice/roll.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { byInitiative } from '../../kit/turns.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { GM, GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { type Icon, isPersona, woundsOf } from './icons.js';
import { sensesIc } from './knowledge.js';
import { initiativeOf } from './sheet.js';

const PASS = 10;

/** Gives a Combat Turn's passes, in order. */
export function rollForPasses(icons: readonly Icon[], referee: Referee): string[] {
  const scores = byInitiative(icons.map((icon) => ({ id: icon.id, initiative: rollInitiative(icon, referee) })));
  const passes: string[] = [];
  for (let pass = 0; pass < passesFor(scores[0]?.initiative ?? 0); pass++)
    for (const { id, initiative } of scores) if (pass < passesFor(initiative)) passes.push(id);
  return passes;
}

/** However badly hurt, an icon gets one. */
function passesFor(initiative: number): number {
  return Math.max(1, Math.ceil(initiative / PASS));
}

function rollInitiative(icon: Icon, referee: Referee): number {
  const decker = isPersona(icon) ? icon.decker : undefined;
  const { reaction, dice } = decker
    ? initiativeOf(decker.sheet, decker.now.reality)
    : { reaction: icon.skills.decking, dice: 2 };
  const modifiers = [
    { label: decker ? 'Reaction' : 'Skill', value: reaction },
    { label: 'Damage', value: 0 - woundsOf(icon) },
  ];
  if (decker?.sheet.modifiers.length) modifiers.push(...namedModifiers('initiative', decker.sheet));
  const read = (total: number): number => total + modifierTotal(modifiers);
  return referee.roll(
    () => requestFor(icon),
    plainRoll({
      count: dice,
      sides: 6,
      modifiers,
      read,
      explain: (total, faces) => ({
        sum: sumText(faces, nonZero(modifiers)),
        verdict: counted(passesFor(read(total)), 'pass', 'passes'),
      }),
    }),
  );
}

function requestFor({ name, decker }: Icon): RollRequest {
  // A player throws their own initiative only when they know of something to race.
  const actor = decker && sensesIc(decker) ? decker.sheet.id : GM;
  return {
    actor,
    label: `${name} · Initiative`,
    help: 'Icons act from high to low, then all scores drop by 10, and those still above 0 go again.',
    witnesses: decker ? [decker.sheet.id] : GM_ONLY,
    unlogged: actor === GM && decker?.now.order?.action === 'wait',
  };
}
