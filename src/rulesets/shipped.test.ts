import { describe, expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { FACTS } from '../forecast/tally.js';
import { playOut } from '../forecast/unattended.js';
import { openedBy } from '../heist/reshaping.js';
import { simulate } from '../index.js';
import { oppositionOf } from '../kit/opposition.js';
import { OCCASIONS } from '../model/opposition.js';
import { autoplay } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { startRun } from '../run/step.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { shippedScenarios } from './testing/scenarios.js';

const WIN_RATES = { easy: [0.85, 0.99], standard: [0.6, 0.8], hard: [0.3, 0.55], deadly: [0.03, 0.25] };
const RUNS = 2000;
/** About two standard errors, so that a change in the order of rolls does not fail a scenario near an edge. */
const SLACK = 0.02;

/** The author's rules for Shadowrun have no trace. */
const NEVER_ARISE = { shadowrun: ['traces', 'locates'] };

describe.each(RULE_SETS)('$id', (rules) => {
  const shipped = shippedScenarios(rules);

  test('ships scenarios, in its own folder', () => {
    expect(new Set(shipped.map(({ scenario }) => scenario.ruleset))).toEqual(new Set([rules.id]));
  });

  test.each(shipped)('$name loads without warnings', ({ warnings }) => {
    expect(warnings).toEqual([]);
  });

  test.each(shipped)('$name is left as the schema would read it by a new entry and a new link', ({ scenario }) => {
    const [first, last] = [scenario.nodes[0].id, scenario.nodes.at(-1).id];
    const opened = openedBy(rules, scenario, [{ entry: last }, ...(first === last ? [] : [{ link: [first, last] }])]);
    expect(opened).toEqual(rules.scenarioSchema.parse(opened));
  });

  test.each(shipped)(
    '$name is as hard as its label says, comes to an end, and is short if it is standard',
    ({ scenario }) => {
      expect(Object.keys(WIN_RATES)).toContain(scenario.difficulty);
      const [least, most] = WIN_RATES[scenario.difficulty];
      const { won, unresolved, decisions } = simulate(scenario, { runs: RUNS, seed: 'shipped' });
      expect(won.probability).toBeGreaterThanOrEqual(Math.max(0.05, least - SLACK));
      expect(won.probability).toBeLessThanOrEqual(Math.min(0.99, most + SLACK));
      expect(unresolved.probability).toBeLessThan(0.005);
      if (scenario.difficulty !== 'standard' || scenario.crew?.length) return;
      expect(decisions.median).toBeGreaterThanOrEqual(4);
      // A firefight goes round for round with the crew's, so there each hacker may take a whole scene's decisions.
      expect(decisions.median).toBeLessThanOrEqual(scenario.targets?.length ? 15 * scenario.hackers.length : 15);
    },
  );

  test.each(shipped.filter(({ scenario }) => ['standard', 'hard'].includes(scenario.difficulty)))(
    '$name is won 15 points more often than by hasty play, which still has a chance',
    ({ scenario }) => {
      const { won, decisions } = simulate(scenario, { runs: RUNS / 2, seed: 'choices' });
      const hasty = simulate(scenario, { runs: RUNS / 2, seed: 'choices', player: 'hasty' }).won.probability;
      expect(won.probability - hasty).toBeGreaterThanOrEqual(0.15);
      expect(hasty).toBeGreaterThan(won.probability / 4);
      expect(decisions.median).toBeLessThanOrEqual(15);
    },
  );

  describe.each(shipped.filter(({ scenario }) => scenario.crew?.length))('the heist $name', ({ scenario }) => {
    test('is won 45 to 85% of the time, with at least 4 decisions a seat and at most 18 for the hacker', () => {
      const { won, seats, decisions } = simulate(scenario, { runs: RUNS / 2, seed: 'heist' });
      expect(won.probability).toBeGreaterThanOrEqual(0.45);
      expect(won.probability).toBeLessThanOrEqual(0.85);
      expect(Math.min(...Object.values(seats).map((seat) => seat.decisions.median))).toBeGreaterThanOrEqual(4);
      expect(decisions.median).toBeLessThanOrEqual(18);
    });

    test('cannot be won without the crew, nor without the hacker', () => {
      expect(simulate({ ...scenario, crew: [] }, { runs: 100, seed: 'alone' }).won.probability).toBe(0);
      for (let seed = 0; seed < 100; seed++) {
        const state = rules.start(scenario);
        for (const hacker of state.hackers) hacker.exit = { byChoice: true, how: 'stays home' };
        expect(playOut(rules, { scenario, state }, Random.seeded(`${seed}`)).won).toBe(false);
      }
    });
  });

  test.each(shipped)(
    '$name has an opposition, with something to say on every occasion that can arise',
    ({ scenario }) => {
      const world = { scenario, state: rules.start(scenario) };
      for (const { remarks } of [rules.display.opposition(world), oppositionOf(rules, world)])
        expect(OCCASIONS.filter((occasion) => !remarks[occasion]?.length)).toEqual(NEVER_ARISE[rules.id] ?? []);
    },
  );

  test('its runs show the crew the main highlights, some scenes and a remark', () => {
    const unseen = new Set(['in', 'trouble', 'door', 'objective', 'out', 'scene', 'remark']);
    for (let seed = 0; seed < 10 && unseen.size > 0; seed++) {
      const runs = shipped.map(({ scenario }) => autoplay(startRun(rules, scenario, `drama ${seed}`)).run);
      for (const { highlight, scene, speaker } of runs.flatMap(({ history }) => logOf(history, 'crew'))) {
        unseen.delete(['alarm', 'ice'].includes(highlight) ? 'trouble' : highlight);
        if (scene) unseen.delete('scene');
        if (speaker) unseen.delete('remark');
      }
    }
    expect([...unseen]).toEqual([]);
  });

  // After a deliberate change of rules: npx vitest run src/rulesets/shipped.test.ts --update
  test('plays as its committed playthrough reads', async () => {
    const text = shipped.map(({ name, scenario }) => playthrough(rules, name, scenario)).join('\n\n');
    await expect(`${text}\n`).toMatchFileSnapshot(`${rules.id}/playthrough.txt`);
  });
});

/** The GM's log of one run by the autopilot, and its debrief. A line reads `[highlight] scene | text`, and a dot marks routine. */
function playthrough(rules, seed, scenario) {
  const { run, decisions } = autoplay(startRun(rules, scenario, seed));
  const { clock, debrief } = viewOf(run, 'gm');
  const log = logOf(run.history, 'gm').flatMap(
    ({ round, scene, text, quote, secret, highlight, routine }, place, all) => [
      ...(round === all[place - 1]?.round ? [] : [`${clock.unit} ${round}`]),
      `  ${secret ? '(GM only) ' : ''}${highlight ? `[${highlight}] ` : ''}${routine ? '· ' : ''}${scene ? `${scene} | ` : ''}${text}`,
      ...(quote ? [`    > ${quote}`] : []),
    ],
  );
  const facts = FACTS.map((fact) => `${fact}: ${debrief[fact] ? 'yes' : 'no'}`);
  return [
    `=== ${scenario.title} (seed "${seed}") ===`,
    ...log,
    'Debrief',
    ...[debrief.reason, ...debrief.notes, [...facts, `decisions: ${decisions}`].join(', ')].map((line) => `  ${line}`),
  ].join('\n');
}
