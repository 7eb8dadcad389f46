import { compact } from 'es-toolkit';
import { arrivalsIn, type Block, type Cell, table, track } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { alertAt, BLACK, BLUE, CHECKS_TO_LOCATE, GREY, HARM, WHITE } from '../alerts.js';
import { levelToControlAi, skillDice } from '../difficulty.js';
import { heist } from '../heist.js';
import { ALERTS, alertName, type Scenario, scenarioSchema } from '../scenario.js';
import type { Game } from '../state.js';

/** Points have no cap, and few runs outlast this many past the last alert. */
const SPARE_BOXES = 10;

const ALERT_RULES = {
  [WHITE]: `The VI rolls each round, and ${CHECKS_TO_LOCATE} successes locate a slicer.`,
  [GREY]: 'Slicing takes a Setback.',
  [BLUE]: `Each of the VI's successes deals ${HARM} strain. A located slicer cannot bridge.`,
  [BLACK]: `It deals ${HARM} wounds instead. A located slicer is pursued.`,
};

export function highestAlertOf(scenario: Scenario): number {
  return alertAt(scenario, Number.POSITIVE_INFINITY);
}

/** Such as `2 Proficiency, 1 Ability`. */
export function poolText({ intellect, computers }: { intellect: number; computers: number }): string {
  const { proficiency, ability } = skillDice(intellect, computers);
  return compact([proficiency > 0 && `${proficiency} Proficiency`, ability > 0 && `${ability} Ability`]).join(', ');
}

export function defenses({ scenario }: Game): Block[] {
  const { vi, measures, houseRules, destiny } = scenario;
  const alerts = ALERTS.slice(0, highestAlertOf(scenario)).map((id, place) => ({
    at: (place + 1) * houseRules.pointsPerAlert,
    cells: [alertName(place + 1), ALERT_RULES[place + 1] as string, measures[id] ?? ''],
  }));
  const rivals = arrivalsIn(scenario).map(
    (arrival) => scenarioSchema.parse(heist.defender.amend(scenario, arrival)).vi,
  );
  const row = (one: Scenario['vi'], name: string): Cell[] => [
    name,
    poolText(one),
    `${counted(one.level, 'Difficulty die', 'Difficulty dice')}, from a level ${levelToControlAi(one.level)} terminal`,
  ];
  return compact([
    track(
      'Intrusion Points',
      (alerts.at(-1)?.at ?? 0) + SPARE_BOXES,
      alerts.map(({ at }) => ({ at })),
    ),
    alerts.length > 0 &&
      table(
        ['Points', 'Alert', 'Adds', 'In the building, once'],
        alerts.map(({ at, cells }) => [at, ...cells]),
      ),
    table(
      ['The VI', 'Pool', 'To seize it'],
      [row(vi, vi.name), ...rivals.map((rival) => row(rival, `${rival.name}, who takes over once brought in`))],
    ),
    track(`Destiny Points (${destiny.light} light, ${destiny.dark} dark)`, destiny.light + destiny.dark),
  ]);
}
