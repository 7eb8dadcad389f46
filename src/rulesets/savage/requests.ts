import type { Lazy, RollRequest } from '../../model/referee.js';
import { evaluated } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';

/** For a hacker's own roll, which only they watch. */
export function ownRequest({ id, name }: Named, label: string, help: string): RollRequest {
  return { actor: id, label: `${name} · ${label}`, help, witnesses: [id] };
}

/** For a roll that follows from another, such as its damage. */
export function followUp(first: Lazy<RollRequest>, what: 'reroll' | 'damage'): Lazy<RollRequest> {
  return () => {
    const request = evaluated(first);
    return { ...request, label: `${request.label}, ${what}` };
  };
}
