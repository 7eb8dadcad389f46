import { titled } from '../../model/words.js';
import { dumpshockFor } from './harm.js';
import type { Host } from './host.js';
import { knowsHost } from './knowledge.js';
import { isUnresisted, type OperationRule } from './operation.js';
import type { Decker } from './state.js';

// What a button says that it costs. It goes only by what the decker knows.

export function tallyRisk(decker: Decker, rule: OperationRule, host: Host): string | undefined {
  const isKnown = knowsHost(decker, host, 'security');
  if (isKnown) return isUnresisted(decker, rule, host) ? undefined : `Draws attention (Tally up to +${host.security})`;
  const mayBeUnresisted = rule.resistedBy === 'sensors' && decker.now.validated.includes(host.id);
  return `${mayBeUnresisted ? 'May draw' : 'Draws'} attention (Security Tally)`;
}

export function dumpshockRisk(decker: Decker): string | undefined {
  const shock = dumpshockFor(decker);
  return shock && (shock.open() ? `Up to ${titled(shock.level)} Stun (dumpshock)` : 'May stun you (dumpshock)');
}
