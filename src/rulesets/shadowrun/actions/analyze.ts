import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Attempt } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { byId, type Named } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import { assetFindings, type Finding, hostFindings, iconFindings } from '../facts.js';
import type { Host } from '../host.js';
import { IconRoller } from '../icon-roller.js';
import { hostOf, type Intruder } from '../icons.js';
import { type Contact, contactsOf, factKey, isSecretHere, knows, knowsIcon, whyNoLock } from '../knowledge.js';
import { makeOperation, OPERATIONS, type Operation, type OperationRule, operation } from '../operation.js';
import { COMPLEX } from '../passes.js';
import { tallyRisk } from '../risks.js';
import type { Decker } from '../state.js';
import { make, OPPOSED_TEST, type OpposedTest } from '../success-test.js';
import { canApproach, isInside, whyOutOfReach } from './getting-in.js';
import { GROUPS, intruderAction } from './kinds.js';

const ANALYZE: OperationRule = {
  id: 'analyze',
  label: 'Analyze',
  help: "Each net success reveals one fact of your choice, and known numbers give you odds. Computer against Access for a host, file or device, or against an Active Icon's Evasion, resisted against your Sensors.",
  ...OPERATIONS.analyze,
};

const RESIST: Rule = { ...ANALYZE, label: 'Resist' };

/** A host, one of its files or devices, or IC. */
interface Subject extends Named {
  /** What its facts are kept under. */
  readonly key: string;
  readonly closed: string | undefined;
  risk?(): string | undefined;
  findings(): Finding[];
  attempt(): Attempt;
  /** Gives the net successes, or nothing if the host has shut down. */
  make(referee: Referee): number | undefined;
}

export const analyze = intruderAction({
  ...ANALYZE,
  group: GROUPS.look,
  targets: subjectsOf,
  closed: (_, subject) => subject.closed,
  cost: COMPLEX,
  roll: (_, subject) => subject.attempt(),
  perform({ decker }, { referee, target: subject }) {
    const net = subject.make(referee);
    if (net !== undefined) reveal(decker, referee, subject, net);
  },
  describe: (_, subject) => ({ risk: subject.risk?.() }),
});

function subjectsOf(icon: Intruder): Subject[] {
  const { decker } = icon;
  const subjects: Subject[] = [];
  for (const host of decker.scenario.nodes.filter((host) => canApproach(icon, host))) {
    subjects.push(onHost(icon, host, host, () => hostFindings(host, byId(decker.state.hosts, host.id))));
    if (!isInside(decker, host)) continue;
    for (const asset of [...host.files, ...host.devices])
      if (decker.now.known.assets.includes(asset.id))
        subjects.push(onHost(icon, host, asset, () => assetFindings(host, asset)));
  }
  subjects.push(...contactsOf(decker).map((contact) => onIc(icon, contact)));
  return subjects.filter(({ key, findings }) => unknown(decker, key, findings()).length > 0);
}

function onHost(icon: Intruder, host: Host, { id, name }: Named, findings: () => Finding[]): Subject {
  const { decker } = icon;
  const attempt = (): Operation => operation(icon, ANALYZE, host, name);
  return {
    id,
    name,
    key: id,
    closed: whyOutOfReach(decker, host),
    risk: () => tallyRisk(decker, ANALYZE, host),
    findings,
    attempt,
    make(referee) {
      decker.now.at = host.id;
      return makeOperation(decker, referee, host, attempt());
    },
  };
}

function onIc(icon: Intruder, contact: Contact): Subject {
  const attempt = (): OpposedTest => probe(icon, contact);
  return {
    id: contact.id,
    name: contact.name,
    key: contact.icon.id,
    closed: whyNoLock(contact),
    findings: () => iconFindings(contact.icon),
    attempt,
    make: (referee) => make(attempt(), referee),
  };
}

function probe(icon: Intruder, { name, icon: ic }: Contact): OpposedTest {
  const { decker } = icon;
  const host = hostOf(icon);
  const actor = new IconRoller(icon, ANALYZE, 'act', { host, on: name, open: knowsIcon(decker, ic, 'persona') });
  const resister = new IconRoller(ic, RESIST, 'resist', {
    host,
    open: knowsIcon(decker, ic, 'skill'),
    onlooker: decker,
  });
  return {
    check: OPPOSED_TEST,
    terms: {
      action: { pool: actor.pool('Computer', icon.skills.computer), target: ic.persona.evasion },
      resistance: { pool: resister.pool('Computer', ic.skills.computer), target: icon.persona.sensors },
      winsTies: decker.scenario.houseRules.tiesToDecker,
    },
    requests: { actor, resister },
    secret: !knowsIcon(decker, ic, 'persona', 'skill') || isSecretHere(decker),
  };
}

function unknown({ now }: Decker, key: string, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ id }) => !knows(now, key, id));
}

/** The player picks, unless there are successes enough for everything. */
function reveal(decker: Decker, referee: Referee, subject: Subject, net: number): void {
  const { sheet, now } = decker;
  const findings = subject.findings();
  if (net <= 0) tell(decker, referee, EVENTS.analysisFailed(subject));
  for (let left = net; left > 0; left--) {
    const options = unknown(decker, subject.key, findings).map(({ id, label }) => ({ id, label }));
    const question = {
      actor: sheet.id,
      topic: 'fact',
      label: `What do you learn of ${subject.name}?`,
      help: `You have ${left} to pick. An operation shows its odds once you know every number that it rolls against.`,
    };
    const picked = left >= options.length ? options[0]?.id : referee.choose(question, options);
    const finding = findings.find(({ id }) => id === picked);
    if (!finding) return;
    now.known.facts.push(factKey(subject.key, finding.id));
    tell(decker, referee, EVENTS.learned(sheet, subject, finding));
  }
}
