import { plainRoll, sumText } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import { guardsCatch } from '../../../kit/guards.js';
import { isOver } from '../../../kit/objectives.js';
import { oldClockAction } from '../../../kit/old-actions.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { type Audience, GM_ONLY } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { defendersOf, type Fighter, initiativeOf, intruder } from '../fighter.js';
import { dropOut } from '../fights.js';
import { Victim } from '../harm.js';
import type { Game, Runner } from '../state.js';
import { half } from '../success-roll.js';
import { MINUTE } from '../turns.js';
import { opponentsOf } from './defenders.js';

export const nextTurn = oldClockAction<Game>(
  {
    id: 'next-turn',
    label: 'Next turn',
    help: 'A second passes, or a minute after a Penetration. Machines regain IQ, the authorities close in, and initiative is counted.',
  },
  beginRound,
);

function beginRound(game: Game, referee: Referee): void {
  const { state } = game;
  state.round++;
  if (isOver(game)) return;
  for (const fighter of everyone(game)) regenerate(fighter, state.seconds);
  state.seconds = 1;
  for (const runner of charactersOf(game)) {
    if (runner.now.cutAt !== undefined && runner.now.cutAt <= state.round) authoritiesArrive(runner, referee);
  }
  for (const fighter of active(game)) new Victim(game, referee, fighter).stayConscious();
  // The sort is stable and hackers are listed first, so they win ties.
  state.order = active(game)
    .map((fighter) => ({ id: fighter.id, score: scoreOf(game, referee, fighter) }))
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id);
}

function everyone(game: Game): Fighter[] {
  return [...charactersOf(game).map(intruder), ...gather(game.scenario.nodes, (system) => defendersOf(game, system))];
}

/** A system is idle until it has a fix on someone. */
function active(game: Game): Fighter[] {
  return everyone(game).filter((fighter) => !fighter.system || opponentsOf(game, fighter).length > 0);
}

function regenerate({ machine, condition }: Fighter, seconds: number): void {
  if (condition.lostIq === 0) return;
  const minutes = Math.floor((condition.mending + seconds) / MINUTE);
  condition.lostIq = Math.max(0, condition.lostIq - minutes * half(machine.complexity));
  condition.mending = condition.lostIq > 0 ? (condition.mending + seconds) % MINUTE : 0;
}

function authoritiesArrive(runner: Runner, referee: Referee): void {
  const { scenario, state, now } = runner;
  if (guardsCatch(runner, referee, 'authorities', counted(scenario.authorities, 'turn')))
    dropOut(runner, referee, false, 'was cut off by the authorities');
  else now.cutAt = state.round + scenario.authorities;
}

/** Under the house rule, those in combat add a die each round. */
function scoreOf(game: Game, referee: Referee, fighter: Fighter): number {
  const { id, name, system } = fighter;
  const score = initiativeOf(fighter);
  const fighting = system || game.state.hackers.some((hacker) => hacker.id === id && hacker.fights.length > 0);
  if (game.scenario.houseRules.initiative === 'fixed' || !fighting) return score;
  const opponents = opponentsOf(game, fighter).map(({ runner }) => runner.sheet.id);
  const witnesses: Audience = system ? (system.secret ? GM_ONLY : opponents) : [id];
  const modifiers = [{ label: 'Speed and Complexity', value: score }];
  const help = "Basic Speed plus the Complexity of one's own machine, plus 1d. The highest acts first.";
  return referee.roll(
    { actor: id, label: `${name} · Initiative`, help, witnesses },
    plainRoll({
      count: 1,
      sides: 6,
      modifiers,
      read: (total) => total + score,
      explain: (total) => ({ sum: sumText([total], modifiers), verdict: `Acts on ${total + score}` }),
    }),
  );
}
