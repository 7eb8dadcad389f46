import type { Tone } from '../dice/roll.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';

/** A hacker in a run: their sheet, how they stand now, and the world around them. */
export type Character<Game extends World = World> = Game & {
  readonly sheet: Game['scenario']['hackers'][number];
  readonly now: Game['state']['hackers'][number];
};

export function characterOf<Game extends World>({ scenario, state }: Game, hacker: string): Character<Game> {
  return {
    scenario,
    state,
    sheet: byId(scenario.hackers, hacker),
    now: byId(state.hackers, hacker),
  } as Character<Game>;
}

/** Those who are still in the run. */
export function charactersOf<Game extends World>(game: Game): Character<Game>[] {
  return game.state.hackers.filter(({ exit }) => !exit).map(({ id }) => characterOf(game, id));
}

export function isHacker({ state }: World, actor: string): boolean {
  return state.hackers.some(({ id }) => id === actor);
}

export function tell({ sheet }: Character, referee: Referee, text: string, tone?: Tone, quote?: string): void {
  referee.tell({ text, tone, quote }, [sheet.id]);
}

/** `how` follows the hacker's name, as in "was knocked out". */
export function exitRun({ sheet, now }: Character, referee: Referee, byChoice: boolean, how: string): void {
  now.exit = { byChoice, how };
  referee.tell({ text: `${sheet.name} ${how}.`, tone: byChoice ? undefined : 'bad' }, 'everyone');
}
