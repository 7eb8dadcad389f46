import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import { byId, GM, type Move, type Option } from '../../model/vocabulary.js';
import { hasChanged } from './actions/ghosthacking.js';
import { rowOf } from './colors.js';
import { remaining, running, shotsLeft } from './cyberjacker.js';
import { capacityStruckBy, foesAfter, isSecret } from './foes.js';
import type { Node } from './network.js';
import { colorOf, nodeFaced, systemOf } from './places.js';
import { damageOf, diceIn, type Kind } from './programs.js';
import { frontierOf, openSites } from './routes.js';
import type { Cyberjacker, Foe, Game } from './state.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the numbers that are not secret.

export const autopilot: Autopilot<Game> = { plan, answer };

/** Ends a hopeless run on a system that never shuts down. */
const HOPELESS_TOTAL = 30;
const QUIET_TOTAL = 2;
const ESSENTIALS = ['stealth', 'decryption', 'ghosthack'] as const;

function* plan(game: Game, id: string): Generator<Move> {
  const hacker = characterOf(game, id);
  const foes = foesAfter(hacker);
  const goals = goalsOf(hacker);
  if (goals.length > 0 && !foes.some((foe) => isDeadly(hacker, foe))) {
    for (const kind of ESSENTIALS) if (needsLoading(hacker, kind)) yield* load(hacker, kind);
    if (goals.length === 1) yield { action: (goals[0] as Objective).do, target: (goals[0] as Objective).target };
    for (const foe of foes) if (foe.kind !== 'tracer') yield* fight(hacker, foe);
    for (const foe of foes) if (foe.kind === 'tracer') yield* fight(hacker, foe);
    for (const goal of goals) yield* pursue(hacker, goal);
  }
  yield { action: 'jack-out' };
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(hacker: Cyberjacker): Objective[] {
  const { scenario, state, now } = hacker;
  const faced = nodeFaced(hacker);
  const total = faced ? systemOf(hacker, faced).total : 0;
  const open = openObjectives(hacker);
  if (total >= HOPELESS_TOTAL || (faced && state.round > 100)) return [];
  if (requiredDone(hacker)) {
    const near = open.filter(
      ({ target }) => now.known.assets.includes(target) && nodeOf(scenario.nodes, target)?.id === now.at,
    );
    return total < QUIET_TOTAL && foesAfter(hacker).length === 0 ? near : [];
  }
  const required = open.filter(({ optional }) => !optional);
  const here = (goal: Objective): number => Number(homeOf(hacker, goal)?.id === now.at && now.at !== undefined);
  return (state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse()).sort((a, b) => here(b) - here(a));
}

/** An average hit from it would finish the hacker. */
function isDeadly(hacker: Cyberjacker, foe: Foe): boolean {
  const damage = damageOf(isSecret(hacker, foe) ? '3d6' : foe.damage);
  const struck = capacityStruckBy(foe);
  return struck !== 'tdc' && remaining(hacker, struck) <= (diceIn(damage) * (damage.sides + 1)) / 2;
}

function needsLoading(hacker: Cyberjacker, kind: Kind): boolean {
  return hacker.sheet.programs.some((program) => program.kind === kind) && !running(hacker, kind);
}

function* load({ sheet }: Cyberjacker, kind: Kind): Generator<Move> {
  for (const program of sheet.programs) if (program.kind === kind) yield { action: 'load', target: program.id };
}

function* fight(hacker: Cyberjacker, foe: Foe): Generator<Move> {
  const [melee, ranged] = [running(hacker, 'melee'), running(hacker, 'ranged')];
  const target = foe.dtc !== undefined && !isSecret(hacker, foe) && foe.dtc < foe.vdc ? `${foe.id}/deck` : foe.id;
  const dice = (damage = '0d6'): number => diceIn(damageOf(damage));
  // A parry stops about half of all strikes, and nothing stops a shot.
  if (dice(ranged?.damage) * 1.5 > dice(melee?.damage)) yield { action: 'shoot', target };
  yield { action: 'strike', target };
  yield { action: 'shoot', target };
  if (foe.range === 'ranged') yield { action: 'close-in', target: foe.id };
  if (melee) return;
  yield* load(hacker, 'melee');
  if (!ranged) {
    yield* load(hacker, 'ranged');
    return;
  }
  for (const spare of hacker.sheet.programs)
    if (spare.kind === 'ranged' && shotsLeft(hacker, spare) > 0) yield { action: 'load', target: spare.id };
  yield { action: 'reload', target: ranged.id };
}

function homeOf({ scenario, now }: Cyberjacker, goal: Objective): Node | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

function* pursue(hacker: Cyberjacker, goal: Objective): Generator<Move> {
  const { now } = hacker;
  const home = homeOf(hacker, goal);
  if (home && now.known.explored.includes(home.id)) {
    yield { action: goal.do, target: goal.target };
    yield { action: 'decrypt', target: goal.target };
    const hidden = home.id !== goal.target && !now.known.assets.includes(goal.target);
    if (hidden) yield { action: 'search', target: home.id };
    if (!hidden || !now.known.searched.includes(home.id)) yield* goBack(hacker, home);
    return;
  }
  const frontier = frontierOf(hacker).map(({ site }) => site.node);
  if (home && frontier.includes(home)) {
    yield* approach(home);
    return;
  }
  if (!home && now.at) yield { action: 'search', target: now.at };
  const guess = (node: Node): number => (node.secret ? 5 : rowOf(colorOf(hacker, node)));
  for (const node of frontier.sort((a, b) => guess(a) - guess(b))) if (!node.victim) yield* approach(node);
  if (!home)
    for (const { node } of openSites(hacker)) if (!now.known.searched.includes(node.id)) yield* goBack(hacker, node);
  if (!home || !now.known.nodes.includes(home.id)) yield* readEverything(hacker);
}

/** With nowhere left to go, some file may give the address. */
function* readEverything(hacker: Cyberjacker): Generator<Move> {
  const { sheet, now } = hacker;
  const { assets, read, searched } = now.known;
  for (const { node } of openSites(hacker).sort((a, b) => Number(b.id === now.at) - Number(a.id === now.at))) {
    const moves = node.files
      .filter(
        ({ id, encrypted }) => assets.includes(id) && !read.includes(id) && (!encrypted || sheet.skills.cryptography),
      )
      .flatMap(({ id }) => ['download', 'decrypt'].map((action) => ({ action, target: id })));
    if (sheet.skills.networks && !searched.includes(node.id)) moves.push({ action: 'search', target: node.id });
    yield* moves;
    if (moves.length > 0) yield* goBack(hacker, node);
  }
}

/** Only worth it while there is something to do there, or the hacker would pace between two dead ends. */
function* goBack(hacker: Cyberjacker, node: Node): Generator<Move> {
  if (hacker.now.at !== node.id && !hasChanged(hacker, node, 'damaged')) yield { action: 'go-to', target: node.id };
}

function approach({ id }: Node): Move[] {
  return ['enter', 'force', 'ghost-key'].map((action) => ({ action, target: id }));
}

function answer(game: Game, { actor, about = '' }: Question, options: readonly Option[]): string {
  if (actor === GM) return (options[0] as Option).id;
  const hacker = characterOf(game, actor);
  const foe = byId(game.state.foes, about);
  if (!hacker.now.jackingOut) return (options[0] as Option).id;
  const lethal = isSecret(game, foe) ? capacityStruckBy(foe) === 'vdc' : foe.lethal;
  return lethal && isDeadly(hacker, foe) ? 'pull-plug' : 'none';
}
