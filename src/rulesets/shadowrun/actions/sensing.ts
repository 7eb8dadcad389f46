import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { GM_ONLY, type Named } from '../../../model/vocabulary.js';
import { type Finding, hostFindings, iconFindings, storeFindings } from '../facts.js';
import { type Host, holdsData } from '../host.js';
import { Test } from '../icon-test.js';
import { type Icon, type Intruder, icAt, icIcon, intrudersAt } from '../icons.js';
import { awareness, type Contact, contactsOf, knows, knowsIcon, nameFor, setAwareness } from '../knowledge.js';
import { favored, MARGINS, marginOutcome, Operation, type OperationRule, resisted } from '../operation.js';
import { DETECTED, FULLY_KNOWN, scanRoll, successRoll } from '../pool-roll.js';
import type { Decker, Game } from '../state.js';
import { GROUPS, iconAction, interrupt, intruderAction, taking } from '../turns.js';
import { hostsInSight, whyOutOfReach } from './getting-in.js';

export const SCAN: Rule = {
  id: 'scan',
  label: 'Scan',
  help: "One Sensors roll, counted against each hidden icon's Evasion. Successes add up: one gives a suspicion, two let you attack or Analyze it, and three show what it is doing.",
};

const DISTRACTION = 2;

const SCAN_OUTCOMES = [
  { id: 'nothing', label: 'Nothing new', tone: 'bad' },
  { id: 'something', label: 'Something', tone: 'good' },
] as const;

/** One Scan by an icon, or by a Frame that rides on it. */
export class Scan {
  readonly #sought: Icon[];
  readonly #test: Test<string>;

  constructor(
    private readonly game: Game,
    private readonly icon: Icon,
    frame?: { readonly name: string; readonly rating: number },
  ) {
    const others = icon.decker ? icAt(game, icon.host).map(icIcon) : intrudersAt(game, icon.host);
    this.#sought = others.filter((other) => awareness(game, icon, other) < FULLY_KNOWN);
    const distracted = icon.role === 'persona' && !frame && icon.decker?.now.reality === 'er';
    this.#test = new Test(
      game,
      { ...icon, name: frame?.name ?? icon.name },
      {
        rule: SCAN,
        label: SCAN.label,
        pool: {
          ...(frame ? { name: 'Frame', dice: frame.rating } : { name: 'Sensors', dice: icon.persona.sensors }),
          targetShifts: [{ label: 'Enhanced Reality', value: distracted ? DISTRACTION : 0 }],
        },
        purpose: frame ? 'unaided' : 'act',
        open: false,
        roll: (pool) =>
          scanRoll(
            pool,
            this.#sought.map(({ persona }) => persona.evasion),
          ),
      },
    );
  }

  preview(referee: Referee): string {
    return /[1-9]/.test(this.#test.preview(referee)) ? 'something' : 'nothing';
  }

  /** Returns whether it found anything new. */
  make(referee: Referee): boolean {
    const { game, icon } = this;
    const digits = this.#test.make(referee);
    const found = this.#sought.filter((_, place) => digits[place] !== '0');
    for (const other of found) {
      const successes = Math.min(
        FULLY_KNOWN,
        awareness(game, icon, other) + Number(digits[this.#sought.indexOf(other)]),
      );
      setAwareness(game, icon, other, successes);
      if (icon.decker) report(icon.decker, referee, other, successes);
      else if (successes >= DETECTED && other.decker) {
        other.decker.now.noticed = true;
        referee.tell({ text: `${icon.name} detects ${other.name}.`, tone: 'bad' }, GM_ONLY);
      }
    }
    return found.length > 0;
  }
}

function report(decker: Decker, referee: Referee, ic: Icon, successes: number): void {
  const name = nameFor(decker, ic);
  const text =
    successes >= FULLY_KNOWN
      ? `${name} is in full view, ${activityOf(decker, ic)}.`
      : successes >= DETECTED
        ? `${name} is here.`
        : 'Something is here, but there is no lock on it.';
  tell(decker, referee, text, 'bad');
  interrupt(decker);
}

export function activityOf(game: Game, ic: Icon): string {
  const quarry = intrudersAt(game, ic.host).find((intruder) => awareness(game, ic, intruder) >= DETECTED);
  return quarry ? `locked on to ${quarry.name}` : 'still looking';
}

export const scan = iconAction(SCAN, GROUPS.fight, (game, icon) => {
  if (icon.host === undefined) return [];
  const sweep = new Scan(game, icon);
  return [
    taking(game, icon, 'complex', {
      cost: 'looks for IC',
      headline: { outcomes: SCAN_OUTCOMES, secret: true, run: (referee) => sweep.preview(referee) },
      perform(referee: Referee): void {
        if (!sweep.make(referee) && icon.decker) tell(icon.decker, referee, 'The Scan shows nothing new.');
      },
    }),
  ];
});

const ANALYZE: OperationRule = {
  id: 'analyze',
  label: 'Analyze',
  help: "Each net success reveals one fact of your choice, and known numbers give you odds. Computer against a host's Access or an icon's Evasion, resisted against your Sensors.",
  skill: 'computer',
  subsystem: 'access',
  resistedBy: 'sensors',
};

export const analyze = intruderAction(ANALYZE, GROUPS.look, (icon) => {
  const { decker } = icon;
  const hosts = hostsInSight(decker).filter((host) => icon.role === 'persona' || host.id === icon.host);
  const offers = [
    ...hosts.flatMap((host) => [
      analyzeOn(icon, host, host, () => hostFindings(decker, host)),
      ...host.devices
        .filter((device) => host.id === icon.host && holdsData(device) && decker.now.known.assets.includes(device.id))
        .map((store) => analyzeOn(icon, host, store, () => storeFindings(host, store))),
    ]),
    ...contactsOf(decker).map((contact) => analyzeIcon(icon, contact)),
  ];
  return offers.flatMap((offer) => (offer ? [taking(decker, icon, 'complex', offer)] : []));
});

function unknown({ now }: Decker, subject: string, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ id }) => !knows(now, subject, id));
}

function analyzeOn(icon: Intruder, host: Host, target: Named, findings: () => Finding[]): OldOffer | undefined {
  const { decker } = icon;
  if (unknown(decker, target.id, findings()).length === 0) return undefined;
  const operation = new Operation(icon, ANALYZE, host, target.name);
  return {
    target,
    closed: whyOutOfReach(decker, host),
    headline: operation.headline,
    perform(referee: Referee): void {
      decker.now.at = host.id;
      const net = operation.make(referee);
      if (net !== undefined) reveal(decker, referee, target, findings(), net);
    },
  };
}

function analyzeIcon(icon: Intruder, contact: Contact): OldOffer | undefined {
  const { decker } = icon;
  const foe = contact.icon;
  if (unknown(decker, foe.id, iconFindings(foe)).length === 0) return undefined;
  const shared = { rule: ANALYZE, onlookers: [decker.sheet.id] };
  const probe = new Test(decker, icon, {
    ...shared,
    label: `Analyze ${contact.name}`,
    pool: { name: 'Computer', dice: icon.skills.computer },
    purpose: 'act',
    open: knowsIcon(decker, foe, 'persona'),
    roll: (pool) => successRoll(pool, foe.persona.evasion),
  });
  const guard = new Test(decker, foe, {
    ...shared,
    label: 'Resist',
    pool: { name: 'Computer', dice: foe.skills.computer },
    purpose: 'resist',
    open: knowsIcon(decker, foe, 'skill'),
    roll: (pool) => successRoll(pool, icon.persona.sensors),
  });
  const netOf = (throwIt: (test: Test) => number): number =>
    favored(
      decker,
      resisted(
        () => throwIt(probe),
        () => throwIt(guard),
      ),
    );
  return {
    target: contact,
    closed: whyNoLock(contact),
    headline: {
      outcomes: MARGINS,
      secret: !knowsIcon(decker, foe, 'persona', 'skill') || isSecretHere(decker),
      run: (referee) => marginOutcome(netOf((test) => test.preview(referee))),
    },
    perform: (referee) =>
      reveal(
        decker,
        referee,
        { id: foe.id, name: contact.name },
        iconFindings(foe),
        netOf((test) => test.make(referee)),
      ),
  };
}

export function isSecretHere({ scenario, now }: Decker): boolean {
  return scenario.nodes.some(({ id, secret }) => id === now.at && secret);
}

export function whyNoLock({ successes }: Pick<Contact, 'successes'>): string | undefined {
  return successes >= DETECTED ? undefined : 'You have no lock on it. Scan first.';
}

/** The player picks, unless there are successes enough for everything. */
function reveal(decker: Decker, referee: Referee, subject: Named, findings: readonly Finding[], net: number): void {
  const { sheet, now } = decker;
  if (net <= 0) tell(decker, referee, `${subject.name} gives nothing away.`, 'bad');
  for (let left = net; left > 0; left--) {
    const options = unknown(decker, subject.id, findings).map(({ id, label }) => ({ id, label }));
    const question = {
      actor: sheet.id,
      topic: 'fact',
      label: `What do you learn of ${subject.name}?`,
      help: `You have ${left} to pick. An operation shows its odds once you know every number that it rolls against.`,
    };
    const picked = left >= options.length ? options[0]?.id : referee.choose(question, options);
    const finding = findings.find(({ id }) => id === picked);
    if (!finding) return;
    now.known.facts.push(`${subject.id}/${finding.id}`);
    tell(decker, referee, `${sheet.name} learns the ${finding.label} of ${subject.name}: ${finding.value}.`, 'good');
  }
}
