import type { Roll } from '../../../dice/roll.js';
import { plainRoll, sumText } from '../../../dice/roll.js';
import { characterOf } from '../../../kit/character.js';
import { byInitiative, clockAction, isDue } from '../../../kit/turns.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { byId, GM_ONLY } from '../../../model/vocabulary.js';
import type { Fighter } from '../fighter.js';
import { defenderOf, defendersOf, initiativeOf, intruder } from '../fighter.js';
import { fightAgainst, systemsInCombat } from '../fights.js';
import { isAtZeroHp, Victim } from '../harm.js';
import type { Game } from '../state.js';
import { half } from '../success-roll.js';
import { authoritiesArrive } from '../tracing.js';
import { MINUTE } from '../turns.js';

export const nextTurn = clockAction<Game>({
  id: 'next-turn',
  label: 'Next turn',
  help: 'A second passes, or a minute after a Penetration. Machines regain IQ, the authorities close in, and initiative is counted.',
  beginRound(game, referee): void {
    const { state } = game;
    regenerateMachines(game);
    state.seconds = 1;
    for (const { id, exit, cutAt } of state.hackers)
      if (!exit && isDue(game, cutAt)) authoritiesArrive(characterOf(game, id), referee);
    const fighters = stillConscious(game, referee);
    const rolled = fighters.map((fighter) => ({
      id: fighter.id,
      initiative: initiativeThisRound(game, referee, fighter),
    }));
    state.order = byInitiative(rolled).map(({ id }) => id);
  },
});

/** Those who have a turn. Hackers come first, so that they win ties. */
function activeFighters(game: Game): Fighter[] {
  const fighters: Fighter[] = [];
  for (const { id, exit } of game.state.hackers) if (!exit) fighters.push(intruder(characterOf(game, id)));
  for (const system of systemsInCombat(game)) fighters.push(...defendersOf(game, system));
  return fighters;
}

function stillConscious(game: Game, referee: Referee): Fighter[] {
  const fighters = activeFighters(game);
  if (!fighters.some(isAtZeroHp)) return fighters;
  for (const fighter of fighters) new Victim(game, referee, fighter).stayConscious();
  return activeFighters(game);
}

function regenerateMachines(game: Game): void {
  const { hackers, defenders, seconds } = game.state;
  for (const { id, exit, condition } of hackers)
    if (condition.lostIq > 0 && !exit) regenerate(intruder(characterOf(game, id)), seconds);
  for (const { id, condition } of defenders) {
    const defender = condition.lostIq > 0 && defenderOf(game, id);
    if (defender) regenerate(defender, seconds);
  }
}

function regenerate({ machine, condition }: Fighter, seconds: number): void {
  const minutes = Math.floor((condition.mending + seconds) / MINUTE);
  condition.lostIq = Math.max(0, condition.lostIq - minutes * half(machine.complexity));
  condition.mending = condition.lostIq > 0 ? (condition.mending + seconds) % MINUTE : 0;
}

/** Under the house rule, those in combat add a die each round. */
function initiativeThisRound(game: Game, referee: Referee, fighter: Fighter): number {
  const score = initiativeOf(fighter);
  if (game.scenario.houseRules.initiative === 'fixed') return score;
  const isFighting = fighter.system || byId(game.state.hackers, fighter.id).fights.length > 0;
  return isFighting ? referee.roll(() => initiativeRequest(game, fighter), initiativeRoll(score)) : score;
}

function initiativeRequest({ state }: Game, fighter: Fighter): RollRequest {
  const { id, name, system } = fighter;
  const opponents = state.hackers.filter((now) => fightAgainst(now, fighter)).map((now) => now.id);
  return {
    actor: id,
    label: `${name} · Initiative`,
    help: "Basic Speed plus the Complexity of one's own machine, plus 1d. The highest acts first.",
    witnesses: system ? (system.secret ? GM_ONLY : opponents) : [id],
    routine: true,
  };
}

function initiativeRoll(score: number): Roll<number> {
  const modifiers = [{ label: 'Speed and Complexity', value: score }];
  return plainRoll({
    count: 1,
    sides: 6,
    modifiers,
    read: (total) => total + score,
    explain: (total) => ({ sum: sumText([total], modifiers), verdict: `Acts on ${total + score}` }),
  });
}
