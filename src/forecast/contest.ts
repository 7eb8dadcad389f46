import { memoize } from 'es-toolkit';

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
  const usualWins = memoize((number: number) => trial(usual, number));
  let played = 0;
  const compete = (scores: readonly Score<Option>[], trials: number): void => {
    for (const end = played + trials; played < end; played++) {
      for (const score of scores) {
        const [theirs, ours] = [usualWins(played), trial(score.option, played)];
        if (ours && theirs === false) score.gains++;
        if (theirs && ours === false) score.losses++;
      }
    }
  };

  let field = rivals.map((option) => ({ option, gains: 0, losses: 0 }));
  for (const { trials, kept } of HEATS) {
    compete(field, trials);
    field = field
      .filter((score) => score.gains > 0 && evidenceFor(score) > -1)
      .sort((a, b) => evidenceFor(b) - evidenceFor(a))
      .slice(0, kept);
  }
  const [winner] = field;
  if (!winner || evidenceFor(winner) <= 0) return usual;

  const finalist = { option: winner.option, gains: 0, losses: 0 };
  for (const needed of FINAL) {
    compete([finalist], TRIALS_A_ROUND);
    if (evidenceFor(finalist) >= needed) return finalist.option;
    if (evidenceFor(finalist) < 0) break;
  }
  return usual;
}

/** In standard errors, as in a sign test. */
function evidenceFor({ gains, losses }: Score<unknown>): number {
  return (gains - losses) / Math.sqrt(Math.max(1, gains + losses));
}
