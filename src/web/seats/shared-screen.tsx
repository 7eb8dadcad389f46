import { type ReactNode, useState } from 'react';
import type { CrewOffer } from '../../table/crew-seats.js';
import { invitationLink, isOverlay } from '../links.js';
import type { Claim, Seen } from '../table/use-table.js';
import { lazyComponent } from '../ui/lazy.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { hasRoom, JoinPage } from './join-page.js';

const CrewScreen = lazyComponent(async () => (await import('../tv/crew-screen.js')).CrewScreen);

interface SharedScreenProps extends Seen {
  readonly secret: string;
  readonly offer?: CrewOffer;
  readonly claim: Claim;
}

const WATCHING = 'paydata-watching';

/** One link serves the TV and the phones that scan its code. A phone starts at joining, and a larger screen at watching. */
export function SharedScreen({ secret, offer, claim, ...seen }: SharedScreenProps): ReactNode {
  const isNarrow = useIsNarrow();
  const [isJoining, setIsJoining] = useState(isNarrow && sessionStorage.getItem(WATCHING) !== secret);
  const watch = (): void => {
    sessionStorage.setItem(WATCHING, secret);
    setIsJoining(false);
  };
  if (!offer || isOverlay()) return <CrewScreen {...seen} />;
  if (isJoining) return <JoinPage view={seen.view} shared={secret} offer={offer} claim={claim} onWatch={watch} />;
  const link = (offer.address ?? offer.route) && invitationLink(secret, offer);
  return <CrewScreen {...seen} joining={hasRoom(seen.view) ? { link, onJoin: () => setIsJoining(true) } : undefined} />;
}
