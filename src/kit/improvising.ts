import { compact } from 'es-toolkit';
import type { Attempt } from '../model/checks.js';
import { events, good } from '../model/events.js';
import { bringAbout, heistStateOf, type Idea, recordDeed, type Stakes } from '../model/heist-state.js';
import type { Referee } from '../model/referee.js';
import type { State, World } from '../model/state.js';
import type { Audience, Named, Option } from '../model/vocabulary.js';
import { counted, endingQuote, inQuotes } from '../model/words.js';
import { type Action, type Cost, type DeclareAction, hackerActions, type Rule } from './action.js';
import type { Character } from './character.js';
import { askGm, type Difficulties, type Difficulty, difficultyAt, NO_ROLL } from './rulings.js';

/** What the GM has ruled about an idea. */
export interface Ruling {
  readonly rule: Rule;
  readonly words: string;
  readonly skill: string;
  readonly difficulty: Difficulty;
}

/** How one game rolls for something that no list foresaw. */
export interface Improvising<Game extends World, Rolled extends Attempt = Attempt, Actor = Character<Game>>
  extends Difficulties {
  /** What is rolled, and what a failure brings. */
  readonly help: string;
  /** The likeliest first. */
  skills(actor: Actor): Option[];
  /** Why this skill cannot be used now, where that differs between skills. A task without one gives none. */
  closed?(actor: Actor, skill: string | undefined): string | undefined;
  /** Of each turn spent on an idea. */
  readonly cost: Cost<Actor>;
  roll(actor: Actor, ruling: Ruling): Rolled;
  /** Says whether it worked, having dealt with a failure. */
  make(actor: Actor, referee: Referee, attempt: Rolled, ruling: Ruling): boolean;
}

interface Improviser extends World {
  readonly sheet: Named;
  readonly now: { idea?: Idea };
}

/** One kind of actor who has ideas: the hackers, or the crew. */
interface Role<Game extends World, Actor> {
  readonly declare: DeclareAction<Game, Actor>;
  /** What an idea's time is counted in. */
  readonly unit: string;
  idOf(actor: Actor): string;
  audienceOf(actor: Actor): Audience;
}

export const TRY_IDEA = 'try-idea';

const GROUP = { label: 'Something else' };

const EVENTS = events({
  proposed: ({ name }: Named, words: string) => `${name} has an idea: ${endingQuote(words)}`,
  refused: () => 'The GM rules that it cannot be done.',
  worked: ({ name }: Named, idea: Idea, unit: string) =>
    `${name} works on ${inQuotes(idea.words)}, with ${counted(idea.turnsLeft, unit)} to go.`,
  succeeded: ({ name }: Named, idea: Idea) => good(`${name} pulls it off: ${endingQuote(idea.words)}`),
  dropped: ({ name }: Named) => `${name} drops the idea.`,
});

/** "Something else…" for a game's hackers. */
export function improvisation<Game extends World, Rolled extends Attempt>(
  game: Improvising<Game, Rolled>,
): Action<Game>[] {
  return ideaActions<Game, Rolled, Character<Game>>(game, {
    declare: hackerActions<Game>(),
    unit: 'turn',
    idOf: ({ sheet }) => sheet.id,
    audienceOf: ({ sheet }) => [sheet.id],
  });
}

/** A player says what they try and the GM rules on it, for free. They then see its odds before they spend a turn. */
export function ideaActions<Game extends World, Rolled extends Attempt, Actor extends Improviser>(
  game: Improvising<Game, Rolled, Actor>,
  { declare, unit, idOf, audienceOf }: Role<Game, Actor>,
): Action<Game>[] {
  const rule = { id: TRY_IDEA, label: 'Try', help: `Your own idea, rolled in the last of its ${unit}s. ${game.help}` };
  const rulingOn = ({ words, skill, difficulty, targetNumber }: Idea): Ruling => ({
    rule,
    words: `“${words}”`,
    skill,
    difficulty: difficultyAt(game, difficulty, targetNumber),
  });

  function conclude(actor: Actor, referee: Referee, idea: Idea, hasWorked: boolean): void {
    if (hasWorked) referee.tell(EVENTS.succeeded(actor.sheet, idea), audienceOf(actor));
    const { heist, round } = actor.state;
    if (hasWorked && heist) recordDeed(heist, { round, by: idOf(actor), do: TRY_IDEA, target: idea.words });
    const effects = hasWorked ? idea.success : idea.failure;
    if (effects?.length) bringAbout(actor.state, effects, idOf(actor));
  }

  const tryIdea = declare({
    ...rule,
    group: { label: 'Your idea', first: true },
    targets: ({ now: { idea } }) => (idea ? [{ id: 'idea', name: `“${idea.words}”`, idea }] : []),
    closed: (actor, { idea }) => game.closed?.(actor, idea.skill),
    cost: game.cost,
    roll: (actor, { idea }) => (idea.skill === NO_ROLL ? undefined : game.roll(actor, rulingOn(idea))),
    perform(actor, { referee, target: { idea }, attempt }): void {
      if (--idea.turnsLeft > 0) {
        referee.tell(EVENTS.worked(actor.sheet, idea, unit), audienceOf(actor));
        return;
      }
      actor.now.idea = undefined;
      conclude(actor, referee, idea, !attempt || game.make(actor, referee, attempt, rulingOn(idea)));
    },
    describe(actor, { idea }) {
      const skill = game.skills(actor).find(({ id }) => id === idea.skill)?.label;
      const check = idea.skill === NO_ROLL ? ['No roll'] : [skill, rulingOn(idea).difficulty.label];
      return { takes: compact([...check, counted(idea.turnsLeft, unit)]).join(' · ') };
    },
  });

  const propose = declare({
    id: 'something-else',
    label: 'Something else…',
    help: `Say what you try. The GM picks the skill, the difficulty and the time, and you see the odds before you commit. ${game.help}`,
    group: GROUP,
    perform(actor, { referee, words: said = '' }): void {
      const { scenario, state, sheet, now } = actor;
      const words = said.replace(/\s+/g, ' ').trim() || 'something else';
      referee.tell(EVENTS.proposed(sheet, words), audienceOf(actor));
      const facts = `${sheet.name} tries ${endingQuote(words)}`;
      const verdict = askGm(referee, {
        ...game,
        facts,
        skills: game.skills(actor),
        unit,
        canKeep: 'tasks' in scenario,
      });
      const stakes = takeStakes(state);
      const idea = verdict && { words, ...verdict, ...stakes };
      if (!idea) referee.tell(EVENTS.refused(), audienceOf(actor));
      else if (idea.turnsLeft === 0) conclude(actor, referee, idea, true);
      else now.idea = idea;
      // It becomes a task when the heist settles, after this step.
      if (idea?.kept) heistStateOf(state);
    },
    describe: () => ({ asks: 'What do you try?', opens: true }),
  });

  const dropIdea = declare({
    id: 'drop-idea',
    label: 'Drop the idea',
    help: `It costs nothing but the ${unit}s already spent on it.`,
    group: GROUP,
    applies: ({ now }) => now.idea !== undefined,
    perform(actor, { referee }): void {
      actor.now.idea = undefined;
      referee.tell(EVENTS.dropped(actor.sheet), audienceOf(actor));
    },
    describe: () => ({ takes: 'free' }),
  });

  return [tryIdea, propose, dropIdea];
}

function takeStakes({ heist }: State): Stakes | undefined {
  const stakes = heist?.stakes;
  if (heist?.stakes) heist.stakes = undefined;
  return stakes;
}
