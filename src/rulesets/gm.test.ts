import { describe, expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { nextTurn } from '../heist/turns.js';
import { factsOf } from '../kit/debrief.js';
import { hint } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited, SWITCHES, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { Chance } from './testing/chance.js';
import { shippedScenarios } from './testing/scenarios.js';

/** The GM takes the move that would have made itself, and the autopilot does the rest. */
function nextCommand(run) {
  const { move } = run.history.entry.paused ? {} : nextTurn(run.rules, worldOf(run));
  return move ? { type: 'act', ...move } : hint(run, awaited(run));
}

function playOut(from) {
  let run = from;
  while (awaited(run)) run = applyCommand(run, nextCommand(run));
  return run;
}

const fill = (form, values) => ({ type: 'form', form, values });

function meddling(run, chance) {
  const { tools, nodes, hackers } = viewOf(run, 'gm');
  const hacker = chance.pick(hackers).id;
  const thing = chance.pick(nodes.flatMap((node) => [node, ...node.assets])).id;
  return chance.pick([
    { type: 'set', path: chance.pick([...tools.meters, ...tools.settings]).id, value: String(chance.between(0, 6)) },
    fill(chance.pick(['reveal', 'hide']), { hacker, thing }),
    fill('modifier', { hacker, action: 'any', label: 'Luck', value: '1' }),
    fill('set-device', { device: thing, state: 'odd' }),
    { type: 'replace', roll: chance.between(0, 2) },
  ]);
}

describe.each(RULE_SETS)('$id', (rules) => {
  const shipped = shippedScenarios(rules);

  test("a run ends the same when the GM takes every round, move and die of the defenders' by hand", () => {
    for (const { name, scenario } of shipped) {
      const start = startRun(rules, scenario, name);
      const byHand = SWITCHES.reduce((run, which) => applyCommand(run, { type: 'switch', which, on: true }), start);
      const [plain, manual] = [start, byHand].map(playOut);
      expect(factsOf(rules, worldOf(manual)), name).toEqual(factsOf(rules, worldOf(plain)));
      expect(manual.history.entry.state, name).toEqual(plain.history.entry.state);
    }
  });

  test('each roll that the GM can modify has a name of its own, which needs no target after it', () => {
    const [{ name, scenario }] = shipped;
    const [, rolls] = viewOf(startRun(rules, scenario, name), 'gm').tools.forms.find(
      ({ id }) => id === 'modifier',
    ).fields;
    const labels = rolls.options.map(({ label }) => label);
    expect(labels).toEqual([...new Set(labels)]);
    expect(labels.filter((label) => /^Target$|:$| (of|on|to|into)$|(?<!way) in$/.test(label))).toEqual([]);
  });

  test('a modifier for one action waits through other rolls, and is spent by that one alone', () => {
    const [{ name, scenario }] = shipped;
    const hacker = scenario.hackers[0].id;
    const rolledWith = (run, from) =>
      logOf(run.history, 'gm', from.history.length).flatMap(({ roll }) =>
        (roll?.modifiers ?? []).flatMap(({ label }) => label.match(/^Luck \((.*?)\)/)?.[1] ?? []),
      );
    const start = startRun(rules, scenario, name);
    const [, rolls] = viewOf(start, 'gm').tools.forms.find(({ id }) => id === 'modifier').fields;
    const modifiable = rolls.options.filter(({ id }) => id !== 'any');
    const helped = modifiable.reduce(
      (run, { id }) => applyCommand(run, fill('modifier', { hacker, action: id, label: 'Luck', value: '1' })),
      start,
    );
    const waiting = (run) => run.history.entry.state.helps.map(({ action }) => action);
    let run = helped;
    while (rolledWith(run, helped).length === 0 || run.history.entry.paused) run = applyCommand(run, nextCommand(run));
    const first = new Set(rolledWith(run, helped));
    expect(first.size).toBeLessThan(3);
    expect(waiting(run)).toEqual(modifiable.filter(({ label }) => !first.has(label)).map(({ id }) => id));
  });

  test('any override is refused in plain words or leaves a run that plays on', () => {
    let accepted = 0;
    // Each scenario twice, or more often in a game that ships few.
    for (let place = 0; place < Math.max(2 * shipped.length, 8); place++) {
      const { name, scenario } = shipped[place % shipped.length];
      const chance = new Chance(`${name} ${accepted}`);
      let run = startRun(rules, scenario, name);
      for (let left = 25; left > 0 && awaited(run); left--) {
        try {
          run = applyCommand(run, meddling(run, chance));
          accepted++;
        } catch (thrown) {
          if (!(thrown instanceof InputError)) throw thrown;
        }
        if (awaited(run)) run = applyCommand(run, nextCommand(run));
        expect(viewOf(run, 'crew').tools).toBeUndefined();
      }
    }
    expect(accepted).toBeGreaterThan(10);
  });
});
