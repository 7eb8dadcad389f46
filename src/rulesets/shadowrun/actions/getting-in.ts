import { tell } from '../../../kit/character.js';
import { explore } from '../../../kit/knowledge.js';
import { accomplish } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { areLinked, neighbors } from '../../../model/network.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, byId } from '../../../model/vocabulary.js';
import { listed } from '../../../model/words.js';
import type { Host } from '../host.js';
import type { Intruder } from '../icons.js';
import { Operation, type OperationRule } from '../operation.js';
import type { Decker } from '../state.js';
import { deckerAction, GROUPS, interrupt, intruderAction, keepGoing, taking } from '../turns.js';

type SanRule = OperationRule & { readonly id: 'deception' | 'validation' };

const SAN = { skill: 'decking', subsystem: 'access', resistedBy: 'masking' } as const;

export const SAN_RULES: Record<SanRule['id'], SanRule> = {
  deception: {
    ...SAN,
    id: 'deception',
    label: 'Deceive',
    help: "Deception: Decking against Access, resisted by Security against your Masking. Net successes add up until you are past the host's SAN, and you keep rolling until then or until something happens. The odds are for one roll.",
  },
  validation: {
    ...SAN,
    id: 'validation',
    label: 'Validate on',
    help: 'Validation: the same roll as Deception, whose progress counts, but it takes about twice as many net successes. It gives lasting credentials, and most hosts then stop resisting your Analyze, Search and Browse.',
  },
};

export function isInside({ now }: Decker, { id }: Host): boolean {
  return now.at === id && now.known.explored.includes(id);
}

export function progressAt({ now }: Decker, { id }: Host): number {
  return now.sans.find(({ host }) => host === id)?.successes ?? 0;
}

/** The hosts whose SANs the decker can come to: the entries, and those next to any host that they have been in. */
export function hostsInSight({ scenario, now }: Decker): Host[] {
  const entered = scenario.nodes.filter(({ id }) => now.known.explored.includes(id));
  return scenario.nodes.filter(
    (host) =>
      now.known.nodes.includes(host.id) && (host.entry || entered.filter((other) => areLinked(other, host)).length > 0),
  );
}

export function whyOutOfReach(decker: Decker, host: Host): string | undefined {
  const { scenario, state, sheet, now } = decker;
  if (byId(state.hosts, host.id).shutDown) return 'It has shut down.';
  if (now.at === host.id) return undefined;
  if (now.tasks.some(({ kind }) => kind !== 'load'))
    return 'You have work under way on this host. Finish it or abandon it.';
  if (sheet.link === 'wired' || neighbors(scenario.nodes, host).some(({ id }) => now.known.explored.includes(id)))
    return undefined;
  if (!host.wireless) return 'It is wire-only, and your link is wireless.';
  return sheet.inRange ? undefined : 'You are out of range.';
}

function enter(decker: Decker, referee: Referee, host: Host): void {
  const { scenario, sheet, now } = decker;
  const first = !now.known.explored.includes(host.id);
  now.at = host.id;
  const beyond = explore(now.known, scenario.nodes, host);
  tell(decker, referee, `${sheet.name} is inside ${host.name}.`, 'good', first ? host.description : undefined);
  if (!first) return;
  const plain = host.devices.filter((device) => device.listed);
  for (const { id } of plain) addOnce(now.known.assets, id);
  if (plain.length > 0) tell(decker, referee, `In plain sight: ${listed(plain.map(({ name }) => name))}.`);
  if (beyond.length > 0) tell(decker, referee, `It links to ${listed(beyond.map(({ name }) => name))}.`);
  accomplish(decker, 'deception', host.id, referee);
  if (now.validated.includes(host.id)) accomplish(decker, 'validation', host.id, referee);
}

export function isBeaten({ now }: Decker, rule: SanRule, { id }: Host): boolean {
  return now.validated.includes(id) || (rule.id === 'deception' && now.known.explored.includes(id));
}

/** One roll against a SAN. Returns whether there is still more to do. */
export function workOnSan(decker: Decker, referee: Referee, rule: SanRule, host: Host, operation: Operation): boolean {
  const { scenario, sheet, now } = decker;
  const net = operation.make(referee);
  if (net === undefined) return false;
  const successes = Math.max(
    0,
    progressAt(decker, host) + (scenario.houseRules.lostRollsSubtract ? net : Math.max(0, net)),
  );
  now.sans = [...now.sans.filter((san) => san.host !== host.id), { host: host.id, successes }];
  if (successes < host[rule.id]) {
    const news = `${sheet.name} ${net > 0 ? 'gains' : 'gains no'} ground on ${host.name}`;
    tell(decker, referee, `${news}, with ${successes} of ${host[rule.id]} net successes.`);
    return true;
  }
  if (rule.id === 'validation') {
    now.validated.push(host.id);
    tell(decker, referee, `${sheet.name} has valid credentials for ${host.name}.`, 'good');
    accomplish(decker, 'validation', host.id, referee);
  }
  if (!isInside(decker, host)) enter(decker, referee, host);
  interrupt(decker);
  return false;
}

function sanOffers(icon: Intruder, rule: SanRule): OldOffer[] {
  const { decker } = icon;
  const hosts = hostsInSight(decker).filter((host) => icon.role === 'persona' || host.id === decker.now.at);
  return hosts
    .filter((host) => !isBeaten(decker, rule, host))
    .map((host) => {
      const operation = new Operation(icon, rule, host, host.name);
      return taking(decker, icon, 'complex', {
        target: host,
        cost: `${progressAt(decker, host)} of ${host[rule.id]} successes`,
        closed: whyOutOfReach(decker, host),
        headline: operation.headline,
        perform(referee: Referee): void {
          decker.now.at = host.id;
          const more = workOnSan(decker, referee, rule, host, operation);
          if (more && icon.role === 'persona') keepGoing(decker, { action: rule.id, target: host.id });
        },
      });
    });
}

export const deception = intruderAction(SAN_RULES.deception, GROUPS.getIn, sanOffers);

export const validation = intruderAction(SAN_RULES.validation, GROUPS.other, sanOffers);

export const logOn = deckerAction(
  {
    id: 'log-on',
    label: 'Go to',
    help: 'Enters a host that you have already been in, or have credentials for. No roll.',
  },
  GROUPS.getIn,
  (icon) => {
    const { decker } = icon;
    return hostsInSight(decker)
      .filter((host) => isBeaten(decker, SAN_RULES.deception, host) && !isInside(decker, host))
      .map((host) =>
        taking(decker, icon, 'complex', {
          target: host,
          closed: whyOutOfReach(decker, host),
          perform: (referee) => enter(decker, referee, host),
        }),
      );
  },
);
