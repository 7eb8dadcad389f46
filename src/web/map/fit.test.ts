import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenarios } from '../../rulesets/testing/scenarios.js';
import { openingView } from '../../views/seat-view.js';
import { acrossTheRoom, fitMap, IN_HAND } from './fit.js';
import { nameSize } from './name-size.js';

const SIZES = {
  full: () => ({ width: 220, height: 120 }),
  brief: () => ({ width: 150, height: 54 }),
  least: nameSize,
};
const PHONE = { width: 360, height: 120 };

const nodesOf = (count) => range(count).map((place) => ({ id: `${place}`, name: 'Payroll Office' }));
const chainOf = (count) => range(1, count).map((place) => ({ from: `${place - 1}`, to: `${place}` }));

test("every shipped network is legible within a phone's width", () => {
  for (const rules of RULE_SETS) {
    for (const { name, scenario } of shippedScenarios(rules)) {
      const { nodes, links } = openingView(rules, scenario, 'gm');
      const { plan, zoom } = fitMap(nodes, links, SIZES, PHONE, IN_HAND);
      expect(zoom, name).toBeGreaterThanOrEqual(IN_HAND.smallest);
      expect(plan.width * zoom, name).toBeLessThan(PHONE.width);
    }
  }
});

test('cards show less as the room shrinks', () => {
  const detailIn = (width) => fitMap(nodesOf(3), chainOf(3), SIZES, { width, height: 150 }, IN_HAND).detail;
  expect([800, 500, 300].map(detailIn)).toEqual(['full', 'brief', 'least']);
});

test('a long chain runs down a phone and scrolls, but is shown whole on a TV', () => {
  const heightFor = (reading) => {
    const { plan, zoom } = fitMap(nodesOf(12), chainOf(12), SIZES, PHONE, reading);
    expect(plan.width * zoom).toBeLessThan(PHONE.width);
    return plan.height * zoom;
  };
  expect(heightFor(IN_HAND)).toBeGreaterThan(PHONE.height);
  expect(heightFor(acrossTheRoom(1920))).toBeLessThan(PHONE.height);
});

test('cards that nothing links wrap into rows', () => {
  const { plan } = fitMap(nodesOf(4), [], SIZES, { width: 500, height: 300 }, IN_HAND);
  expect(plan.boxes.map(({ box }) => [box.left, box.top])).toEqual([
    [14, 14],
    [250, 14],
    [14, 150],
    [250, 150],
  ]);
});
