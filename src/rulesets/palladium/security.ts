import { charactersOf, exitRun, tell } from '../../kit/character.js';
import { resultOf } from '../../model/checks.js';
import { compiled } from '../../model/compiled.js';
import type { Event } from '../../model/events.js';
import { nodeOf } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { running } from './cyberjacker.js';
import { DETECTION_CHECK, PROWL, VALIDATE } from './detection.js';
import { EVENTS } from './events.js';
import { foesAfter, launch } from './foes.js';
import { dump } from './harm.js';
import { type Ice, stockIceOf } from './ice.js';
import { type Node, residentIce } from './network.js';
import { askOperators } from './operators.js';
import { intrudersIn, nearestNode, placeIn, systemOf } from './places.js';
import type { Step } from './security-steps.js';
import { type Site, siteOf } from './sites.js';
import { type SkillAttempt, skillAttempt, useUpAssist } from './skill-attempt.js';
import type { Cyberjacker, Game } from './state.js';

/** Makes a skill roll. A failure adds to the Security Total, and the system answers with any step that is due. */
export function rollSkill(hacker: Cyberjacker, referee: Referee, attempt: SkillAttempt, counts = true): boolean {
  const { node } = attempt;
  const passed = resultOf(attempt, referee);
  useUpAssist(hacker);
  if (passed || !node) return passed;
  if (counts) raiseTotal(hacker, referee, node);
  takeSteps(hacker, referee, node);
  return false;
}

function raiseTotal(hacker: Cyberjacker, referee: Referee, node: Node): void {
  if (node.victim) return;
  tell(
    hacker,
    referee,
    EVENTS.totalRose(hacker.sheet, siteOf(hacker.scenario, node.id), ++systemOf(hacker, node).total),
  );
}

/** For a check of several skill rolls, each of which adds to the Security Total as soon as it fails. */
function countingFailures(hacker: Cyberjacker, referee: Referee, node: Node): Referee {
  return {
    roll(request, roll) {
      const passed = referee.roll(request, roll);
      if (!passed) raiseTotal(hacker, referee, node);
      return passed;
    },
    choose: (question, options) => referee.choose(question, options),
    tell: (event, audience, others) => referee.tell(event, audience, others),
  };
}

/** From the lowest Total, each with its place in the scenario's list. */
const inOrder = compiled((steps: readonly Step[]) =>
  steps.map((step, place) => ({ step, place })).sort((a, b) => a.step.at - b.step.at),
);

/** A step can cause failures of its own, and so bring on the next. */
function takeSteps(hacker: Cyberjacker, referee: Referee, node: Node): void {
  const system = systemOf(hacker, node);
  for (const { step, place } of inOrder(hacker.scenario.steps)) {
    if (system.shutDown || step.at > system.total) return;
    if (system.taken.includes(place)) continue;
    system.taken.push(place);
    takeStep(hacker, referee, node, step);
  }
}

/** The steps that the crew has brought on, in each system that has an intruder to take them against. */
export function answerAlarms(game: Game, referee: Referee): void {
  for (const hacker of charactersOf(game)) {
    const node = nearestNode(hacker);
    if (node && !hacker.now.exit) takeSteps(hacker, referee, node);
  }
}

function takeStep(hacker: Cyberjacker, referee: Referee, node: Node, step: Step): void {
  const system = systemOf(hacker, node);
  const site = siteOf(hacker.scenario, node.id);
  const announce = (event: Event): void =>
    referee.tell(
      event,
      intrudersIn(hacker, node).map(({ now }) => now.id),
    );
  if (step.do.includes('worsen')) {
    system.worse++;
    announce(EVENTS.worsened());
  }
  if (step.do.includes('alert')) {
    hacker.now.noticed = true;
    announce(EVENTS.alerted(site));
  }
  const call = askOperators(hacker, referee, step);
  if (call === 'jack-in') launch(hacker, referee, node, stockIceOf(hacker.scenario, 'administrator'));
  if (!hacker.now.exit) for (const ice of step.ice) launch(hacker, referee, node, ice);
  if (step.do.includes('scan')) {
    announce(EVENTS.scanned(site));
    for (const intruder of intrudersIn(hacker, node)) detect(intruder, referee, placeIn(intruder, node) as Node);
  }
  if (call === 'shutdown' || step.do.includes('shutdown')) {
    announce(EVENTS.shutDown());
    system.shutDown = true;
    for (const intruder of intrudersIn(hacker, node)) {
      intruder.now.noticed = true;
      dump(intruder, referee, 'was dumped by a shutdown');
    }
  }
}

function detect(hacker: Cyberjacker, referee: Referee, node: Node): void {
  const stealth = running(hacker, 'stealth');
  const prowl = skillAttempt(hacker, PROWL, 'prowl', node);
  if (stealth) useUpAssist(hacker);
  const credentials = skillAttempt(hacker, VALIDATE, 'hacking', node);
  useUpAssist(hacker);
  const result = DETECTION_CHECK.roll(
    { prowl: stealth && prowl.terms, credentials: credentials.terms },
    countingFailures(hacker, referee, node),
    { prowl: prowl.requests, credentials: credentials.requests },
  );
  tell(hacker, referee, EVENTS[result](hacker.sheet));
  if (result === 'exposed') expose(hacker, referee, node);
}

/**
 * The system sends the first tracer and the first combat ICE of its steps, unless that kind is after the hacker already.
 * The rest of those steps waits for its Total. With nothing to send, it ejects.
 */
function expose(hacker: Cyberjacker, referee: Referee, node: Node): void {
  const { taken } = systemOf(hacker, node);
  hacker.now.noticed = true;
  for (const kind of ['tracer', 'combat']) {
    const first = inOrder(hacker.scenario.steps).find(({ step }) => step.ice.some((ice) => ice.kind === kind));
    if (!first || foesAfter(hacker).some((foe) => foe.kind === kind)) continue;
    const { step, place } = first;
    launch(hacker, referee, node, step.ice.find((ice) => ice.kind === kind) as Ice);
    if (step.do.length + step.ice.length === 1 && !taken.includes(place)) taken.push(place);
  }
  if (foesAfter(hacker).length === 0) exitRun(hacker, referee, false, 'was ejected from the system');
}

/** What meets a cyberjacker who has just broken into a node. */
export function meetSecurity(hacker: Cyberjacker, referee: Referee, site: Site): void {
  const { state, sheet, now } = hacker;
  const { node } = site;
  const isStealthy = running(hacker, 'stealth') !== undefined;
  const residents = lyingInWait(hacker, node);
  if (residents.length > 0) {
    if (isStealthy && resultOf(skillAttempt(hacker, PROWL, 'prowl', node), referee)) {
      tell(hacker, referee, EVENTS.slippedPast(sheet, site));
    } else {
      if (isStealthy) raiseTotal(hacker, referee, node);
      addOnce(state.roused, node.id);
      for (const ice of residents) launch(hacker, referee, node, ice);
    }
  }
  if (!isStealthy && isFirstInSystem(hacker, node)) {
    tell(hacker, referee, EVENTS.seenAtOnce(sheet));
    detect(hacker, referee, node);
  }
  if (!now.exit) takeSteps(hacker, referee, node);
}

/** A named defender whom an effect has sent after a teammate is not here as well. */
function lyingInWait({ scenario, state }: Game, node: Node): readonly Ice[] {
  const residents = state.roused.includes(node.id) ? [] : residentIce(scenario, node);
  if (!state.heist) return residents;
  return residents.filter((ice) => !state.foes.some(({ origin, name }) => origin === node.id && name === ice.name));
}

function isFirstInSystem({ scenario, now }: Cyberjacker, node: Node): boolean {
  return now.known.explored.every((id) => id === node.id || nodeOf(scenario.nodes, id)?.system !== node.system);
}
