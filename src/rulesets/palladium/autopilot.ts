import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { isOpen } from '../../kit/offers.js';
import { nodeOf } from '../../model/network.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import { byId, GM, type Move, type Option } from '../../model/vocabulary.js';
import { isSecret } from './actions/fighting.js';
import { ACTIONS } from './actions/index.js';
import { frontierOf } from './actions/moving.js';
import { rowOf } from './colors.js';
import { capacityStruckBy } from './harm.js';
import { remaining, running, shotsLeft } from './jacker.js';
import type { Node } from './network.js';
import { colorOf, foesAfter, nodeFaced, openNodes, systemOf } from './places.js';
import { damageOf, diceIn } from './programs.js';
import type { Foe, Game, Jacker } from './state.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the numbers that are not secret.

export const autopilot: Autopilot<Game> = { plan: (game, hacker) => [move(game, hacker)], answer };

/** Ends a hopeless run on a system that never shuts down. */
const HOPELESS_TOTAL = 30;
const QUIET_TOTAL = 2;

function move(game: Game, hacker: string): Move {
  for (const candidate of plan(characterOf(game, hacker)))
    if (isOpen(ACTIONS, game, hacker, candidate)) return candidate;
  return { action: 'jack-out' };
}

function* plan(jacker: Jacker): Generator<Move> {
  const foes = foesAfter(jacker);
  const goals = goalsOf(jacker);
  if (goals.length === 0 || foes.some((foe) => isDeadly(jacker, foe))) return;
  for (const kind of ['stealth', 'decryption', 'ghosthack'] as const) yield* ready(jacker, kind);
  if (goals.length === 1) yield { action: (goals[0] as Objective).do, target: (goals[0] as Objective).target };
  for (const foe of foes.toSorted((a, b) => Number(a.kind === 'tracer') - Number(b.kind === 'tracer')))
    yield* fight(jacker, foe);
  for (const goal of goals) yield* pursue(jacker, goal);
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(jacker: Jacker): Objective[] {
  const { scenario, state, now } = jacker;
  const faced = nodeFaced(jacker);
  const total = faced ? systemOf(jacker, faced).total : 0;
  const open = openObjectives(jacker);
  if (total >= HOPELESS_TOTAL || (faced && state.round > 100)) return [];
  if (requiredDone(jacker)) {
    const near = open.filter(
      ({ target }) => now.known.assets.includes(target) && nodeOf(scenario.nodes, target)?.id === now.at,
    );
    return total < QUIET_TOTAL && foesAfter(jacker).length === 0 ? near : [];
  }
  const required = open.filter(({ optional }) => !optional);
  const here = (goal: Objective): number => Number(homeOf(jacker, goal)?.id === now.at && now.at !== undefined);
  return (state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse()).sort((a, b) => here(b) - here(a));
}

/** An average hit from it would finish the hacker. */
function isDeadly(jacker: Jacker, foe: Foe): boolean {
  const damage = damageOf(isSecret(jacker, foe) ? '3d6' : foe.damage);
  const struck = capacityStruckBy(foe);
  return struck !== 'tdc' && remaining(jacker, struck) <= (diceIn(damage) * (damage.sides + 1)) / 2;
}

function* ready(jacker: Jacker, kind: 'stealth' | 'decryption' | 'ghosthack' | 'melee' | 'ranged'): Generator<Move> {
  if (running(jacker, kind)) return;
  for (const { id } of jacker.sheet.programs.filter((program) => program.kind === kind))
    yield { action: 'load', target: id };
}

function* fight(jacker: Jacker, foe: Foe): Generator<Move> {
  const [melee, ranged] = [running(jacker, 'melee'), running(jacker, 'ranged')];
  const target = foe.dtc !== undefined && !isSecret(jacker, foe) && foe.dtc < foe.vdc ? `${foe.id}/deck` : foe.id;
  const dice = (damage = '0d6'): number => diceIn(damageOf(damage));
  // A parry stops about half of all strikes, and nothing stops a shot.
  if (dice(ranged?.damage) * 1.5 > dice(melee?.damage)) yield { action: 'shoot', target };
  yield { action: 'strike', target };
  yield { action: 'shoot', target };
  if (foe.range === 'ranged') yield { action: 'close-in', target: foe.id };
  if (melee) return;
  yield* ready(jacker, 'melee');
  yield* ready(jacker, 'ranged');
  if (!ranged) return;
  for (const spare of jacker.sheet.programs)
    if (spare.kind === 'ranged' && shotsLeft(jacker, spare) > 0) yield { action: 'load', target: spare.id };
  yield { action: 'reload', target: ranged.id };
}

function homeOf({ scenario, now }: Jacker, goal: Objective): Node | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

function* pursue(jacker: Jacker, goal: Objective): Generator<Move> {
  const { now } = jacker;
  const home = homeOf(jacker, goal);
  if (home && now.known.explored.includes(home.id)) {
    yield { action: goal.do, target: goal.target };
    yield { action: 'decrypt', target: goal.target };
    const hidden = home.id !== goal.target && !now.known.assets.includes(goal.target);
    if (hidden) yield { action: 'search', target: home.id };
    if (!hidden || !now.known.searched.includes(home.id)) yield* goBack(jacker, home);
    return;
  }
  if (home) yield* approach(home);
  if (home && frontierOf(jacker).some(({ node }) => node === home)) return;
  if (!home && now.at) yield { action: 'search', target: now.at };
  const guess = (node: Node): number => (node.secret ? 5 : rowOf(colorOf(jacker, node)));
  for (const { node } of frontierOf(jacker).sort((a, b) => guess(a.node) - guess(b.node)))
    if (!node.victim) yield* approach(node);
  if (!home)
    for (const node of openNodes(jacker)) if (!now.known.searched.includes(node.id)) yield* goBack(jacker, node);
  if (!home || !now.known.nodes.includes(home.id)) yield* readEverything(jacker);
}

/** With nowhere left to go, some file may give the address. */
function* readEverything(jacker: Jacker): Generator<Move> {
  const { sheet, now } = jacker;
  const { assets, read, searched } = now.known;
  for (const node of openNodes(jacker).sort((a, b) => Number(b.id === now.at) - Number(a.id === now.at))) {
    const moves = node.files
      .filter(
        ({ id, encrypted }) => assets.includes(id) && !read.includes(id) && (!encrypted || sheet.skills.cryptography),
      )
      .flatMap(({ id }) => ['download', 'decrypt'].map((action) => ({ action, target: id })));
    if (sheet.skills.networks && !searched.includes(node.id)) moves.push({ action: 'search', target: node.id });
    yield* moves;
    if (moves.length > 0) yield* goBack(jacker, node);
  }
}

/** Only worth it while there is something to do there, or the hacker would pace between two dead ends. */
function* goBack({ state, now }: Jacker, node: Node): Generator<Move> {
  const ruined = state.ghosts.some(({ victim, change }) => victim === node.id && change === 'damaged');
  if (!ruined && now.at !== node.id) yield { action: 'go-to', target: node.id };
}

function approach({ id }: Node): Move[] {
  return ['enter', 'force', 'ghost-key'].map((action) => ({ action, target: id }));
}

function answer(game: Game, { actor, about = '' }: Question, options: readonly Option[]): string {
  if (actor === GM) return (options[0] as Option).id;
  const jacker = characterOf(game, actor);
  const foe = byId(game.state.foes, about);
  if (!jacker.now.jackingOut) return (options[0] as Option).id;
  const lethal = isSecret(game, foe) ? capacityStruckBy(foe) === 'vdc' : foe.lethal;
  return lethal && isDeadly(jacker, foe) ? 'pull-plug' : 'none';
}
