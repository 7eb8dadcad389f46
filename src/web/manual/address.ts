import type { Place } from './parts.js';

const MANUAL = '#/manual';

export function manualLink({ page, section, passage }: Place = {}): string {
  return [MANUAL, page, section, passage].filter(Boolean).join('/');
}

/** Nothing, for a link that leads out of the manual. */
export function placeAt(link: string): Place | undefined {
  if (!link.startsWith(MANUAL)) return undefined;
  const [, page, section, passage] = link.slice(MANUAL.length).split('/');
  return { page: page || undefined, section, passage };
}
