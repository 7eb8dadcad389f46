import { listed } from '../model/words.js';
import type { View } from './view.js';

/** The names of all whom the round cannot end without. It does not wait for one who has a standing order. */
function awaitedNames({ awaiting, heist }: View): string[] {
  const choosing = awaiting ? [awaiting.name, ...(awaiting.others ?? [])] : [];
  const needed = choosing.filter(
    (name) =>
      !heist?.standingBy?.includes(name) &&
      !heist?.crew.some((member) => member.name === name && member.status === 'busy'),
  );
  return needed.length > 0 ? needed : choosing;
}

/** Such as `you and Rook`. Of more than `most`, all but the first are only counted. */
export function awaitedText(view: View, most = Infinity): string {
  const { seat, awaiting, hackers, heist } = view;
  const names = awaitedNames(view);
  const isPlayer = [...hackers, ...(heist?.crew ?? [])].some(({ name }) => name === awaiting?.name);
  const own = awaiting?.you && (seat !== 'gm' || !isPlayer) ? awaiting.name : undefined;
  const called = names.map((name) => (name === own ? 'you' : name));
  return called.length > most ? `${called[0]} and ${called.length - 1} others` : listed(called);
}
