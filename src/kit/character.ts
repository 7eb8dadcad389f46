import type { Event } from '../model/events.js';
import { act, events } from '../model/events.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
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

export function tell({ sheet }: Character, referee: Referee, event: Event): void {
  referee.tell(event, [sheet.id]);
}

const EVENTS = events({
  left: (sheet: Named, how: string) => ({
    ...act(sheet.id, sheet, `${how}.`),
    scenes: ['The line goes quiet.', 'The real world comes back.', 'One last look, and no more.'],
    highlight: 'out',
  }),
  fell: (sheet: Named, how: string) => ({
    ...act(sheet.id, sheet, `${how}.`, 'bad'),
    highlight: 'down',
    provokes: 'wins',
  }),
  blackedOut: (sheet: Named) => ({
    ...act(sheet.id, sheet, 'blacked out.', 'bad'),
    scenes: ['The room tilts.', 'The shock follows down the line.'],
    highlight: 'down',
  }),
});

/** `how` follows the hacker's name, as in "was knocked out". */
export function exitRun({ sheet, now }: Character, referee: Referee, byChoice: boolean, how: string): void {
  now.exit = { byChoice, how };
  referee.tell(byChoice ? EVENTS.left(sheet, how) : EVENTS.fell(sheet, how), 'everyone');
}

/** After `exitRun`, for a hacker whom the shock of it knocks out. Their exit no longer counts as chosen. */
export function blackOut({ sheet, now }: Character, referee: Referee, how: string): void {
  now.exit = { byChoice: false, how: `${how}, and blacked out` };
  referee.tell(EVENTS.blackedOut(sheet), 'everyone');
}
