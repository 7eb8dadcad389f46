import { type ReactNode, useMemo } from 'react';
import { useHash } from '../links.js';
import { BackLink } from '../ui/icon-button.js';
import { ThemeButton } from '../ui/theme.js';
import { manualLink, placeAt } from './address.js';
import { titleOf } from './contents.js';
import { Reader } from './reader.js';

/** The manual at an address of its own. `back` is the lobby's link, for a GM who came from there. */
export function ManualPage({ back }: { back?: string }): ReactNode {
  const hash = useHash();
  const place = useMemo(() => placeAt(hash) ?? {}, [hash]);
  return (
    <div className="manual-page">
      <title>{`${titleOf(place)} · Paydata`}</title>
      <header>
        {back && <BackLink href={back} />}
        <p>Paydata's manual</p>
        <ThemeButton />
      </header>
      <main>
        <Reader place={place} onGo={(next) => location.assign(manualLink(next))} />
      </main>
    </div>
  );
}
