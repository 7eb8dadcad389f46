import { faceTotal, type Modifier, modifierTotal, nonZero, type Roll, sumText } from '../../../dice/roll.js';
import { accomplish } from '../../../kit/objectives.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { byId, type Named } from '../../../model/vocabulary.js';
import { counted, titled } from '../../../model/words.js';
import { type Damage, DamageRoll, MOST_WOUNDS, woundsFrom, woundsSoaked } from '../damage.js';
import { jokerBonus } from '../modifiers.js';
import type { Sheet } from '../sheet.js';
import type { Effect, Game, State } from '../state.js';
import { STANDARD_TARGET, succeeded, type TraitResult, TraitRoll } from '../trait.js';
import { arcaneResistance } from './decker.js';
import { describe, isDistracted, isWilling, shiftedTrait, strengthOn } from './effects.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import type { Target } from './targets.js';

// The physical scene is in plain sight, so everyone is told of it. A hacker's dice are their own, so each line
// has to say who did what without them.

export type Standing = State['targets'][number];

export function standingOf({ state }: Game, { id }: Target): Standing {
  return state.targets.find((target) => target.id === id) ?? { id, shaken: false, wounds: 0, fatigue: 0, ended: [] };
}

/** The same, for changing. */
export function recordOf(game: Game, target: Target): Standing {
  const standing = standingOf(game, target);
  if (!game.state.targets.includes(standing)) game.state.targets.push(standing);
  return standing;
}

export function nameOf({ scenario }: Game, id: string): string {
  return byId<Named>([...scenario.targets, ...scenario.hackers], id).name;
}

export function targetOf({ scenario }: Game, id: string): Target | undefined {
  return scenario.targets.find((target) => target.id === id);
}

export function ownPrograms(game: Game, target: Target): ProgramId[] {
  return target.running.filter((program) => !standingOf(game, target).ended.includes(program));
}

const WILD_CARDS_BENNIES = 2;

export function benniesOf(game: Game, target: Target): number {
  const { bennies = target.wildCard ? WILD_CARDS_BENNIES : 0 } = target;
  return Math.max(0, bennies - (standingOf(game, target).benniesSpent ?? 0));
}

/** What a target or a hacker takes from hostile programs and their damage. */
export function wardsOf(game: Game, holder: Target | Sheet): Modifier[] {
  const own = 'running' in holder && ownPrograms(game, holder).includes('arcane-protection');
  const protection = Math.max(Number(own), strengthOn(game, holder.id, 'arcane-protection'));
  return nonZero([
    { label: 'Arcane Resistance', value: -arcaneResistance(holder) },
    { label: 'Arcane Protection', value: -2 * protection },
  ]);
}

export function announce(referee: Referee, text: string, good = true): void {
  referee.tell({ text, tone: good ? 'good' : 'bad' }, 'everyone');
}

/** `how` follows its name. Malware outlasts it, since that can still kill. */
export function putOut(game: Game, referee: Referee, target: Target, how: string): void {
  recordOf(game, target).out = how;
  game.state.effects = game.state.effects.filter(({ on, program }) => on !== target.id || program === 'malware');
  announce(referee, `${target.name} ${how}.`, !target.ally);
  accomplish(game, 'defeat', target.id, referee);
}

export function dropFromScene(game: Game, referee: Referee, device: string, how: string): void {
  for (const target of game.scenario.targets)
    if (target.device === device && !standingOf(game, target).out) putOut(game, referee, target, how);
}

export function endShaken(game: Game, referee: Referee, target: Target): void {
  recordOf(game, target).shaken = false;
  announce(referee, `${target.name} is no longer Shaken.`, target.ally);
}

export function endEffects(game: Game, referee: Referee, ending: readonly Effect[]): void {
  game.state.effects = game.state.effects.filter((effect) => !ending.includes(effect));
  for (const effect of ending)
    referee.tell({ text: `${describe(game, effect).label} ends for ${nameOf(game, effect.on)}.` }, 'everyone');
}

/** A success takes Blind, Lower Trait and Entangle down one step, and a raise ends them. */
export function loosen(game: Game, referee: Referee, effect: Effect, result: TraitResult): void {
  if (!succeeded(result)) return;
  if (effect.raised && PROGRAMS[effect.program].gives[1] && result.grade !== 'raise') {
    effect.raised = false;
    const { label, gives } = describe(game, effect);
    announce(referee, `${label} weakens on ${nameOf(game, effect.on)}: ${gives}.`, isWilling(game, effect.on));
  } else {
    endEffects(game, referee, [effect]);
  }
}

/** A program also ends once its caster has left the run, except Malware, which takes her death. */
export function expireEffects(game: Game, referee: Referee): void {
  const { round, effects, hackers } = game.state;
  const isOver = ({ until, caster, program }: Effect): boolean => {
    const { exit } = byId(hackers, caster);
    if (program === 'malware') return exit?.how === 'was killed';
    return until !== undefined && (until < round || exit !== undefined);
  };
  if (effects.length > 0) endEffects(game, referee, effects.filter(isOver));
}

interface TargetTest {
  readonly trait: string;
  readonly label: string;
  readonly help: string;
  readonly against: number;
  readonly modifiers?: readonly Modifier[];
  readonly raisesThatCount?: number;
}

/** Gives nothing if the scenario leaves this Trait to the GM. */
export function rollFor(
  game: Game,
  referee: Referee,
  target: Target,
  { trait, label, help, against, modifiers = [], raisesThatCount }: TargetTest,
): TraitResult | undefined {
  if (!Object.hasOwn(target.traits, trait)) return undefined;
  const { id, name, wildCard, ally } = target;
  const { wounds, fatigue } = standingOf(game, target);
  const roll = new TraitRoll({
    name: titled(trait),
    trait: shiftedTrait(game, id, trait, target.traits[trait] as string),
    wild: wildCard,
    target: against,
    hostile: !ally,
    raisesThatCount,
    modifiers: [
      ...modifiers,
      { label: 'Wounds', value: -Math.min(wounds, MOST_WOUNDS) },
      { label: 'Fatigue', value: -Math.min(fatigue, 2) },
      { label: 'Distracted', value: isDistracted(game, id) ? -2 : 0 },
      ...jokerBonus(game, id),
    ],
  });
  return referee.roll({ actor: id, label: `${name} · ${label}`, help, witnesses: 'everyone' }, roll);
}

/** For a roll whose die the scenario does not give. */
export function leaveToGm(referee: Referee, outcome: string, trait: string, against: number): void {
  const text = `${outcome} only with a ${titled(trait)} roll of ${against} or more, which the GM makes.`;
  referee.tell({ text }, 'everyone');
}

type Dice = Pick<Damage, 'count' | 'sides' | 'raise' | 'modifiers'>;

/** With no Toughness given, the damage is only reported. */
export function damageTarget(game: Game, referee: Referee, ask: RollRequest, target: Target, dice: Dice): void {
  const { name, toughness, wildCard } = target;
  const modifiers = [...dice.modifiers, ...wardsOf(game, target)];
  const roll = new DamageRoll({ ...dice, modifiers, toughness: toughness ?? 0, armor: 0, hostile: false });
  if (toughness === undefined) {
    announce(referee, `${name} takes ${referee.roll(ask, asTotal(roll))} damage.`);
    return;
  }
  const blow = referee.roll(ask, roll);
  if (blow === 'unharmed') {
    announce(referee, `${name} is unharmed.`, target.ally);
    return;
  }
  const standing = recordOf(game, target);
  const dealt = woundsFrom(blow, standing.shaken);
  const wounds = dealt - soak(game, referee, target, dealt);
  if (dealt > 0 && wounds === 0) {
    standing.shaken = false;
    announce(referee, `${name} soaks it all.`, target.ally);
    return;
  }
  standing.shaken = true;
  standing.wounds += wounds;
  if (standing.wounds > (wildCard ? MOST_WOUNDS : 0)) putOut(game, referee, target, 'is down');
  else announce(referee, `${name} is Shaken${wounds > 0 ? `, and takes ${counted(wounds, 'Wound')}` : ''}.`);
}

function soak(game: Game, referee: Referee, target: Target, wounds: number): number {
  if (wounds === 0 || benniesOf(game, target) === 0 || !Object.hasOwn(target.traits, 'vigor')) return 0;
  const standing = recordOf(game, target);
  standing.benniesSpent = (standing.benniesSpent ?? 0) + 1;
  announce(referee, `${target.name} spends a Benny to Soak, and has ${benniesOf(game, target)} left.`, target.ally);
  const help = 'A Vigor roll, for a Benny. The success and each raise cancel a Wound.';
  const test = { trait: 'vigor', label: 'Soak', help, against: STANDARD_TARGET, raisesThatCount: wounds };
  return woundsSoaked(rollFor(game, referee, target, test) as TraitResult, wounds);
}

function asTotal(roll: DamageRoll): Roll<number> {
  const { dice, modifiers } = roll;
  const read: Roll<number>['read'] = (faces) => Math.max(0, faceTotal(faces) + modifierTotal(modifiers));
  return {
    dice,
    modifiers,
    read,
    shorthand: () => roll.shorthand(),
    explain: (faces) => ({ sum: sumText(faces, modifiers), verdict: `${read(faces)} damage` }),
    distribution(): never {
      throw new Error('Dice that ace have no last total, so no check may rest on one.');
    },
  };
}
