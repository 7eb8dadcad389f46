import type { Modifier } from '../dice/roll.js';
import type { Attempt } from '../model/checks.js';
import { events, good } from '../model/events.js';
import type { Referee } from '../model/referee.js';
import type { HackerState, World } from '../model/state.js';
import { GM, type Named, type Option } from '../model/vocabulary.js';
import { counted } from '../model/words.js';
import { type Action, type Cost, hackerActions, type Rule } from './action.js';
import { type Character, tell } from './character.js';

/** What the GM has ruled about an idea. */
export interface Ruling {
  readonly rule: Rule;
  readonly words: string;
  readonly skill: string;
  /** Its value means whatever the game's list of difficulties means by it. */
  readonly difficulty: Modifier;
}

/** How one game rolls for something that no list foresaw. */
export interface Improvising<Game extends World, Rolled extends Attempt = Attempt> {
  /** What is rolled, and what a failure brings. */
  readonly help: string;
  /** From the easiest. */
  readonly difficulties: readonly Modifier[];
  /** The likeliest first. */
  skills(hacker: Character<Game>): Option[];
  /** Of each turn spent on an idea. */
  readonly cost: Cost<Character<Game>>;
  roll(hacker: Character<Game>, ruling: Ruling): Rolled;
  /** Says whether it worked, having dealt with a failure. */
  make(hacker: Character<Game>, referee: Referee, attempt: Rolled, ruling: Ruling): boolean;
}

type Idea = NonNullable<HackerState['idea']>;

const TURNS = [1, 2, 3, 5];
const REFUSED = { id: 'no', label: 'It cannot be done' };
const GROUP = { label: 'Something else' };

const EVENTS = events({
  proposed: ({ name }: Named, words: string) => `${name} has an idea: “${words}”.`,
  refused: () => 'The GM rules that it cannot be done.',
  worked: ({ name }: Named, idea: Idea) =>
    `${name} works on “${idea.words}”, with ${counted(idea.turnsLeft, 'turn')} to go.`,
  succeeded: ({ name }: Named, idea: Idea) => good(`${name} pulls it off: “${idea.words}”.`),
  dropped: ({ name }: Named) => `${name} drops the idea.`,
});

/** A player says what they try and the GM rules on it, for free. They then see its odds before they spend a turn. */
export function improvisation<Game extends World, Rolled extends Attempt>(
  game: Improvising<Game, Rolled>,
): Action<Game>[] {
  const hackerAction = hackerActions<Game>();
  const rule = { id: 'try-idea', label: 'Try', help: `Your own idea, rolled in the last of its turns. ${game.help}` };
  const rulingOn = ({ words, skill, difficulty }: Idea): Ruling => ({
    rule,
    words: `“${words}”`,
    skill,
    difficulty: game.difficulties[difficulty] as Modifier,
  });

  const tryIdea = hackerAction({
    ...rule,
    group: { label: 'Your idea', first: true },
    targets: ({ now: { idea } }) => (idea ? [{ id: 'idea', name: `“${idea.words}”`, idea }] : []),
    cost: game.cost,
    roll: (hacker, { idea }) => game.roll(hacker, rulingOn(idea)),
    perform(hacker, { referee, target: { idea }, attempt }): void {
      if (--idea.turnsLeft > 0) {
        tell(hacker, referee, EVENTS.worked(hacker.sheet, idea));
        return;
      }
      hacker.now.idea = undefined;
      if (game.make(hacker, referee, attempt, rulingOn(idea)))
        tell(hacker, referee, EVENTS.succeeded(hacker.sheet, idea));
    },
    describe(hacker, { idea }) {
      const skill = game.skills(hacker).find(({ id }) => id === idea.skill)?.label;
      const parts = [skill, rulingOn(idea).difficulty.label, counted(idea.turnsLeft, 'turn')];
      return { takes: parts.filter(Boolean).join(' · ') };
    },
  });

  const propose = hackerAction({
    id: 'something-else',
    label: 'Something else…',
    help: `Say what you try. The GM picks the skill, the difficulty and the time, and you see the odds before you commit. ${game.help}`,
    group: GROUP,
    perform: (hacker, { referee, words }) => askGm(game, hacker, referee, words),
    describe: () => ({ asks: 'What do you try?', opens: true }),
  });

  const dropIdea = hackerAction({
    id: 'drop-idea',
    label: 'Drop the idea',
    help: 'It costs nothing but the turns already spent on it.',
    group: GROUP,
    applies: ({ now }) => now.idea !== undefined,
    perform(hacker, { referee }): void {
      hacker.now.idea = undefined;
      tell(hacker, referee, EVENTS.dropped(hacker.sheet));
    },
    describe: () => ({ takes: 'free' }),
  });

  return [tryIdea, propose, dropIdea];
}

function askGm<Game extends World>(
  game: Improvising<Game>,
  hacker: Character<Game>,
  referee: Referee,
  said = '',
): void {
  const { name } = hacker.sheet;
  const words = said.replace(/\s+/g, ' ').trim() || 'something else';
  const pick = (label: string, options: readonly Option[], usual = 0): string =>
    referee.choose(
      {
        actor: GM,
        topic: 'ruling',
        label: `${name} tries “${words}”. ${label}`,
        help: game.help,
        usual: options[usual]?.id,
      },
      options,
    );

  tell(hacker, referee, EVENTS.proposed(hacker.sheet, words));
  const skill = pick('Which skill?', [...game.skills(hacker), REFUSED]);
  if (skill === REFUSED.id) {
    tell(hacker, referee, EVENTS.refused());
    return;
  }
  const difficulties = game.difficulties.map(({ label }, place) => ({ id: String(place), label }));
  const times = TURNS.map((turns) => ({ id: String(turns), label: counted(turns, 'turn') }));
  const difficulty = Number(pick('How hard is it?', difficulties, 1));
  hacker.now.idea = { words, skill, difficulty, turnsLeft: Number(pick('How long does it take?', times)) };
}
