import { expect, test } from 'vitest';
import { throwDice } from '../src/dice/die.js';
import { Random } from '../src/dice/random.js';
import { GM } from '../src/model/vocabulary.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { hint } from '../src/run/autoplay.js';
import { awaited } from '../src/run/run.js';
import { startRun } from '../src/run/step.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import { applyCommand } from '../src/table/commands.js';
import { viewOf } from '../src/views/seat-view.js';
import { button, expectAccessible, gameNight, tap, textOf, turn, typeDice, useRealDice } from './support/game-night.js';

const SEED = 'rule sets';

function startingWith(words) {
  return new RegExp(`^${words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`);
}

async function combine(page, name) {
  const box = page.getByRole('checkbox', { name: `Combine: ${name}` });
  await box.click();
  await expect.poll(() => box.isChecked()).toBe(true);
}

/** Such as staking a point on the next check, which leaves the list in place. */
function onlySetsUp(run, command) {
  const { told, paused } = applyCommand(run, command).history.entry;
  return told.length === 0 && !paused;
}

async function setUp(page, name) {
  await button(turn(page), name).click();
  await button(turn(page), name).waitFor({ state: 'detached' });
}

// A twin of the table's run, from the same seed, says what the autopilot would do. The page has to offer just that.
test.each(RULE_SETS)('$name is played to its debrief from a phone, with real dice', async (rules) => {
  const { scenario } = shippedScenarios().find((shipped) => shipped.scenario.ruleset === rules.id);
  const [hacker] = scenario.hackers;
  const { gm, phoneFor } = await gameNight(SEED);
  await button(gm, `Play ${scenario.title}`).click();
  const phone = await phoneFor(hacker.name);
  await useRealDice(phone, hacker.name);

  const cup = Random.seeded('real dice');
  let twin = applyCommand(startRun(rules, scenario, SEED), { type: 'use-dice', hacker: hacker.id, real: true });
  while (awaited(twin)) {
    const page = awaited(twin) === GM ? gm : phone;
    const { prompt, actions } = viewOf(twin, 'gm');
    const command = hint(twin, awaited(twin));
    if (command.type === 'roll') {
      command.faces = throwDice(prompt.dice, cup).join(' ');
      await typeDice(page, command.faces);
    } else if (command.type === 'choose') {
      const { label, warning } = prompt.options.find(({ id }) => id === command.option);
      await tap(page, startingWith(label), warning !== undefined);
    } else {
      const isHinted = (move) => move?.action === command.action && move.target === command.target;
      const ticked = actions.find(({ tick }) => isHinted(tick?.move));
      const action = ticked ?? actions.find(({ move }) => isHinted(move));
      const name = action.target ? `${action.label} ${action.target}` : action.label;
      if (ticked) await combine(page, name);
      else if (actions.some(({ tick }) => tick) && onlySetsUp(twin, command)) await setUp(page, startingWith(name));
      else await tap(page, startingWith(name), action.warning !== undefined);
    }
    twin = applyCommand(twin, command);
  }

  const { debrief } = viewOf(twin, 'gm');
  for (const page of [gm, phone]) {
    await textOf(turn(page)).toContain(debrief.reason);
    await expectAccessible(page);
  }
});
