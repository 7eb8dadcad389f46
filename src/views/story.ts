import { groupBy, maxBy, orderBy, partition, uniq, uniqBy } from 'es-toolkit';
import { type Telling, tellingOf, WEIGHTS } from '../heist/deeds.js';
import type { Debrief } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import { type Player, playersIn } from '../model/players.js';
import type { World } from '../model/state.js';
import { isCrew, type Seat } from '../model/vocabulary.js';

/** As many as a table will sit through. */
const MOST_DEEDS = 6;
const FROM_EACH_HALF = 2;

interface Happening extends Telling {
  readonly round: number;
  readonly player: Player;
  readonly target: string;
}

/** The story of a run as this seat knows it. A run without a crew has none. */
export function storyOf(rules: RuleSet, world: World, seat: Seat): Pick<Debrief, 'story' | 'moments'> {
  if (heistIn(world.scenario).crew.length === 0) return {};
  const players = playersIn(world.scenario);
  const happenings = (world.state.heist?.deeds ?? []).flatMap((deed) => {
    const player = players.find(({ actor }) => actor === deed.by);
    const telling = player && tellingOf(rules, world, seat, deed);
    return telling ? [{ ...telling, round: deed.round, player, target: deed.target }] : [];
  });
  const told = turningPoints(happenings);
  const unit = rules.display.round;
  return {
    story: Object.entries(groupBy(told, ({ round }) => round)).map(
      ([round, together]) => `${unit} ${round}: ${together.map(sentenceOf).join(' ')}`,
    ),
    moments: players.map((player) => {
      const moment = momentOf(player, happenings, told);
      const words = moment ? `${moment.words}, in ${unit.toLowerCase()} ${moment.round}` : withoutDeeds(world, player);
      return { name: player.name, text: `${player.name} ${words}.` };
    }),
  };
}

/** The weightiest, with some from each half of the team, in the order in which they happened. */
function turningPoints(happenings: readonly Happening[]): Happening[] {
  const notable = happenings.filter(({ weight }) => weight >= WEIGHTS.step);
  const ranked = uniqBy(orderBy(notable, ['weight'], ['desc']), ({ player, target }) => `${player.actor} ${target}`);
  const halves = partition(ranked, ({ player }) => isCrew(player.actor));
  const bestOfEachHalf = halves.flatMap((half) => half.slice(0, FROM_EACH_HALF));
  const chosen = uniq([...bestOfEachHalf, ...ranked]).slice(0, MOST_DEEDS);
  return happenings.filter((happening) => chosen.includes(happening));
}

/** What they did for the job that the story has no room for, or else their finest. Being caught is nobody's moment. */
function momentOf(player: Player, happenings: readonly Happening[], told: readonly Happening[]): Happening | undefined {
  // Of equals the latest counts, since a heist builds towards its end.
  const own = happenings.filter((happening) => happening.player === player && !happening.isSetback).reverse();
  const untold = own.filter((happening) => happening.weight >= WEIGHTS.teamwork && !told.includes(happening));
  return maxBy(untold.length > 0 ? untold : own, ({ weight }) => weight);
}

function sentenceOf({ player, words }: Happening): string {
  return `${player.name} ${words}.`;
}

/** It claims nothing, since they may have done what this seat never heard of. */
function withoutDeeds({ state }: World, { id, actor }: Player): string {
  if (isCrew(actor)) return 'stands by the team';
  return state.hackers.find((hacker) => hacker.id === id)?.exit?.how ?? 'is there to the end';
}
