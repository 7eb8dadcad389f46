import type { Face } from '../../dice/die.js';
import { type Modifier, modifierTotal, nonZero, plainRoll, type Reading, sumText } from '../../dice/roll.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { byInitiative } from '../../kit/turns.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { GM, GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { type Icon, isPersona, woundsOf } from './icons.js';
import { sensesIc } from './knowledge.js';
import { initiativeOf } from './sheet.js';
import type { Decker } from './state.js';

export const PASS = 10;
/** For the initiative of IC and Agents. */
export const PROGRAM_DICE = 2;

/** Gives a Combat Turn's passes, in order. However badly hurt, an icon gets one. */
export function rollForPasses(icons: readonly Icon[], referee: Referee): string[] {
  const scores = byInitiative(icons.map((icon) => ({ id: icon.id, initiative: rollInitiative(icon, referee) })));
  const passes = scores.map(({ id }) => id);
  for (let spent = PASS; spent < (scores[0]?.initiative ?? 0); spent += PASS)
    for (const { id, initiative } of scores) if (initiative > spent) passes.push(id);
  return passes;
}

function passesFor(initiative: number): number {
  return Math.max(1, Math.ceil(initiative / PASS));
}

function rollInitiative(icon: Icon, referee: Referee): number {
  return referee.roll(() => requestFor(icon), plainRoll(new Initiative(icon)));
}

/** A class, since every icon rolls it in every turn, and only a reader needs its modifiers by name. */
class Initiative {
  readonly sides = 6;
  readonly count: number;
  private readonly decker: Decker | undefined;
  private readonly reaction: number;
  private readonly wounds: number;
  private readonly talents: readonly Modifier[] | undefined;

  constructor(icon: Icon) {
    const decker = isPersona(icon) ? icon.decker : undefined;
    const own = decker && initiativeOf(decker.sheet, decker.now.reality);
    this.decker = decker;
    this.count = own?.dice ?? PROGRAM_DICE;
    this.reaction = own?.reaction ?? icon.skills.decking;
    this.wounds = woundsOf(icon);
    this.talents = decker?.sheet.modifiers.length ? namedModifiers('initiative', decker.sheet) : undefined;
  }

  get modifiers(): Modifier[] {
    return nonZero([
      { label: this.decker ? 'Reaction' : 'Skill', value: this.reaction },
      { label: 'Damage', value: -this.wounds },
      ...(this.talents ?? []),
    ]);
  }

  read(total: number): number {
    return total + this.reaction - this.wounds + (this.talents ? modifierTotal(this.talents) : 0);
  }

  explain(total: number, faces: readonly Face[]): Reading {
    return { sum: sumText(faces, this.modifiers), verdict: counted(passesFor(this.read(total)), 'pass', 'passes') };
  }
}

function requestFor({ name, decker }: Icon): RollRequest {
  // A player throws their own initiative only when they know of something to race.
  const actor = decker && sensesIc(decker) ? decker.sheet.id : GM;
  return {
    actor,
    label: `${name} · Initiative`,
    help: 'Icons act from high to low, then all scores drop by 10, and those still above 0 go again.',
    witnesses: decker ? [decker.sheet.id] : GM_ONLY,
    routine: true,
    unlogged: actor === GM && decker?.now.order?.action === 'wait',
  };
}
