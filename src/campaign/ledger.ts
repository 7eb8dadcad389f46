import { z } from 'zod';
import { debriefOf, haulOf, notesOn } from '../kit/debrief.js';
import { isSharedFile } from '../kit/notes.js';
import type { RuleSet } from '../kit/rule-set.js';
import { HOUR } from '../model/calendar.js';
import { copy } from '../model/copy.js';
import { type Ledger, ledgerFields, networkOf } from '../model/ledger.js';
import type { Scenario } from '../model/scenario.js';
import { count, type World } from '../model/state.js';
import { sharedWith } from '../run/sharing.js';

const FIRST_DAY = '2095-01-01';
const FIRST_EVENING = 21 * HOUR;

export function ledgerSchema({ scenarioSchema, stateSchema }: RuleSet): z.ZodType<Ledger> {
  const visit = z.object({ id: z.string(), left: count, scenario: scenarioSchema, state: stateSchema });
  return z.object({ ...ledgerFields, visits: z.array(visit) });
}

/** The ledger with a finished run written into it. */
export function closed(rules: RuleSet, world: World, before: Ledger = firstLedger(rules, world.scenario)): Ledger {
  const { scenario, state } = world;
  const id = networkOf(scenario);
  const { minutes, visits, runs } = before;
  const files = scenario.nodes.flatMap((node) => node.files);
  const hackers = state.hackers.map(({ id, known }) => ({
    id,
    notes: notesOn(rules, world, id),
    ...(haulOf(world, id) > 0 && { worth: haulOf(world, id) }),
    loot: files
      .filter((file) => known.read.includes(file.id))
      .map((file) => ({
        name: file.name,
        text: file.text,
        ...(file.private && !isSharedFile(state, file.id) && { private: true }),
      })),
  }));
  const earlier = visits.flatMap((visit) => {
    if (visit.id !== id) return [visit];
    const remainder = rules.campaign.remainder?.(visit, world, before);
    return remainder ? [{ ...visit, state: remainder }] : [];
  });
  const written: Ledger = {
    ...before,
    open: false,
    visits: [...earlier, { id, left: minutes, scenario, state }],
    runs: [...runs, { title: scenario.title, minutes, won: debriefOf(rules, world).won, hackers }],
  };
  const ledger = copy(written);
  rules.campaign.close(ledger);
  return sharedWith(written, ledger);
}

function firstLedger({ campaign }: RuleSet, scenario: Scenario): Ledger {
  const began = campaign.startsOn?.(scenario) ?? FIRST_DAY;
  return { began, minutes: FIRST_EVENING, open: true, timers: {}, runs: [], projects: [], purchases: [], visits: [] };
}
