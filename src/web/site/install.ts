import { Watched } from '../ui/watched.js';

/** Only Chromium's browsers make this offer. The others install from their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = new Watched<InstallOffer | undefined>(undefined);

/** The offer comes once, and may come before the lobby has loaded. */
export function awaitInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    // The browser's own banner could cover a run.
    offer.preventDefault();
    installOffer.set(offer as InstallOffer);
  });
  addEventListener('appinstalled', () => installOffer.set(undefined));
}

export async function install(): Promise<void> {
  const offer = installOffer.get();
  // An offer can be taken up only once.
  installOffer.set(undefined);
  await offer?.prompt();
}
