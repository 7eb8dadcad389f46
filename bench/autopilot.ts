import { Random } from '../src/dice/random.js';
import { playUnattended } from '../src/forecast/unattended.js';
import type { Autopilot } from '../src/kit/autopilot.js';
import { openObjectives, requiredDone } from '../src/kit/objectives.js';
import { moveOf, offersTo } from '../src/kit/offers.js';
import type { RuleSet } from '../src/kit/rule-set.js';
import { GM } from '../src/model/vocabulary.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';

const RUNS = 500;

/** Picks any open action that does an objective or leads to one, leaves once the job is done, and answers at random. */
function randomPlayer(rules: RuleSet, random: Random): Autopilot {
  return {
    plan(world, hacker) {
      const wanted = openObjectives(world).filter(({ optional }) => !optional);
      const helpful = requiredDone(world) ? (rules.exits ?? []) : rules.approaches;
      const useful = offersTo(rules.actions, world, hacker).filter(
        ({ action, target, closed }) =>
          !closed &&
          (helpful.includes(action.id) || wanted.some((goal) => goal.do === action.id && goal.target === target?.id)),
      );
      // With nothing useful on the list, it is shown the way, so the comparison errs in its favor.
      return useful.length > 0 ? [moveOf(random.pick(useful))] : rules.autopilot.plan(world, hacker);
    },
    answer: (world, question, options) =>
      question.actor === GM ? rules.autopilot.answer(world, question, options) : random.pick(options).id,
  };
}

export function measure(): Figure[] {
  return RULE_SETS.flatMap((rules) => {
    const shipped = shippedScenarios().filter(
      ({ scenario }) => scenario.ruleset === rules.id && !scenario.crew?.length,
    );
    const winRate = (autopilot: Autopilot): number => {
      const endings = shipped.flatMap(({ scenario }) =>
        Array.from({ length: RUNS }, (_, run) => playUnattended({ ...rules, autopilot }, scenario, `bench/${run}`)),
      );
      return (100 * endings.filter(({ won }) => won).length) / endings.length;
    };
    const aimless = winRate(randomPlayer(rules, Random.seeded('bench')));
    return [
      { label: `${rules.name}: the random player wins`, value: aimless, unit: '%' },
      { label: '  the autopilot', value: winRate(rules.autopilot), unit: '%', atLeast: aimless },
    ];
  });
}
