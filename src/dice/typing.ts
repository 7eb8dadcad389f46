import { checkFaces, type Die, splitFaces } from './die.js';
import { InputError } from './input-error.js';

/** Why these dice cannot show these faces, if they cannot. */
export function faultIn(dice: readonly Die[], faces: readonly string[]): string | undefined {
  try {
    checkFaces(dice, faces);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown.message;
    throw thrown;
  }
}

/** What is wrong with a half-typed line of faces, if no more typing can mend it. */
export function faultSoFar(dice: readonly Die[], text: string): string | undefined {
  const faces = splitFaces(text);
  const faultOf = (typed: readonly string[]): string | undefined => faultIn(dice.slice(0, typed.length), typed);
  const [die, last] = [dice[faces.length - 1], faces.at(-1)];
  if (!die || !last) return faultOf(faces);
  const earlier = faces.slice(0, -1);
  const mayMend = completions(die, last).some((face) => !faultOf([...earlier, face]));
  return mayMend ? undefined : (faultOf(earlier) ?? faultOf(faces));
}

/** Faces that `typed` may be the start of. */
function completions(die: Die, typed: string): readonly string[] {
  if (die.kind === 'numbered') return [`${typed}1`, `${typed}+1`];
  const start = typed.toLowerCase();
  if (die.kind === 'card') return die.deck.filter((card) => card.toLowerCase().startsWith(start));
  // The letters of a face may come in any order.
  return [...die.faces, 'blank'].filter(
    (face) => face.startsWith(start) || (start.length === 1 && face.includes(start)),
  );
}
