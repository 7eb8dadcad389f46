import { titled } from '../../model/words.js';
import { dumpshockFor } from './harm.js';
import type { Host } from './host.js';
import { knowsHost } from './knowledge.js';
import { isUnresisted, type OperationRule } from './operation.js';
import type { Decker } from './state.js';

// What a button says that it costs. It goes only by what the decker knows.

export function tallyRisk(decker: Decker, rule: OperationRule, host: Host): string | undefined {
  const isKnown = knowsHost(decker, host, 'security');
  if (isKnown) return isUnresisted(decker, rule, host) ? undefined : `Up to +${host.security} Security Tally a roll`;
  const mayBeUnresisted = rule.resistedBy === 'sensors' && decker.now.validated.includes(host.id);
  return `${mayBeUnresisted ? 'May raise' : 'Raises'} the Security Tally`;
}

export function dumpshockRisk(decker: Decker): string | undefined {
  const shock = dumpshockFor(decker);
  return shock && (shock.open() ? `Dumpshock: up to ${titled(shock.level)} Stun` : 'Dumpshock');
}
