import type { Modifier } from '../dice/roll.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Option } from '../model/vocabulary.js';
import { counted } from '../model/words.js';
import type { Rule } from './action.js';
import { type Character, tell } from './character.js';
import { type Headline, type OldAction, type OldOffer, oldHackerAction } from './old-actions.js';

/** What the GM has ruled about an idea. */
export interface Ruling {
  readonly rule: Rule;
  readonly words: string;
  readonly skill: string;
  /** Its value means whatever the game's list of difficulties means by it. */
  readonly difficulty: Modifier;
}

/** How one game rolls for something that no list foresaw. */
export interface Improvising<Game extends World> {
  /** What is rolled, and what a failure brings. */
  readonly help: string;
  /** From the easiest. */
  readonly difficulties: readonly Modifier[];
  /** The likeliest first. */
  skills(hacker: Character<Game>): Option[];
  /** `make` says whether it worked, having dealt with a failure. */
  attempt(hacker: Character<Game>, ruling: Ruling): { readonly headline: Headline; make(referee: Referee): boolean };
  /** Makes an offer use up the hacker's action. */
  taking(hacker: Character<Game>, offer: OldOffer): OldOffer;
}

const IDEA = 'try-idea';

const TURNS = [1, 2, 3, 5];
const REFUSED = { id: 'no', label: 'It cannot be done' };

/** A player says what they try and the GM rules on it, for free. They then see its odds before they spend a turn. */
export function improvisation<Game extends World>(game: Improvising<Game>): OldAction<Game>[] {
  const propose = oldHackerAction<Game>(
    {
      id: 'something-else',
      label: 'Something else…',
      help: `Say what you try. The GM picks the skill, the difficulty and the time, and you see the odds before you commit. ${game.help}`,
    },
    { label: 'Something else' },
    (hacker) => [
      { asks: 'What do you try?', opens: true, perform: (referee, words) => askGm(game, hacker, referee, words) },
    ],
  );

  const attempt = oldHackerAction<Game>(
    { id: IDEA, label: 'Try', help: `Your own idea, rolled in the last of its turns. ${game.help}` },
    { label: 'Your idea', first: true },
    (hacker, rule) => tries(game, hacker, rule),
  );

  const drop = oldHackerAction<Game>(
    { id: 'drop-idea', label: 'Drop the idea', help: 'It costs nothing but the turns already spent on it.' },
    { label: 'Something else' },
    (hacker) => {
      const perform = (referee: Referee): void => {
        hacker.now.idea = undefined;
        tell(hacker, referee, `${hacker.sheet.name} drops the idea.`);
      };
      return hacker.now.idea ? [{ cost: 'free', perform }] : [];
    },
  );

  return [attempt, propose, drop];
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

  tell(hacker, referee, `${name} has an idea: “${words}”.`);
  const skill = pick('Which skill?', [...game.skills(hacker), REFUSED]);
  if (skill === REFUSED.id) {
    tell(hacker, referee, 'The GM rules that it cannot be done.');
    return;
  }
  const difficulties = game.difficulties.map(({ label }, place) => ({ id: String(place), label }));
  const times = TURNS.map((turns) => ({ id: String(turns), label: counted(turns, 'turn') }));
  const difficulty = Number(pick('How hard is it?', difficulties, 1));
  hacker.now.idea = { words, skill, difficulty, turnsLeft: Number(pick('How long does it take?', times)) };
}

function tries<Game extends World>(game: Improvising<Game>, hacker: Character<Game>, rule: Rule): OldOffer[] {
  const { sheet, now } = hacker;
  const { idea } = now;
  if (!idea) return [];
  const words = `“${idea.words}”`;
  const difficulty = game.difficulties[idea.difficulty] as Modifier;
  const roll = game.attempt(hacker, { rule, words, skill: idea.skill, difficulty });
  const skill = game.skills(hacker).find(({ id }) => id === idea.skill)?.label;
  const perform = (referee: Referee): void => {
    if (--idea.turnsLeft > 0) {
      tell(hacker, referee, `${sheet.name} works on ${words}, with ${counted(idea.turnsLeft, 'turn')} to go.`);
      return;
    }
    now.idea = undefined;
    if (roll.make(referee)) tell(hacker, referee, `${sheet.name} pulls it off: ${words}.`, 'good');
  };
  const cost = [skill, difficulty.label, counted(idea.turnsLeft, 'turn')].filter(Boolean).join(' · ');
  return [game.taking(hacker, { target: { id: 'idea', name: words }, cost, headline: roll.headline, perform })];
}
