import { listed } from '../model/words.js';
import type { View } from './view.js';

/** The names of all whom the round cannot end without. It does not wait for one who has a standing order. */
export function awaitedNames({ awaiting, heist }: View): string[] {
  const choosing = awaiting ? [awaiting.name, ...(awaiting.others ?? [])] : [];
  const needed = choosing.filter(
    (name) =>
      !heist?.standingBy?.includes(name) &&
      !heist?.crew.some((member) => member.name === name && member.status === 'busy'),
  );
  return needed.length > 0 ? needed : choosing;
}

/** The name under which this seat may choose now. The GM can act for a player, but that move is not the GM's own. */
function ownName({ seat, awaiting, hackers, heist }: View): string | undefined {
  const isPlayer = [...hackers, ...(heist?.crew ?? [])].some(({ name }) => name === awaiting?.name);
  return awaiting?.you && (seat !== 'gm' || !isPlayer) ? awaiting.name : undefined;
}

/** The run cannot go on without this seat. */
export function isOwnMove(view: View): boolean {
  const own = ownName(view);
  return own !== undefined && awaitedNames(view).includes(own);
}

/** Such as `you and Rook`. Of more than `most`, all but the first are only counted. */
export function awaitedText(view: View, most = Infinity): string {
  const names = awaitedNames(view);
  const own = ownName(view);
  const called = names.map((name) => (name === own ? 'you' : name));
  return called.length > most ? `${called[0]} and ${called.length - 1} others` : listed(called);
}
