import type { Rule } from '../../kit/action.js';
import { exitRun, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { Attempt } from './attempt.js';
import { dump } from './harm.js';
import { type Ice, numbersOf, type Step } from './ice.js';
import { running } from './jacker.js';
import { type Node, residentIce } from './network.js';
import { colorOf, companionsOf, enforcedTheme, foesAfter, intrudersIn, placeIn, seen, systemOf } from './places.js';
import type { Jacker } from './state.js';
import { PLAIN } from './themes.js';

export const PROWL: Rule = {
  id: 'prowl',
  label: 'Prowl',
  help: "The stealth program's percentage, less the color. With no stealth program it fails without a roll.",
};

export const VALIDATE: Rule = {
  id: 'validate',
  label: 'Fake credentials',
  help: 'The system has seen you, and asks who you are. Computer Hacking with decryption, less the color. On a failure it moves to eliminate you.',
};

export const DETECTIONS = [
  { id: 'unseen', label: 'Unseen', tone: 'good' },
  { id: 'validated', label: 'Validated', tone: 'good' },
  { id: 'exposed', label: 'Exposed', tone: 'bad' },
] as const;

/** `prowls` is absent for someone with no stealth program. */
export function detection(
  prowls: (() => boolean) | undefined,
  validates: () => boolean,
): (typeof DETECTIONS)[number]['id'] {
  if (prowls?.()) return 'unseen';
  return validates() ? 'validated' : 'exposed';
}

const ADMINISTRATOR_DTC = 50;

/** Makes a skill roll. A failure adds to the Security Total, and the system answers with any step that is due. */
export function make(jacker: Jacker, referee: Referee, attempt: Attempt, counts = true): boolean {
  const passed = tally(jacker, referee, attempt, counts);
  if (!passed && attempt.node) takeSteps(jacker, referee, attempt.node);
  return passed;
}

function tally(jacker: Jacker, referee: Referee, { ask, roll, node }: Attempt, counts = true): boolean {
  if (referee.roll(ask, roll)) return true;
  if (counts && node && !node.victim)
    tell(jacker, referee, `The Security Total rises to ${++systemOf(jacker, node).total}.`, 'bad');
  return false;
}

/** A step can cause failures of its own, and so bring on the next. */
function takeSteps(jacker: Jacker, referee: Referee, node: Node): void {
  const { steps } = jacker.scenario;
  const system = systemOf(jacker, node);
  while (!system.shutDown) {
    const due = steps.filter(({ at }, place) => at <= system.total && !system.taken.includes(place));
    const [step] = due.sort((a, b) => a.at - b.at);
    if (!step) return;
    system.taken.push(steps.indexOf(step));
    takeStep(jacker, referee, node, step);
  }
}

function takeStep(jacker: Jacker, referee: Referee, node: Node, step: Step): void {
  const system = systemOf(jacker, node);
  const announce = (text: string): void =>
    referee.tell(
      { text, tone: 'bad' },
      intrudersIn(jacker, node).map(({ now }) => now.id),
    );
  if (step.do.includes('worsen')) {
    system.worse++;
    announce('The system changes its security status. Every node is one color worse.');
  }
  if (step.do.includes('alert')) {
    jacker.now.noticed = true;
    announce('The system alerts its operators.');
  }
  if (!jacker.now.exit) for (const ice of step.ice) launch(jacker, referee, node, ice);
  if (step.do.includes('scan')) {
    announce('The system scans for intruders.');
    for (const intruder of intrudersIn(jacker, node)) detect(intruder, referee, placeIn(intruder, node) as Node);
  }
  if (step.do.includes('shutdown')) {
    announce('The system shuts down.');
    system.shutDown = true;
    for (const intruder of intrudersIn(jacker, node)) {
      intruder.now.noticed = true;
      dump(intruder, referee, 'was dumped by a shutdown');
    }
  }
}

function detect(jacker: Jacker, referee: Referee, node: Node): void {
  const { name } = jacker.sheet;
  const prowls = (): boolean => tally(jacker, referee, new Attempt(jacker, PROWL, { skill: 'prowl', node }));
  const validates = (): boolean => tally(jacker, referee, new Attempt(jacker, VALIDATE, { skill: 'hacking', node }));
  const result = detection(running(jacker, 'stealth') && prowls, validates);
  if (result === 'exposed') expose(jacker, referee, node);
  else
    tell(
      jacker,
      referee,
      result === 'unseen' ? `The scan misses ${name}.` : `The system accepts ${name}'s credentials.`,
      'good',
    );
}

/**
 * The system sends the first tracer and the first combat ICE of its steps, unless that kind is after the hacker already.
 * The rest of those steps waits for its Total. With nothing to send, it ejects.
 */
function expose(jacker: Jacker, referee: Referee, node: Node): void {
  const { scenario, sheet, now } = jacker;
  const { taken } = systemOf(jacker, node);
  const steps = scenario.steps.toSorted((a, b) => a.at - b.at);
  now.noticed = true;
  tell(jacker, referee, `${sheet.name} is exposed as an intruder.`, 'bad');
  for (const kind of ['tracer', 'combat']) {
    const step = steps.find((other) => other.ice.some((ice) => ice.kind === kind));
    if (!step || foesAfter(jacker).some((foe) => foe.kind === kind)) continue;
    launch(jacker, referee, node, step.ice.find((ice) => ice.kind === kind) as Ice);
    const place = scenario.steps.indexOf(step);
    if (step.do.length + step.ice.length === 1 && !taken.includes(place)) taken.push(place);
  }
  if (foesAfter(jacker).length === 0) exitRun(jacker, referee, false, 'was ejected from the system');
}

/** What meets a cyberjacker who has just broken into a node. */
export function meetSecurity(jacker: Jacker, referee: Referee, node: Node, firstInSystem: boolean): void {
  const { state, sheet, now } = jacker;
  const stealthy = running(jacker, 'stealth') !== undefined;
  const residents = state.roused.includes(node.id) ? [] : residentIce(node);
  if (residents.length > 0) {
    if (stealthy && tally(jacker, referee, new Attempt(jacker, PROWL, { skill: 'prowl', node }))) {
      tell(jacker, referee, `${sheet.name} slips past the ICE in ${seen(jacker.scenario, node).name}.`, 'good');
    } else {
      addOnce(state.roused, node.id);
      for (const ice of residents) launch(jacker, referee, node, ice);
    }
  }
  if (!stealthy && firstInSystem) {
    tell(jacker, referee, `With no stealth program, ${sheet.name} is seen at once.`, 'bad');
    detect(jacker, referee, node);
  }
  if (!now.exit) takeSteps(jacker, referee, node);
}

export function launch(jacker: Jacker, referee: Referee, node: Node, ice: Ice): void {
  const { scenario, state, sheet, now } = jacker;
  if (ice.kind === 'tracer' && now.located) return;
  const earlier = state.foes.filter(({ quarry }) => quarry === sheet.id);
  const called = ice.name ?? (enforcedTheme(scenario, node) ?? PLAIN)[ice.kind].name;
  const twins = earlier.filter(({ name }) => name === called || name.replace(/ \d+$/, '') === called).length;
  const name = twins > 0 ? `${called} ${twins + 1}` : called;
  state.foes.push({
    ...numbersOf(ice, colorOf(jacker, node)),
    ...(ice.kind === 'administrator' && { dtc: ADMINISTRATOR_DTC }),
    id: `${sheet.id}/foe-${earlier.length + 1}`,
    name,
    kind: ice.kind,
    origin: node.id,
    quarry: sheet.id,
    close: [],
    gone: false,
  });
  now.noticed = true;
  referee.tell({ text: `${name} comes for ${sheet.name}.`, tone: 'bad' }, companionsOf(jacker));
}
