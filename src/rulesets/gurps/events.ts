import { bad, events } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';

export const EVENTS = events({
  sysopAdded: ({ name, sysop }: Named & { sysop?: { name: string } }) => bad(`${sysop?.name} is the sysop of ${name}.`),
});
