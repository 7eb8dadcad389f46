// The alarm, in a game whose security keeps a count and takes a step at each of several totals.

type Steps = readonly { readonly at: number }[];

export function hasReachedStep(steps: Steps, total: number): boolean {
  return steps.some(({ at }) => at <= total);
}

/** The total of the next step. Past the last, it is one more. */
export function stepUp(steps: Steps, total: number): number {
  const ahead = steps.map(({ at }) => at).filter((at) => at > total);
  return ahead.length > 0 ? Math.min(...ahead) : total + 1;
}

/** The total of the step before the latest that was reached, or else 0. */
export function stepDown(steps: Steps, total: number): number {
  const reached = steps.map(({ at }) => at).filter((at) => at <= total);
  const latest = Math.max(...reached);
  return Math.max(0, ...reached.filter((at) => at < latest));
}
