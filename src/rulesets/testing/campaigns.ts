import { ledgerOf } from '../../campaign/downtime.js';
import { nextRun, returnTo } from '../../campaign/next-run.js';
import { loadScenario } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { latest } from '../../model/ledger.js';
import { logOf } from '../../run/history.js';
import { withEntry } from '../../run/run.js';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { viewOf } from '../../views/seat-view.js';
import { RULE_SETS } from '../index.js';

export function scenarioOf(ruleset, rest) {
  return loadScenario(JSON.stringify({ format: 1, ruleset, title: 'Job', ...rest })).scenario;
}

/** Ends a run as `leave` says that it went. It gets the first hacker's state, and the whole. */
export function ended(run, leave = () => {}) {
  const state = { ...structuredClone(run.history.entry.state), stopped: 'by-gm' };
  leave(state.hackers[0], state);
  return withEntry(run, { state, told: [], decided: true });
}

export function after(scenario, leave) {
  return ended(startRun(rulesOf(RULE_SETS, scenario), scenario, 'downtime'), leave);
}

export function doTask(run, id, values = {}, hacker = run.scenario.hackers[0].id) {
  return applyCommand(run, { type: 'form', form: id, hacker, values });
}

export function upkeep(run, id, values = {}) {
  return applyCommand(run, { type: 'form', form: id, values });
}

/** Lets a span such as `3 day` pass. Each of `faces` answers a roll, which is then a real one. */
export function wait(run, span, ...faces) {
  const [amount, unit] = span.split(' ');
  const scripted = faces.length > 0 ? { realDice: run.scenario.hackers.map(({ id }) => id), switches: ['dice'] } : {};
  const begun = upkeep({ ...run, ...scripted }, 'pass-time', { amount, unit });
  return {
    ...faces.reduce((paused, each) => applyCommand(paused, { type: 'roll', faces: each }), begun),
    realDice: [],
    switches: [],
  };
}

/** Plays and ends another job on the same network, which has one other node and nothing else. */
export function elsewhere(run) {
  return ended(nextRun(run, scenarioOf(run.rules.id, { title: 'Other', network: 'Job', nodes: [{ name: 'Annex' }] })));
}

export const back = (run) => returnTo(run, 'job');
export const stateOf = (run) => run.history.entry.state;
export const hackerOnReturn = (run) => stateOf(back(run)).hackers[0];
export const sheetOf = (run) => latest(ledgerOf(run)).scenario.hackers[0];
export const pageOf = (run) => viewOf(run, `hacker:${run.scenario.hackers[0].id}`).campaign.hackers[0];

export function report(run, seat = 'gm') {
  return logOf(run.history, seat).flatMap(({ between, text }) => (between ? [text] : []));
}
