import { actionsOf } from '../../../kit/action.js';
import { charactersOf } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import type { Effect, Game } from '../state.js';
import { succeeded } from '../trait.js';
import { endTurn, GROUPS } from '../turns.js';
import { COME_TO, isDecker } from './decker.js';
import { labelOf } from './effect-words.js';
import { afflictions, strengthOn, strongPenalty } from './effects.js';
import { loosen } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { isPanicked } from './fear-table.js';
import { castAsFoe, castingsFor, type FoeCasting, foePointsLeft, isCaster } from './foe-casting.js';
import { isWiped } from './mind-wipe.js';
import { distanceOf, moveAway, paceOf } from './pace.js';
import { baseCost, PROGRAMS, type ProgramId } from './programs.js';
import { orderedVictim } from './puppets.js';
import { conditionOf, isOut, targetOf } from './scene.js';
import { attack, canAttack } from './target-attack.js';
import { endShaken } from './target-harm.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

/** The rest are rolled against at the end of the turn. */
const SHAKEN_OFF_FIRST: readonly ProgramId[] = ['stun', 'entangle'];

/** Whether it has something to do or to roll for. The rest are the GM's to move. */
export function isRestless(game: Game, target: Target): boolean {
  const { out, shaken, holdsFire } = conditionOf(game, target);
  if (out) return false;
  const fights = !target.ally && (canAttack(target, 'shooting') || target.distance !== undefined || isCaster(target));
  return fights || shaken || Boolean(holdsFire) || afflictions(game, target.id).length > 0 || hasOrders(game, target);
}

function hasOrders(game: Game, target: Target): boolean {
  return strengthOn(game, target.id, 'puppet') > 0 && orderedVictim(game, target) !== undefined;
}

const targetAction = actionsOf((game: Game, id) => {
  const target = targetOf(game, id);
  return target && !isOut(game, target) ? { game, target } : undefined;
});

export const targetTurn = targetAction({
  id: 'target-turn',
  label: 'Take its turn',
  help: 'It tries to shake off what ails it. Then it closes in, and runs the first of its programs that is of use, or else attacks a Combat Decker.',
  group: GROUPS.defense,
  perform: ({ game, target }, { referee }) => takeTurn(game, referee, target),
});

export const targetCast = targetAction({
  id: 'target-cast',
  label: 'Run',
  help: 'It takes its turn, and runs this program if it is able to act.',
  group: GROUPS.defense,
  targets: ({ game, target }) => castingsFor(game, target),
  perform: ({ game, target }, { referee, target: casting }) => takeTurn(game, referee, target, casting),
  describe: ({ game, target }, { program }) => ({
    takes: `${baseCost(PROGRAMS[program])} of its ${foePointsLeft(game, target)} PP`,
  }),
});

/** `chosen` is the GM's own choice of program. */
function takeTurn(game: Game, referee: Referee, target: Target, chosen?: FoeCasting): void {
  const early = afflictions(game, target.id).filter(({ program }) => SHAKEN_OFF_FIRST.includes(program));
  // Struggling against being Bound takes the whole turn, even if it works.
  const bound = strengthOn(game, target.id, 'entangle') > 1;
  recover(game, referee, target);
  for (const effect of early) shakeOff(game, referee, target, effect);
  if (!bound && !isInert(game, target)) act(game, referee, target, chosen);
  conditionOf(game, target).holdsFire &&= undefined;
  for (const effect of afflictions(game, target.id))
    if (!early.includes(effect)) shakeOff(game, referee, target, effect);
  endTurn(game);
}

function isInert({ state }: Game, { id }: Target): boolean {
  return state.effects.some(({ on, program }) => on === id && (program === 'stun' || program === 'slumber'));
}

function act(game: Game, referee: Referee, target: Target, chosen?: FoeCasting): void {
  const { shaken } = conditionOf(game, target);
  if (isPanicked(game, target.id)) {
    flee(game, referee, target);
  } else if (strengthOn(game, target.id, 'puppet') > 0) {
    const victim = shaken ? undefined : orderedVictim(game, target);
    if (victim) attack(game, referee, target, victim, canAttack(target, 'shooting') ? 'shooting' : 'fighting');
  } else if (!target.ally && !game.state.effects.some((effect) => effect.on === target.id && isWiped(effect))) {
    // Moving is free, so the Shaken still do.
    closeIn(game, referee, target);
    if (!shaken) fight(game, referee, target, chosen);
  }
}

function flee(game: Game, referee: Referee, target: Target): void {
  const pace = paceOf(game, target);
  moveAway(game, target, pace);
  announce(referee, EVENTS.fled(target, pace));
}

function closeIn(game: Game, referee: Referee, target: Target): void {
  if (!distanceOf(game, target) || paceOf(game, target) === 0) return;
  moveAway(game, target, -paceOf(game, target));
  announce(referee, EVENTS.closedIn(target, distanceOf(game, target) as number));
}

function fight(game: Game, referee: Referee, foe: Target, chosen?: FoeCasting): void {
  if (conditionOf(game, foe).holdsFire) {
    announce(referee, EVENTS.heldFire(foe));
    return;
  }
  const casting = chosen ?? (isCaster(foe) ? castingsFor(game, foe)[0] : undefined);
  if (casting) {
    castAsFoe(game, referee, foe, casting, casting === chosen);
    return;
  }
  const deckers = charactersOf(game).filter(({ sheet }) => isDecker(sheet));
  const quarry = deckers[game.scenario.targets.indexOf(foe) % deckers.length];
  const skill = distanceOf(game, foe) === 0 && canAttack(foe, 'fighting') ? 'fighting' : 'shooting';
  if (quarry && canAttack(foe, skill)) attack(game, referee, foe, quarry.sheet, skill);
}

function recover(game: Game, referee: Referee, target: Target): void {
  if (!conditionOf(game, target).shaken) return;
  const help = 'A free Spirit roll to stop being Shaken.';
  const result = rollFor(game, referee, target, { trait: 'spirit', rule: 'rally', label: 'Recover', help });
  if (result && succeeded(result)) endShaken(game, referee, target);
}

function shakeOff(game: Game, referee: Referee, target: Target, effect: Effect): void {
  const result = rollFor(game, referee, target, {
    trait: PROGRAMS[effect.program].shakenOffBy as string,
    rule: effect.program === 'stun' ? COME_TO.id : undefined,
    label: `Shake off ${labelOf(game, effect)}`,
    help: 'Rolled each turn, until the program is shaken off.',
    modifiers: [strongPenalty(effect)],
  });
  if (result) loosen(game, referee, effect, result);
}
