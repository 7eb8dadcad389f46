import { characterOf } from '../../../kit/character.js';
import { type Viewer, witnesses } from '../../../kit/display.js';
import type { Hunt, Opposition } from '../../../model/opposition.js';
import { icAt, icIcon } from '../icons.js';
import { contactsOnHud, quarryOf } from '../knowledge.js';
import { FULLY_KNOWN } from '../pool-roll.js';
import type { Decker, Game } from '../state.js';

/** It speaks only once a decker has sensed its IC, and never says what that IC has found. */
export const HOST_SECURITY: Opposition = {
  name: 'Matrix Security',
  emblem: 'shield',
  remarks: {
    notices: [
      'This host is corporate territory. Corporate law applies.',
      'Unlicensed personas will be billed for their removal.',
      'Your session is important to us.',
    ],
    searches: [
      'Routine audit in progress. Please hold still.',
      'All users will present their passcodes.',
      'Authorized users have nothing to fear.',
    ],
    attacks: [
      'By remaining connected, you consent to this.',
      'The corporation accepts no liability for what follows.',
      'You have been selected for deletion.',
      'Your next of kin will be invoiced.',
    ],
    foiled: [
      'That was company property.',
      'The cost has been added to your account.',
      'A loss has been recorded. So have you.',
    ],
    wins: ['Thank you for visiting.', 'Your session has expired.', 'The shareholders thank you for your patience.'],
  },
};

export function hunt(game: Game, viewer: Viewer): Hunt {
  const hunts = witnesses(game, viewer)
    .filter(({ exit }) => !exit)
    .flatMap(({ id }) => huntAround(characterOf(game, id), viewer) ?? []);
  return hunts.find(({ stance }) => stance === 'attacking') ?? hunts[0] ?? { stance: 'watching' };
}

/** A decker can tell that IC has a lock from seeing it in full, or from a damaged icon. */
function huntAround(decker: Decker, viewer: Viewer): Hunt | undefined {
  const { at, icon: own } = decker.now;
  const sensed =
    viewer === 'gm'
      ? icAt(decker, at).map((ic) => ({ icon: icIcon(decker, ic), successes: FULLY_KNOWN }))
      : contactsOnHud(decker);
  if (sensed.length === 0) return undefined;
  const isLockedOn = sensed.some(({ icon, successes }) => successes >= FULLY_KNOWN && quarryOf(icon));
  return { stance: isLockedOn || own.boxes > 0 ? 'attacking' : 'searching', at };
}
