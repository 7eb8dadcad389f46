import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { isOpen } from '../../kit/offers.js';
import { nodeOf } from '../../model/network.js';
import { gather } from '../../model/quick.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import { GM, type Move, type Option } from '../../model/vocabulary.js';
import { accessTo, accountOn, hasAccess, withinReach } from './access.js';
import { searcherOf } from './actions/evasion.js';
import { ACTIONS } from './actions/index.js';
import { aiOf, armedWith, bestProgram, intruder } from './fighter.js';
import { fightWith, isLocated } from './fights.js';
import type { Game, Runner } from './state.js';
import { effective } from './success-roll.js';
import { rank, type System } from './system.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the numbers of systems that are not secret.

export const autopilot: Autopilot<Game> = { plan: (game, hacker) => [move(game, hacker)], answer };

const LEAVE: Move = { action: 'leave' };
const MOST_REBUFFS = 6;
/** With this lead, an Evasion usually ends the combat, and so beats the two turns of dropping and reconnecting. */
const LEAD_TO_EVADE = 5;
/** What an unknown system is taken to be. */
const CORPORATE_SKILL = 17;

function move(game: Game, hacker: string): Move {
  for (const candidate of plan(characterOf(game, hacker)))
    if (isOpen(ACTIONS, game, hacker, candidate)) return candidate;
  return { action: 'wait' };
}

function* plan(runner: Runner): Generator<Move> {
  const goals = mustFlee(runner) ? [] : goalsOf(runner);
  for (const goal of goals) yield* finish(runner, goal);
  // Loot is worth a turn, but never another Penetration.
  const [system] = requiredDone(runner) ? [] : gather(goals, (goal) => leadsFor(runner, goal));
  if (system || (!runner.now.online && goals.length > 0 && !requiredDone(runner))) yield* pressOn(runner, system);
  yield LEAVE;
}

function mustFlee({ state, sheet, now }: Runner): boolean {
  return now.condition.injury >= sheet.hp || (now.cutAt !== undefined && now.cutAt <= state.round + 1);
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(runner: Runner): Objective[] {
  const { state, now } = runner;
  const open = openObjectives(runner);
  if (requiredDone(runner)) return now.fights.length > 0 ? [] : open.filter((goal) => goal.do !== 'crash');
  const required = open.filter(({ optional }) => !optional);
  // A crash takes everything else on that system with it.
  const ordered = state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse();
  return ordered.some((goal) => goal.do !== 'crash') ? ordered.filter((goal) => goal.do !== 'crash') : ordered;
}

function* finish(runner: Runner, { do: deed, target }: Objective): Generator<Move> {
  if (deed === 'penetrate') return;
  yield { action: deed === 'crash' ? 'anti-system' : deed, target };
  if (deed === 'crash' && !runner.now.online) yield { action: 'reconnect' };
}

/** The systems on which a Penetration would bring this goal nearer, the most promising first. */
function leadsFor(runner: Runner, goal: Objective): System[] {
  const { scenario, now } = runner;
  const seen = now.known.assets.includes(goal.target);
  const home = seen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  const hopeful = withinReach(runner).filter(
    (system) => (accountOn(now, system)?.rebuffs ?? 0) < MOST_REBUFFS && !hasAccess(runner, system, 'total'),
  );
  if (home && withinReach(runner).includes(home)) {
    const asset = [...home.files, ...home.devices].find(({ id }) => seen && id === goal.target);
    const enough = goal.do === 'crash' ? accountOn(now, home) : asset && hasAccess(runner, home, asset.access);
    return enough ? [] : hopeful.filter((system) => system === home);
  }
  return hopeful
    .filter((system) => !hasAccess(runner, system, home ? 'limited' : 'full'))
    .sort(
      (a, b) => rank(accessTo(runner, b)) - rank(accessTo(runner, a)) || guessSkill(runner, a) - guessSkill(runner, b),
    )
    .sort((a, b) => Number(hasAccess(runner, a, 'limited')) - Number(hasAccess(runner, b, 'limited')));
}

function guessSkill(runner: Runner, system: System): number {
  return system.secret ? CORPORATE_SKILL : effective(armedWith(runner.scenario, aiOf(runner, system), 'defensive'));
}

/** Gets clear of any fight, repairs what it can, and tries the system again. */
function* pressOn(runner: Runner, system?: System): Generator<Move> {
  const { scenario, sheet, now } = runner;
  const intrusion = sheet.software.filter(({ kind }) => kind === 'intrusion');
  const hasSpare = intrusion.some(
    ({ id, spares }) => spares > now.condition.reinstalled.filter((used) => used === id).length,
  );
  if (system && !bestProgram(scenario, intruder(runner), 'intrusion') && !hasSpare) return;
  for (const { id } of intrusion) yield { action: 'reinstall', target: id };
  yield { action: 'reconnect' };
  for (const foe of withinReach(runner).filter((other) => fightWith(now, other))) {
    const hurried = isLocated(now) && (now.cutAt as number) - runner.state.round < 5;
    if (hurried || leadOver(runner, foe) >= LEAD_TO_EVADE) yield { action: 'evade', target: foe.id };
    yield { action: 'drop-offline' };
  }
  if (system) yield { action: 'penetrate', target: system.id };
}

function leadOver(runner: Runner, system: System): number {
  const { scenario } = runner;
  const theirs = system.secret
    ? CORPORATE_SKILL
    : effective(armedWith(scenario, searcherOf(runner, system), 'counter-intrusion'));
  return effective(armedWith(scenario, intruder(runner), 'intrusion')) - theirs;
}

/** The only question put to a hacker is which program to damage, and Defensive software is listed first. */
function answer(_game: Game, { actor }: Question, options: readonly Option[]): string {
  return actor === GM ? CAUGHT : (options[0] as Option).id;
}
