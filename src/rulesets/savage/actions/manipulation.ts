import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import type { TraitAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { EVENTS } from '../events.js';
import type { Network } from '../network.js';
import { isActive, type Runner } from '../runner.js';
import { activateSecurity } from '../security.js';
import type { TraitResult } from '../trait.js';
import { succeeded } from '../trait.js';

/** Manipulating a network can use its backdoor's reroll, and failing activates its security. */
export function manipulate(runner: Runner, referee: Referee, attempt: TraitAttempt, network: Network): TraitResult {
  const backdoor = runner.now.backdoors.find((door) => door.network === network.id);
  const result = rollWithBennies(runner, referee, attempt, { backdoor, wakesSecurity: !isActive(runner, network) });
  if (succeeded(result)) return result;
  tell(runner, referee, EVENTS.manipulationFailed(runner.sheet));
  activateSecurity(runner, referee, network);
  return result;
}
