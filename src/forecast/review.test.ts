import { describe, expect, test } from 'vitest';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { savage } from '../rulesets/savage/index.js';
import { scenarioFor } from '../rulesets/testing/rehearsal.js';
import { hint } from '../run/autoplay.js';
import { awaited } from '../run/run.js';
import { startRun } from '../run/step.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { applyCommand } from '../table/commands.js';
import { decisionsOf } from '../views/decisions.js';
import { batchWorker } from './batch-worker.js';
import { bestMoveAt, reviewRun } from './review.js';
import { bestMoveText, turningPointText } from './review-words.js';
import { sizeOf } from './statistics.js';

const ADA = { name: 'Ada', plugs: 'cabled', bennies: 0, skills: { hacking: 'd10' } };
const forecasters = { workers: [batchWorker(async (id) => ({ [id]: RULE_SETS.find((rules) => rules.id === id) }))] };

const act = (action, target) => ({ type: 'act', action, target });
const dice = (faces) => ({ type: 'roll', faces });
const BREACH = act('breach', 'front');
const END = { type: 'end' };

function played(commands, fields = {}) {
  const scenario = scenarioFor(savage, {
    nodes: [{ name: 'Front', rating: 1, entry: 'both' }],
    objectives: [{ do: 'breach', target: 'Front' }],
    deadline: 1,
    hackers: [ADA],
    ...fields,
  });
  const throwers = scenario.hackers.map(({ id }) => id);
  return commands.reduce(applyCommand, startRun(savage, scenario, 'review', throwers));
}

async function reviewed(commands, fields) {
  const record = decisionsOf(played(commands, fields));
  const review = await reviewRun(record, forecasters);
  return { record, review, text: turningPointText(record, review) };
}

describe('the turning point', () => {
  test('is bad dice when a sound move fails', async () => {
    const { text } = await reviewed([BREACH, dice('2 2')]);
    expect(text).toMatch(
      /after Ada chose “Breach Front” in round 1: it fell from \d+% to 0%. That was not the choice, but bad dice \(Ada.+\)/,
    );
  });

  test('is a bad choice when the run is thrown away, and the best move is the one that was passed over', async () => {
    const { text, record } = await reviewed([act('leave')]);
    expect(text).toMatch(/chose “Walk away” in round 1: it fell from \d+% to 0%. That was a bad choice.$/);
    expect(bestMoveText(record.decisions[0], await bestMoveAt(record, 0, forecasters))).toMatch(
      /^The best move was “.+” at \d+%, against “Walk away” at 0%.$/,
    );
  });

  test('is a rise in a run that was won', async () => {
    const { text } = await reviewed([BREACH, dice('9 2'), { type: 'quick-resolve' }]);
    expect(text).toMatch(
      /“Breach Front” in round 1: it rose from \d+% to >?\d+%. That was not the choice, but good dice/,
    );
  });

  test("is never the GM's ending of the run", async () => {
    const { text } = await reviewed([BREACH, dice('2 2'), END], { deadline: 30 });
    expect(text).toContain('No one step decided the run.');
  });

  test('names nothing to the table that one of the hackers never found', () => {
    const decision = {
      round: 2,
      player: 'Ada',
      chosen: { label: 'Download Books' },
      span: 1,
      isPublic: false,
      rolled: true,
      decisiveRoll: 'Ada · Download Books',
    };
    const [high, low] = [0.8, 0.1].map((probability) => ({ probability, low: probability, high: probability }));
    const review = { chances: [high], turningPoint: { place: 0, before: high, chosen: high, after: low } };
    const textFor = (reader) => turningPointText({ unit: 'Round', decisions: [decision] }, review, reader);
    expect(textFor('gm')).toContain('Books');
    expect(textFor('table')).toContain('after Ada made a move in round 2: it fell from 80% to 10%');
    expect(textFor('table')).not.toContain('Books');
  });
});

test('a gap within the noise names no best move', () => {
  const about = (probability) => ({ probability, low: probability - 0.03, high: probability + 0.03 });
  const textAt = (chance) =>
    bestMoveText({ chosen: { label: 'Hide' } }, { chosen: about(0.5), rival: { label: 'Run', chance: about(chance) } });
  expect(textAt(0.53)).toContain('within the noise');
  expect(textAt(0.56)).toBe('The best move was “Run” at 56%, against “Hide” at 50%.');
  expect(textAt(0.44)).toContain('The move made was the best');
});

describe('the record of decisions', () => {
  test('is refused while the run goes on', () => {
    expect(() => decisionsOf(played([]))).toThrow('once the run is over');
  });

  test("has a player's answers, and neither dice nor narration", () => {
    const commands = [BREACH, dice('2 2'), { type: 'narrate', text: 'Rain.' }];
    const run = played(commands, { hackers: [{ ...ADA, bennies: 1 }] });
    const last = run.history.entry.paused.prompt.options.at(-1);
    const { decisions } = decisionsOf(applyCommand(run, { type: 'choose', option: last.id }));
    expect(decisions.map(({ chosen }) => chosen.label)).toEqual(['Breach Front', last.label]);
  });

  test('of a long run is thinned, and still accounts for every decision', () => {
    const { decisions } = decisionsOf(played([...Array(101).fill(act('wait')), END], { deadline: undefined }));
    expect(decisions).toHaveLength(34);
    expect(decisions.reduce((sum, { span }) => sum + span, 0)).toBe(101);
  });

  test.each(shippedScenarios().map(({ scenario }) => [scenario.title, scenario]))(
    'of %s can be played on from each move, after crossing the wire',
    async (_, scenario) => {
      const rules = rulesOf(RULE_SETS, scenario);
      const seated = scenario.crew?.map(({ id }) => `crew:${id}`);
      let run = startRun(rules, scenario, 'review', [], seated);
      for (let actor = awaited(run); actor; actor = awaited(run)) run = applyCommand(run, hint(run, actor));
      const { decisions, scenarios } = JSON.parse(JSON.stringify(decisionsOf(run)));
      expect(decisions.length).toBeGreaterThan(0);
      for (const { scenario: place, from, actor, chosen, others } of decisions)
        for (const { command } of [chosen, ...others.slice(-2)]) {
          const batch = { scenario: scenarios[place], from, seed: 'wire', first: 0, runs: 1 };
          const tally = await forecasters.workers[0]({ ...batch, tryout: { actor, command, imagined: false } });
          if (command.type === 'act') expect(sizeOf(tally.decisions)).toBe(1);
        }
    },
  );
});
