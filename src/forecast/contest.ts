import { groupBy, range } from 'es-toolkit';

// Picks among options by trials that they share, spending few on those that do badly.

type Trial<Option> = (option: Option, number: number) => boolean | undefined;

/** An option's record against the usual one, over the trials that only one of the two won. */
interface Score<Option> {
  readonly option: Option;
  gains: number;
  losses: number;
}

/** After each heat, only the best few go on. */
const HEATS = [
  { trials: 16, kept: 8 },
  { trials: 16, kept: 4 },
  { trials: 32, kept: 2 },
  { trials: 64, kept: 1 },
] as const;

/** The winner of the heats was partly lucky, so it starts afresh. After each round it needs this many standard errors. */
const FINAL = [2.5, 2.2, 2, 1.7, 1.3] as const;
const TRIALS_A_ROUND = 64;

/** The usual option, unless the trials give real evidence that one of its rivals wins more often. */
export function bestOf<Option>(usual: Option, rivals: readonly Option[], trial: Trial<Option>): Option {
  let played = 0;
  const compete = (scores: readonly Score<Option>[], trials: number): void => {
    const numbers = scores.length > 0 ? range(played, played + trials) : [];
    const { true: won = [], false: lost = [] } = groupBy(numbers, (number) => String(trial(usual, number)));
    played += trials;
    for (const score of scores) {
      for (const number of lost) if (trial(score.option, number)) score.gains++;
      // Only losses can follow, so a rival that is out stays out.
      for (const number of won) if (isInTheRunning(score) && trial(score.option, number) === false) score.losses++;
    }
  };

  let field = rivals.map((option) => ({ option, gains: 0, losses: 0 }));
  for (const { trials, kept } of HEATS) {
    compete(field, trials);
    field = field
      .filter(isInTheRunning)
      .sort((a, b) => evidenceFor(b) - evidenceFor(a))
      .slice(0, kept);
  }
  const [winner] = field;
  if (!winner || evidenceFor(winner) <= 0) return usual;

  const finalist = { option: winner.option, gains: 0, losses: 0 };
  for (const needed of FINAL) {
    compete([finalist], TRIALS_A_ROUND);
    if (!isInTheRunning(finalist) || evidenceFor(finalist) < 0) break;
    if (evidenceFor(finalist) >= needed) return finalist.option;
  }
  return usual;
}

function isInTheRunning(score: Score<unknown>): boolean {
  return score.gains > 0 && evidenceFor(score) > -1;
}

/** In standard errors, as in a sign test. */
function evidenceFor({ gains, losses }: Score<unknown>): number {
  return (gains - losses) / Math.sqrt(Math.max(1, gains + losses));
}
