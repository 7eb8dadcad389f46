import { describe, expect, test } from 'vitest';
import { derivedFrom, plainest, reviewSheet } from '../edits/sheets.js';
import { rulesOf } from '../kit/rule-sets.js';
import { hackerShape, shapeAt } from '../kit/shapes.js';
import { oddsCard } from '../prep/odds-card.js';
import { sheetChanges } from '../prep/sheet-facts.js';
import { autoplay, hint } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { shippedScenario, shippedScenarios } from '../server/testing/shipped.js';
import { applyCommand } from '../table/commands.js';
import { authorized } from '../table/permissions.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';

describe.each(RULE_SETS)('$name', (rules) => {
  const { archetypes, essentials, sheetSchema } = rules.preparation;
  const sheets = archetypes.map(({ sheet }) => sheetSchema.parse(sheet));
  const scenarios = shippedScenarios().filter(({ scenario }) => scenario.ruleset === rules.id);

  test('its three archetypes break no rule, and differ in what follows from them', () => {
    expect(sheets.flatMap((sheet) => reviewSheet(rules, sheet))).toEqual([]);
    const derived = new Set(sheets.map((sheet) => JSON.stringify(derivedFrom(rules, sheet))));
    expect(derived.size, '`preparation.derived` has to give different facts for each archetype').toBe(3);
  });

  test('the short form has at most ten fields, each of them a key of the sheet', () => {
    expect(Object.keys(essentials).length).toBeLessThan(10);
    for (const key of Object.keys(essentials)) expect(shapeAt(hackerShape(rules), key.split('.')), key).toBeDefined();
  });

  test('a sheet without its stock values reads as the same sheet', () => {
    for (const sheet of sheets) expect(sheetSchema.parse(plainest(rules, sheet))).toEqual(sheet);
  });

  test('a run plays to its end whenever a hacker gets a new sheet', () => {
    for (const [place, { scenario }] of scenarios.entries()) {
      let run = startRun(rules, scenario, `swap ${place}`);
      for (let step = 0; step < 14 && awaited(run); step++) {
        if (step % 2 === 0 && !run.history.entry.paused) {
          const sheet = { ...archetypes[(step / 2 + place) % 3].sheet, name: 'Newcomer' };
          const swapped = applyCommand(run, { type: 'accept', hacker: scenario.hackers[0].id, sheet });
          expect(viewOf(swapped, 'gm').hackers[0].name).toBe('Newcomer');
          expect(viewOf(openRun(rules, saveRun(autoplay(swapped).run)), 'gm').debrief).toBeDefined();
        }
        run = applyCommand(run, hint(run, awaited(run)));
      }
    }
  });
});

describe("a player's own sheet", () => {
  const scenario = shippedScenario('first-run');
  const rules = rulesOf(RULE_SETS, scenario);
  const opening = startRun(rules, scenario, 'seed');
  const sheet = { name: 'Vex', attributes: { vigor: 'd10' }, skills: { hacking: 'd12' }, bennies: 5, plugs: 'both' };
  const proposal = { type: 'propose', hacker: 'juno', sheet };
  const proposed = applyCommand(opening, proposal);
  const hackerOf = (run, seat) => viewOf(run, seat).hackers[0];

  test('changes nothing until the GM accepts it, and is kept with the table', () => {
    expect(proposed.scenario).toBe(scenario);
    expect(hackerOf(openRun(rules, saveRun(proposed)), 'gm').controls.proposal).toEqual({ sheet });
    expect(viewOf(proposed, 'crew')).toEqual(viewOf(opening, 'crew'));
  });

  test('only its player may send it, and only the GM may accept it', () => {
    expect(() => authorized(opening, 'hacker:juno', proposal)).not.toThrow();
    expect(() => authorized(opening, 'hacker:other', proposal)).toThrow('only your own');
    expect(() => authorized(proposed, 'hacker:juno', { ...proposal, type: 'accept' })).toThrow('Only the GM');
  });

  test('once accepted it keeps the seat, fills the meters afresh, and can be undone', () => {
    const accepted = applyCommand(proposed, { ...proposal, type: 'accept' });
    const { id, name, meters, controls } = hackerOf(accepted, 'hacker:juno');
    expect([id, name, meters[0].value, controls.proposal]).toEqual(['juno', 'Vex', 5, undefined]);
    expect(logOf(accepted.history, 'crew').at(-1).text).toBe('Vex takes over from Juno.');
    expect(applyCommand(accepted, { type: 'undo' }).scenario).toBe(scenario);
  });

  test('once declined it stays with the player, to be changed', () => {
    const declined = applyCommand(proposed, { type: 'decline', hacker: 'juno' });
    expect(hackerOf(declined, 'hacker:juno').controls.proposal).toEqual({ sheet, declined: true });
  });

  test('is refused with the cause if it is unsound', () => {
    expect(() => applyCommand(opening, { ...proposal, sheet: { ...sheet, firewall: 'high' } })).toThrow(
      /firewall.*whole number/,
    );
    const modifiers = [{ label: 'Luck', value: 1, actions: ['breech'] }];
    expect(() => applyCommand(opening, { ...proposal, sheet: { ...sheet, modifiers } })).toThrow(
      'did you mean "breach"',
    );
  });

  test('shows the GM each value that was changed', () => {
    expect(sheetChanges(rules, sheet, { ...sheet, skills: { hacking: 'd8' }, firewall: 9 })).toEqual([
      { label: 'Hacking', value: 'd12 → d8' },
      { label: 'Firewall', value: '4 → 9' },
    ]);
  });
});

test("a card gives the rules' own odds against each stock node, standing modifiers included", () => {
  const rules = rulesOf(RULE_SETS, { ruleset: 'palladium' });
  const { sheetSchema, stockHacker } = rules.preparation;
  const { columns, rows } = oddsCard(
    rules,
    sheetSchema.parse({ ...stockHacker, modifiers: [{ label: 'Luck', value: 5 }] }),
  );
  expect(columns.slice(0, 2)).toEqual(['Blue −5%', 'Green −10%']);
  // Hacking 60%, decryption 15% and luck 5%, less the color.
  expect(rows.find(({ label }) => label === 'Enter').chances).toEqual([0.75, 0.7, 0.65, 0.6, 0.55]);
});
