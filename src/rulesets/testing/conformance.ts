import { calculate, odds, resolve } from '../../index.js';

// The cases were computed by a separate implementation. Each line is
// { call: "odds" | "resolve" | "calculate", name, params, faces?, and either expect or refused: true }.
const FILES = import.meta.glob('../*/conformance.jsonl', { eager: true, query: '?raw', import: 'default' });

const CALLS = {
  odds: ({ name, params }) => Object.fromEntries(odds(name, params).map(({ outcome, exact }) => [outcome, exact])),
  resolve: ({ name, params, faces }) => resolve(name, params, faces).outcome,
  calculate: ({ name, params }) => calculate(name, params),
};

export function conformanceCases({ id }) {
  const lines = (FILES[`../${id}/conformance.jsonl`] ?? '').split('\n').filter((line) => line.trim());
  return lines.map((line) => JSON.parse(line));
}

/** What the library makes of a case. */
export function answerTo(known) {
  return CALLS[known.call](known);
}
