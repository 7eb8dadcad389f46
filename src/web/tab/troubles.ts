// What the GM is told when this browser cannot host.

export const NOT_SECURE =
  'Browsers let a page keep tables and play safely only over HTTPS. Open Paydata at an address that starts with https://.';

export const NO_STORAGE =
  'This browser does not let Paydata store anything here. Leave private browsing, allow this site to keep data, or update the browser.';

export const NOT_LOADED = 'Part of Paydata could not be fetched. Check your connection, and reload this page.';

export const HOST_GONE =
  'The tab that kept your tables closed or fell asleep before it answered. Check whether that was done before you try again.';

export const NO_LONGER_HOST = 'Another tab has just taken over your tables, so nothing has changed. Try again.';

export const UPGRADE_BLOCKED =
  'An older Paydata is open in another tab, and holds your tables. Close its tabs and windows, and try again.';

export function newerDatabase(readable: number): string {
  return `This browser’s tables were saved by a newer Paydata (this one reads up to format ${readable}), and are left as they are. Close every Paydata tab, and open it again online to update.`;
}

export function otherRelease(own: string, hosts: string): string {
  return `This tab has Paydata ${own}, and another has ${hosts}, so nothing was done. Reload every Paydata tab and window.`;
}

export function whyUnsaved({ name, message }: Error): string {
  return name === 'QuotaExceededError'
    ? 'The disk is full, or the browser gives Paydata no more room, so nothing has changed. Free some space or delete an old table, and try again.'
    : `That could not be saved (${message || name}), so nothing has changed. Reload this page and try again.`;
}

export function whyUnusable({ name, message }: Error): string {
  if (name === 'SecurityError' || name === 'InvalidStateError') return NO_STORAGE;
  return `The browser cannot open your tables (${message || name}). Check that the disk has room, and restart the browser.`;
}
