import { zip } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { playOut } from '../forecast/unattended.js';
import { actionsFor } from '../heist/actions/index.js';
import { plannedOffer } from '../heist/autopilot/index.js';
import { withHelps } from '../kit/helps.js';
import { offersTo } from '../kit/offers.js';
import { copy } from '../model/copy.js';
import { historyOf, logOf } from '../run/history.js';
import { awaited, worldOf } from '../run/run.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { Chance } from './testing/chance.js';
import { playerSeats, unknownWords } from './testing/disguise.js';
import { play, STYLES } from './testing/random-play.js';
import { randomHeists, randomScenarios, shippedScenarios } from './testing/scenarios.js';

// `npm run soak` plays the whole of this, and the tests a slice with the same seeds.
const isWhole = import.meta.env.MODE === 'soak';
const [RUNS, LIVE_RUNS, SCENARIOS] = isWhole ? [100_000, 500, 1000] : [150, 5, 20];

/** The autopilot, but for one answer in `whim`, which is any. */
function whimsical(rules, chance, whim) {
  const answer = (world, question, options) =>
    chance.oneIn(whim) ? chance.pick(options).id : rules.autopilot.answer(world, question, options);
  return { ...rules, autopilot: { ...rules.autopilot, answer } };
}

/** Likewise for the hackers' moves. It keeps one of the moments at which they chose, each as likely as another. */
function whimsicalPilot(rules, chance, whim) {
  let choices = 0;
  return {
    offer(stage, hacker) {
      if (chance.oneIn(++choices)) this.moment = { scenario: stage.scenario, state: copy(stage.state) };
      if (!chance.oneIn(whim)) return plannedOffer(rules, stage, hacker);
      const world = withHelps(stage);
      const open = offersTo(actionsFor(rules, world, hacker), world, hacker).filter(({ closed }) => !closed);
      if (open.length === 0) throw new Error(`${hacker} has nothing to do.`);
      return chance.pick(open);
    },
    answer: () => undefined,
  };
}

/** What a seat is sent of words that it has not discovered. */
function leaked(run, seat, lines = []) {
  // A debrief may tell what was secret.
  const { debrief: _, campaign: __, ...view } = viewOf(run, seat);
  const sent = JSON.stringify([view, lines]);
  return unknownWords(worldOf(run), seat).filter((words) => sent.includes(words));
}

function runAt(rules, { scenario, state }) {
  return { rules, scenario, history: historyOf(scenario, [{ state, told: [], decided: false }]), realDice: [] };
}

describe.each(RULE_SETS)('$name', (rules) => {
  const built = zip(randomScenarios(rules, SCENARIOS / 2), randomHeists(rules, SCENARIOS / 2)).flat();
  const shipped = shippedScenarios(rules);

  test(`${RUNS} random legal runs end in a sound state, with no crash, dead end or secret in a view`, () => {
    let [unresolved, searched] = [0, 0];
    for (let run = 0; run < RUNS; run++) {
      const sources = run % 2 === 0 ? built : shipped;
      const { name, scenario } = sources[Math.floor(run / 2) % sources.length];
      const seed = `soak ${run}`;
      const world = { scenario, state: rules.start(scenario) };
      const chance = new Chance(`player of ${seed}`);
      const { whim } = STYLES[run % 3];
      const [player, pilot] = [whimsical(rules, chance, whim), whimsicalPilot(rules, chance, whim)];
      try {
        if (playOut(player, world, Random.seeded(seed), undefined, pilot).unresolved) unresolved++;
        rules.stateSchema.parse(world.state);
        // Only a built scenario's names are unlike any other word in a view.
        if (sources === built && pilot.moment) {
          const moment = runAt(rules, pilot.moment);
          expect(leaked(moment, chance.pick(playerSeats(moment.scenario)))).toEqual([]);
          searched++;
        }
      } catch (cause) {
        throw new Error(`${name}, seed "${seed}"`, { cause });
      }
    }
    if (isWhole)
      console.log(`${rules.name}: ${unresolved} of ${RUNS} reached the limit on turns, and ${searched} were searched.`);
    expect(searched / RUNS).toBeGreaterThan(0.45);
    expect(unresolved / RUNS).toBeLessThan(0.02);
  });

  test(`in ${LIVE_RUNS} at a live table, no player is sent a word that they have not discovered`, () => {
    for (const [place, source] of built.slice(-LIVE_RUNS).entries()) {
      const { steps, end } = play(rules, { ...source, name: `soak ${source.name}` }, STYLES[place % STYLES.length]);
      expect(awaited(end), source.name).toBeUndefined();
      for (const { where, before, after } of steps) {
        for (const seat of playerSeats(after.scenario))
          expect(leaked(after, seat, logOf(after.history, seat, before.history.length)), `${seat}, ${where}`).toEqual(
            [],
          );
      }
    }
  });
});
