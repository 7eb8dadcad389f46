import { withArticle } from '../../../dice/article.js';
import { modifierTotal } from '../../../dice/roll.js';
import type { Referee } from '../../../model/referee.js';
import { GM } from '../../../model/vocabulary.js';
import { skillName } from '../sheet.js';
import type { Game } from '../state.js';
import { RAISE, STANDARD_TARGET, succeeded, type TraitResult } from '../trait.js';
import { modifiersOn, rollDie, rollFor, type TargetTest } from './target-roll.js';
import type { Target } from './targets.js';

// A target's roll that cannot wait. Where the scenario gives no die for it, the GM is asked.

/** A near miss is a failure by less than a raise. */
type Verdict = 'success' | 'near-miss' | 'failure';

interface Stakes {
  /** What a forecast assumes, if not a failure. */
  readonly usual?: Verdict;
  readonly nearMissCounts?: boolean;
}

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12'] as const;

export function rollOrAsk(game: Game, referee: Referee, target: Target, test: TargetTest & Stakes): Verdict {
  const own = rollFor(game, referee, target, test);
  if (own) return verdictOn(own, test);
  const answer = askForRoll(game, referee, target, test);
  if (answer === 'success' || answer === 'near-miss' || answer === 'failure') return answer;
  return verdictOn(rollDie(game, referee, target, test, answer), test);
}

function verdictOn(result: TraitResult, { against = STANDARD_TARGET }: TargetTest): Verdict {
  if (succeeded(result)) return 'success';
  return result.total + RAISE > against ? 'near-miss' : 'failure';
}

function askForRoll(
  game: Game,
  referee: Referee,
  target: Target,
  test: TargetTest & Stakes,
): Verdict | (typeof DICE)[number] {
  const { trait, label, help, against = STANDARD_TARGET, usual = 'failure', nearMissCounts } = test;
  const needed = against - modifierTotal(modifiersOn(game, target, test));
  const question = {
    actor: GM,
    topic: 'missing-die',
    usual,
    label: `${target.name} · ${label}: it needs ${withArticle(skillName(trait))} roll of ${needed} or more.`,
    help: `${help} The scenario gives it no ${skillName(trait)}, so say how your own dice fall, or pick its die.`,
  };
  const failures = nearMissCounts
    ? ([
        { id: 'near-miss', label: `It fails by less than ${RAISE}` },
        { id: 'failure', label: `It fails by ${RAISE} or more` },
      ] as const)
    : ([{ id: 'failure', label: 'It fails' }] as const);
  return referee.choose(question, [
    { id: 'success', label: 'It succeeds' },
    ...failures,
    ...DICE.map((id) => ({ id, label: `Roll a ${id}` })),
  ]);
}
