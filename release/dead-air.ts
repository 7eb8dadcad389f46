import { button, playUntil, textOf } from '../e2e/support/game-night.js';
import { linkFor } from '../e2e/support/remote-night.js';

/** From the GM's open Invite sheet, the hacker and a crew member play the heist on phones, up to the debrief. */
export async function playDeadAir(gm, phoneAt) {
  const links = [await linkFor(gm, 'Marrow'), await linkFor(gm, 'Tamsin')];
  await button(gm, 'Close').click();
  const phones = await Promise.all(links.map(phoneAt));
  await textOf(gm.getByRole('banner')).toContain('Tamsin');
  await playUntil(phones, () => gm.locator('.debrief').isVisible());
  const ending = await gm.locator('.debrief').getByRole('heading').first().innerText();
  for (const phone of phones) await textOf(phone.locator('.debrief')).toContain(ending);
  await textOf(gm.getByRole('log')).toContain('Marrow · ');
}
