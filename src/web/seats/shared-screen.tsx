import { type ReactNode, useState } from 'react';
import type { CrewOffer } from '../../table/crew-seats.js';
import { CrewScreen } from '../table/crew-screen.js';
import type { Claim, Seen } from '../table/use-table.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { JoinCode } from './join-code.js';
import { hasRoom, JoinPage } from './join-page.js';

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
  if (!offer) return <CrewScreen {...seen} />;
  if (isJoining) return <JoinPage view={seen.view} shared={secret} offer={offer} claim={claim} onWatch={watch} />;
  const code = hasRoom(seen.view) && <JoinCode secret={secret} reach={offer} onJoin={() => setIsJoining(true)} />;
  return <CrewScreen {...seen} code={code} />;
}
