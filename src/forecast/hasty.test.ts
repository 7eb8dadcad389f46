import { expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { isHacker } from '../kit/character.js';
import { moveOf } from '../kit/offers.js';
import { rulesOf } from '../kit/rule-sets.js';
import { seatOf } from '../model/vocabulary.js';
import { RULE_SETS } from '../rulesets/index.js';
import { hint } from '../run/autoplay.js';
import { play } from '../run/playing.js';
import { awaited, storedWorld } from '../run/run.js';
import { startRun } from '../run/step.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { sectionsOf } from '../views/action-order.js';
import { hintedAction } from '../views/hinted.js';
import { viewOf } from '../views/seat-view.js';
import { hastyPilot } from './hasty.js';
import { playOut } from './unattended.js';

const MOST_TAPS = 40;

function topButton(view) {
  if (view.prompt) return { type: 'choose', option: view.prompt.options[0].id };
  return { type: 'act', ...sectionsOf(view.actions, hintedAction(view))[0].actions[0].move };
}

function hastyCommands(rules, scenario, seed) {
  const commands = [];
  const hasty = hastyPilot(rules);
  playOut(rules, { scenario, state: rules.start(scenario) }, Random.seeded(seed), undefined, {
    offer(...moment) {
      const offer = hasty.offer(...moment);
      commands.push({ type: 'act', ...moveOf(offer) });
      return offer;
    },
    answer(...prompt) {
      const option = hasty.answer(...prompt);
      commands.push({ type: 'choose', option });
      return option;
    },
  });
  return commands;
}

test.each(shippedScenarios().map(({ scenario }) => [scenario.title, scenario]))(
  'in %s, a simulated hasty player makes the taps of a live one who always takes the top button',
  (_, scenario) => {
    const rules = rulesOf(RULE_SETS, scenario);
    const taps = [];
    let run = startRun(rules, scenario, 'hasty');
    for (let actor = awaited(run); actor && taps.length < MOST_TAPS; actor = awaited(run)) {
      const isTheirs = isHacker(storedWorld(run), actor);
      const command = isTheirs ? topButton(viewOf(run, seatOf(actor))) : hint(run, actor);
      if (isTheirs) taps.push(command);
      run = play(run, command);
    }
    expect(hastyCommands(rules, scenario, 'hasty').slice(0, MOST_TAPS)).toEqual(taps);
  },
);
