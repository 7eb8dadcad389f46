import { sum } from 'es-toolkit';
import { percentileOf } from '../../forecast/statistics.js';
import { middleOf, missOf } from '../difficulty.js';
import { type Aim, CLOCK_ALLOWANCE } from './aim.js';
import { errorOf, MOST_RUNS, ROUGH_RUNS, type Trial } from './trial.js';
import type { Defenses, Version } from './versions.js';

// How a version stands against the aim, by what has been seen of it so far.

/** In standard errors. More than the usual two, since a trial is looked at after every block. */
const SURE = 2.5;
/** What it takes to be that sure of a target, at best. */
const SURE_RUNS = 600;
/** Kept between a sampled share and its bound, for the sample's error. */
const MARGIN = 0.04;
/** A hasty player should keep this share of the autopilot's chance, or the top button is a trap. */
const HASTY_SHARE = 1 / 3;
const ENDLESS = 3;
/** So that a time limit has something to trim. */
const ROOM_TO_TRIM = 0.02;

export function distanceOf(aim: Aim, { chance }: Version): number {
  return Math.abs(chance - middleOf(aim));
}

/** How much too often these defenses are beaten. */
export function excessOf(aim: Aim, { gauge, timing }: Defenses): number {
  if (timing === 'fine' && isEndless(aim, gauge)) return -1;
  const clockCost = { fine: ROOM_TO_TRIM, written: 0, fixed: 0, race: raceCostOf(aim) }[timing];
  return gauge.chance - Math.min(0.99, middleOf(aim) + clockCost);
}

/** More runs would not change which way the knobs have to go. */
export function isPlainlyOff(aim: Aim, defenses: Defenses): boolean {
  return Math.abs(excessOf(aim, defenses)) > 2 * defenses.gauge.trial.error + MARGIN;
}

export function isAllowed(aim: Aim, version: Version): boolean {
  const isRace = version.defenses.timing === 'fine' && version.clockCost > CLOCK_ALLOWANCE - MARGIN;
  return !isRace && !isEndless(aim, version);
}

/** No band is worth a run of several times the length that was wished for. */
function isEndless({ decisions }: Aim, { trial }: Version): boolean {
  return decisions !== undefined && percentileOf(trial.tally.decisions, 50) > ENDLESS * decisions[1];
}

/** More runs could show it to be inside the band. `spent` is a share of the budget: early on, the edges are not worth it. */
export function isPromising(aim: Aim, version: Version, spent: number): boolean {
  const { chance, evidence } = version;
  const room = (aim.high - aim.low) / 2;
  const affordable = SURE_RUNS + spent * (MOST_RUNS - SURE_RUNS);
  const provable = room - SURE * errorOf(chance, affordable) + 0.5 * errorOf(chance, evidence.runs);
  return distanceOf(aim, version) <= provable && isAllowed(aim, version);
}

/** The trial that has to be played on before the version can be given out, if any. */
export function doubtfulTrial(aim: Aim, version: Version): Trial | undefined {
  const { trial, defenses } = version;
  const untimed = defenses.untimed.trial;
  // These runs also tell about every other limit, should this one turn out wrong.
  if (defenses.timing !== 'written' && untimed.runs < ROUGH_RUNS) return untimed;
  if (trial.runs < trial.leastRuns || missOf(aim, trial.chance) + SURE * trial.error > 0) return trial;
  if (defenses.timing !== 'fine' || trial === untimed) return undefined;
  if (version.clockCost + 2 * Math.hypot(trial.error, untimed.error) <= CLOCK_ALLOWANCE) return undefined;
  return untimed.runs < trial.runs ? untimed : trial;
}

/** The hasty player's runs keep pace with the autopilot's until the lead is clear, so that a version without one is dropped early. */
export function laggingHasty({ lead }: Aim, version: Version): Trial | undefined {
  const { defenses, evidence, chance, hastyChance } = version;
  const { hasty } = defenses;
  if (!lead || hasty.runs >= Math.min(evidence.runs, evidence.leastRuns)) return undefined;
  if (hastyChance === undefined) return hasty;
  const room = Math.min(chance - lead - hastyChance, hastyChance - HASTY_SHARE * chance);
  return room < 1.5 * Math.hypot(hasty.error, evidence.error) ? hasty : undefined;
}

export function plainlyLacksLead({ lead = 0 }: Aim, { defenses, chance, hastyChance = 0 }: Version): boolean {
  return chance - hastyChance + defenses.hasty.error < lead;
}

/** How far it is from the aim's wishes. Each wish adds from 0, when it is met, to about 1. */
export function shortfallOf(aim: Aim, version: Version): number {
  const { evidence, hastyChance, chance, clockCost, defenses } = version;
  const [least = 0, most = Number.POSITIVE_INFINITY] = aim.decisions ?? [];
  const danger = Math.max(evidence.shareOf('harmed'), evidence.shareOf('located'));
  return sum([
    // A little past each percentile, so that a forecast with other dice agrees.
    shortOf(least, percentileOf(evidence.tally.decisions, 46)),
    shortOf(percentileOf(evidence.tally.decisions, 54), most),
    shortOf(aim.shortest ?? 0, percentileOf(evidence.tally.decisions, 8)),
    aim.danger ? shortOf(aim.danger + MARGIN, danger) : 0,
    aim.lead && hastyChance !== undefined
      ? shortOf(aim.lead + MARGIN, chance - hastyChance) + shortOf(HASTY_SHARE * chance, hastyChance)
      : 0,
    defenses.timing === 'written' && version !== defenses.gauge ? 1 : 0,
    aim.timing === 'race' ? shortOf(0.6 * raceCostOf(aim), clockCost) : 0,
  ]);
}

/** What the time limit of a race should cost. An easy run has few losses to give it. */
function raceCostOf(aim: Aim): number {
  return Math.min(0.35, 0.85 * (1 - middleOf(aim)));
}

function shortOf(wanted: number, had: number): number {
  return had >= wanted ? 0 : Math.min(1, 1 - had / wanted);
}
