import { minBy, pull } from 'es-toolkit';
import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { compiled } from '../../model/compiled.js';
import { nodeOf } from '../../model/network.js';
import { isHeistGoal, type Objective } from '../../model/objective.js';
import { sortFew } from '../../model/quick.js';
import type { Question } from '../../model/referee.js';
import { byId, GM, type Move, type Option } from '../../model/vocabulary.js';
import { hasChanged } from './actions/ghosthacking.js';
import { remaining, running, shotsLeft } from './cyberjacker.js';
import { capacityStruckBy, foesAfter, isSecret } from './foes.js';
import type { Node } from './network.js';
import { nodeFaced, penaltyOf, systemOf } from './places.js';
import { damageOf, diceIn, type Kind, type Program } from './programs.js';
import { frontierOf, openSites } from './routes.js';
import type { Cyberjacker, Foe, Game } from './state.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the numbers that are not secret.

export const autopilot: Autopilot<Game> = { plan, answer };

/** Ends a hopeless run on a system that never shuts down. */
const HOPELESS_TOTAL = 30;
/** For a node whose color is secret. */
const GUESSED_PENALTY = -25;

const ESSENTIALS = ['stealth', 'decryption', 'ghosthack'] as const;
const WEAPONS = ['melee', 'ranged'] as const;

const JACK_OUT: Move = { action: 'jack-out' };

function plan(game: Game, id: string): Iterable<Move> {
  const hacker = characterOf(game, id);
  const foes = foesAfter(hacker);
  const goals = goalsOf(hacker, foes);
  if (goals.length === 0 || foes.some((foe) => isWorthFleeing(hacker, foe))) return [JACK_OUT];
  const essential = programToLoad(hacker, ESSENTIALS);
  return essential ? [{ action: 'load', target: essential.id }] : pressOn(hacker, goals, foes);
}

/** The direct way: through whatever is attacking, and on to the job. It makes no detour, and leaves only when no way is left. */
export function* leads(game: Game, id: string, wanted: readonly Objective[]): Generator<Move> {
  const hacker = characterOf(game, id);
  const essential = programToLoad(hacker, ESSENTIALS);
  if (essential) yield { action: 'load', target: essential.id };
  for (const foe of foesAfter(hacker)) if (foe.kind !== 'tracer') yield* fight(hacker, foe);
  const goals = wanted.filter((goal) => !goal.optional && !isHeistGoal(goal));
  for (const goal of inWorkingOrder(hacker, goals)) yield* pursue(hacker, goal);
  // In a heist, the crew or a beat may yet open a way.
  if (goals.length > 0 && !game.state.heist) yield JACK_OUT;
}

/** The job is done and the system is roused, so loot is no longer marked. */
export function mustLeave(game: Game, id: string): boolean {
  if (game.scenario.objectives.length === 0 || !requiredDone(game)) return false;
  const hacker = characterOf(game, id);
  return !isQuiet(hacker, foesAfter(hacker));
}

/** For one who has to stay for the crew. A quiet wait is spent on any loot at hand. */
export function* linger(hacker: Cyberjacker): Generator<Move> {
  const foes = foesAfter(hacker);
  if (foes.some((foe) => isDeadly(hacker, foe))) yield JACK_OUT;
  const essential = programToLoad(hacker, ESSENTIALS);
  if (essential) yield { action: 'load', target: essential.id };
  for (const foe of tracersLast(foes)) yield* fight(hacker, foe);
  if (isQuiet(hacker, foes)) for (const goal of lootHere(hacker)) yield* pursue(hacker, goal);
  yield { action: 'wait-for-crew' };
  yield { action: 'wait' };
}

/** The last goal comes before any fight. */
function* pressOn(hacker: Cyberjacker, goals: readonly Objective[], foes: Foe[]): Generator<Move> {
  if (goals.length === 1) yield { action: (goals[0] as Objective).do, target: (goals[0] as Objective).target };
  if (foes.length > 0) for (const foe of tracersLast(foes)) yield* fight(hacker, foe);
  for (const goal of goals) yield* pursue(hacker, goal);
  yield JACK_OUT;
}

function tracersLast(foes: Foe[]): Foe[] {
  return withFirst(foes, ({ kind }) => kind !== 'tracer');
}

/** Moves the items that come first to the front, and otherwise keeps their order. */
function withFirst<Item>(items: Item[], comesFirst: (item: Item) => boolean): Item[] {
  return sortFew(items, (a, b) => Number(comesFirst(b)) - Number(comesFirst(a)));
}

/** The required objectives. Loot comes after, while all is quiet. */
function goalsOf(hacker: Cyberjacker, foes: readonly Foe[]): Objective[] {
  const { scenario, state, now } = hacker;
  if (totalFaced(hacker) >= HOPELESS_TOTAL || (now.facing && state.round > 100)) return [];
  const required: Objective[] = [];
  for (const { goal, place } of requiredOf(scenario.objectives)) if (!state.done.includes(place)) required.push(goal);
  if (required.length === 0) return isQuiet(hacker, foes) ? lootHere(hacker) : [];
  return inWorkingOrder(hacker, required);
}

/** What is at hand comes first, and teammates take the rest from different ends. It sorts in place. */
function inWorkingOrder(hacker: Cyberjacker, goals: Objective[]): Objective[] {
  if (hacker.state.hackers.indexOf(hacker.now) % 2 === 1) goals.reverse();
  return goals.length === 1 ? goals : withFirst(goals, (goal) => isHere(hacker, goal));
}

const requiredOf = compiled((objectives: readonly Objective[]) =>
  objectives.map((goal, place) => ({ goal, place })).filter(({ goal }) => !goal.optional),
);

function totalFaced(hacker: Cyberjacker): number {
  const faced = nodeFaced(hacker);
  return faced ? systemOf(hacker, faced).total : 0;
}

/** The steps are secret, and the first may be near, so one failure ends the looting. */
function isQuiet(hacker: Cyberjacker, foes: readonly Foe[]): boolean {
  return foes.length === 0 && totalFaced(hacker) === 0;
}

function lootHere(hacker: Cyberjacker): Objective[] {
  return openObjectives(hacker).filter(
    (goal) => goal.optional && hacker.now.known.assets.includes(goal.target) && isHere(hacker, goal),
  );
}

function isHere(hacker: Cyberjacker, goal: Objective): boolean {
  const { at } = hacker.now;
  return at !== undefined && homeOf(hacker, goal)?.id === at;
}

/** The job is worth the risk of being dumped, but not a life or a deck. */
function isWorthFleeing(hacker: Cyberjacker, foe: Foe): boolean {
  return isDeadly(hacker, foe) && (isSecret(hacker, foe) || foe.lethal || foe.kind === 'wrecker');
}

/** An average hit from it would finish the hacker. */
function isDeadly(hacker: Cyberjacker, foe: Foe): boolean {
  const damage = damageOf(isSecret(hacker, foe) ? '3d6' : foe.damage);
  const struck = capacityStruckBy(foe);
  return struck !== 'tdc' && remaining(hacker, struck) <= (diceIn(damage) * (damage.sides + 1)) / 2;
}

/** The first that the deck holds of a kind that it is not running. */
function programToLoad(hacker: Cyberjacker, kinds: readonly Kind[]): Program | undefined {
  const { programs } = hacker.sheet;
  const { loaded } = hacker.now;
  if (programs.every(({ id }) => loaded.includes(id))) return undefined;
  for (const kind of kinds) {
    const spare = programs.find((program) => program.kind === kind && !loaded.includes(program.id));
    if (spare && !running(hacker, kind)) return spare;
  }
  return undefined;
}

function* fight(hacker: Cyberjacker, foe: Foe): Generator<Move> {
  const melee = running(hacker, 'melee');
  const ranged = running(hacker, 'ranged');
  const target = foe.dtc !== undefined && !isSecret(hacker, foe) && foe.dtc < foe.vdc ? `${foe.id}/deck` : foe.id;
  // A parry stops about half of all strikes, and nothing stops a shot.
  if (diceOf(ranged) * 1.5 > diceOf(melee)) yield { action: 'shoot', target };
  yield { action: 'strike', target };
  yield { action: 'shoot', target };
  if (foe.range === 'ranged') yield { action: 'close-in', target: foe.id };
  if (melee) return;
  const weapon = programToLoad(hacker, WEAPONS);
  if (weapon) yield { action: 'load', target: weapon.id };
  if (!ranged) return;
  for (const spare of hacker.sheet.programs)
    if (spare.kind === 'ranged' && shotsLeft(hacker, spare) > 0) yield { action: 'load', target: spare.id };
  yield { action: 'reload', target: ranged.id };
}

function diceOf(weapon: Program | undefined): number {
  return weapon?.damage ? diceIn(damageOf(weapon.damage)) : 0;
}

function homeOf({ scenario, now }: Cyberjacker, goal: Objective): Node | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

function pursue(hacker: Cyberjacker, goal: Objective): Iterable<Move> {
  const home = homeOf(hacker, goal);
  return home && hacker.now.known.explored.includes(home.id) ? finish(hacker, goal, home) : seek(hacker, home);
}

/** For a goal in a node that the hacker has entered. */
function* finish(hacker: Cyberjacker, goal: Objective, home: Node): Generator<Move> {
  const { assets, searched } = hacker.now.known;
  const isHidden = home.id !== goal.target && !assets.includes(goal.target);
  yield { action: goal.do, target: goal.target };
  yield { action: 'decrypt', target: goal.target };
  if (isHidden) yield { action: 'search', target: home.id };
  if (!isHidden || !searched.includes(home.id)) yield* goBack(hacker, home);
}

/** Heads for the goal's node if a way to it is known, and otherwise explores, from the mildest color. */
function* seek(hacker: Cyberjacker, home: Node | undefined): Generator<Move> {
  const { at, known } = hacker.now;
  const isKnown = home !== undefined && known.nodes.includes(home.id);
  if (isKnown) yield* approach(home);
  if (!home && at) yield { action: 'search', target: at };
  const frontier = frontierOf(hacker).map(({ site }) => site.node);
  if (home && frontier.includes(home)) return;
  const untried = frontier.filter(({ victim }) => !victim);
  while (untried.length > 0) {
    const mildest = minBy(untried, (node) => -(node.secret ? GUESSED_PENALTY : penaltyOf(hacker, node))) as Node;
    yield* approach(mildest);
    pull(untried, [mildest]);
  }
  if (!home)
    for (const { node } of openSites(hacker)) if (!known.searched.includes(node.id)) yield* goBack(hacker, node);
  if (!isKnown) yield* askAround(hacker);
}

/** With nowhere left to go, some contact or file may give the address. */
function* askAround(hacker: Cyberjacker): Generator<Move> {
  const { sheet, now } = hacker;
  const { assets, read, searched, contacts } = now.known;
  for (const { node } of withFirst(openSites(hacker), ({ id }) => id === now.at)) {
    const moves = node.files
      .filter(
        ({ id, encrypted }) => assets.includes(id) && !read.includes(id) && (!encrypted || sheet.skills.cryptography),
      )
      .flatMap(({ id }) => ['download', 'decrypt'].map((action) => ({ action, target: id })));
    for (const { id } of node.contacts) if (!contacts.includes(id)) moves.unshift({ action: 'meet', target: id });
    if (sheet.skills.networks && !searched.includes(node.id)) moves.push({ action: 'search', target: node.id });
    yield* moves;
    if (moves.length > 0) yield* goBack(hacker, node);
  }
}

/** Only worth it while there is something to do there, or the hacker would pace between two dead ends. */
function* goBack(hacker: Cyberjacker, node: Node): Generator<Move> {
  if (hacker.now.at !== node.id && !hasChanged(hacker, node, 'damaged')) yield { action: 'go-to', target: node.id };
}

function approach({ id, victim }: Node): Move[] {
  return [
    { action: victim ? 'ghost-key' : 'enter', target: id },
    { action: 'force', target: id },
  ];
}

function answer(game: Game, { actor, about = '' }: Question, options: readonly Option[]): string {
  if (actor === GM) return (options[0] as Option).id;
  const hacker = characterOf(game, actor);
  const foe = byId(game.state.foes, about);
  // A dodge only puts a trace off, and costs the action that could end it.
  if (foe.kind === 'tracer' && foe.range === 'ranged') return 'none';
  if (!hacker.now.jackingOut) return (options[0] as Option).id;
  const lethal = isSecret(game, foe) ? capacityStruckBy(foe) === 'vdc' : foe.lethal;
  return lethal && isDeadly(hacker, foe) ? 'pull-plug' : 'none';
}
