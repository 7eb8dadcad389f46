import type { z } from 'zod';
import type { Die } from '../dice/die.js';
import type { Attempt, Check, NamedCheck, Outcome } from '../model/checks.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Named } from '../model/vocabulary.js';
import { type Action, actionsOf, type Details, type Group, type Rule } from './action.js';
import { type Character, characterOf, isHacker } from './character.js';

// Lets a game move to declared actions and shared checks one file at a time. It goes when the last has moved.

export interface OldAction<Game extends World = World> extends Rule {
  readonly group: Group;
  readonly forGm?: boolean;
  readonly unlisted?: boolean;
  offers(world: Game, actor: string): OldOffer[];
}

export interface OldOffer extends Omit<Details, 'takes'> {
  readonly target?: Named;
  readonly cost?: string;
  readonly closed?: string;
  readonly headline?: Headline;
  perform(referee: Referee, words?: string): void;
}

export interface Headline {
  readonly outcomes: readonly Outcome[];
  readonly secret: boolean;
  readonly risk?: Check['risk'];
  readonly pool?: readonly Die[];
  run(referee: Referee): string;
}

export function fromHeadline({ outcomes, secret, risk, pool, run }: Headline): Attempt {
  const check: Check = { outcomes, risk, pool: () => pool, roll: (_, referee) => run(referee), outcome: String };
  return { check, terms: null, requests: null, secret };
}

export function declared<Game extends World>(action: Action<Game> | OldAction<Game>): Action<Game> {
  if (!('offers' in action)) return action;
  const on = (offers: OldOffer[], target?: Named): OldOffer => offers.find((one) => one.target === target) as OldOffer;
  return actionsOf(action.offers)({
    ...action,
    targets: (offers) => offers.map(({ target }) => target),
    closed: (offers, target) => on(offers, target).closed,
    roll(offers, target) {
      const { headline } = on(offers, target);
      return headline && fromHeadline(headline);
    },
    perform: (offers, { referee, target, words }) => on(offers, target).perform(referee, words),
    describe: (offers, target) => ({ ...on(offers, target), takes: on(offers, target).cost }),
  });
}

export function oldHackerAction<Game extends World>(
  rule: Rule,
  group: Group,
  offers: (hacker: Character<Game>, rule: Rule) => OldOffer[],
): OldAction<Game> {
  return {
    ...rule,
    group,
    offers: (game, actor) => (isHacker(game, actor) ? offers(characterOf(game, actor), rule) : []),
  };
}

export function oldClockAction<Game extends World>(
  rule: Rule,
  tick: (game: Game, referee: Referee) => void,
): OldAction<Game> {
  return {
    ...rule,
    group: { label: 'The clock' },
    offers: (game, actor) => (actor === GM ? [{ perform: (referee) => tick(game, referee) }] : []),
  };
}

export function oldCheck<Params>(definition: {
  readonly name: string;
  readonly title?: string;
  readonly summary: string;
  readonly params: z.ZodObject & z.ZodType<Params>;
  readonly outcomes?: readonly Outcome[];
  run(params: Params, referee: Referee): string | number;
}): NamedCheck {
  const check: Check<Params, string | number> = { roll: definition.run, outcome: (result) => result };
  return { ...definition, check, prepare: (params: Params) => (referee) => check.roll(params, referee, null) };
}
