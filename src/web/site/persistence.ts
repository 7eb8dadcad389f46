import { once } from 'es-toolkit';
import { Watched } from '../ui/watched.js';

/** Whether the browser has agreed not to erase the data when it is short of space. */
export const persisted = new Watched(false);

/** Firefox puts the question to the GM, so it is asked once a visit, and only when there is something to keep. */
export const askToPersist = once(async (): Promise<void> => {
  // Chromium may refuse a tab what it grants an installed app.
  addEventListener('appinstalled', ask);
  await ask();
});

async function ask(): Promise<void> {
  persisted.set((await navigator.storage?.persist?.().catch(() => false)) ?? false);
}
