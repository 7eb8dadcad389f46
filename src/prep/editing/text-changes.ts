import { minBy } from 'es-toolkit';

/** Its ends are offsets in the text as it was before any change. */
export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Small changes, in order, that make one text of another. A cursor between them keeps its place among the words. */
export function changesBetween(before: string, after: string): TextChange[] {
  const wordsOf = (text: string): string[] => text.match(/\w+|\W/gu) ?? [];
  return changesAmong(wordsOf(before), wordsOf(after), 0);
}

function changesAmong(before: readonly string[], after: readonly string[], offset: number): TextChange[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, fresh] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const from = offset + lengthOf(before.slice(0, head));
  if (old.length + fresh.length === 0) return [];
  const landmark = landmarkIn(old, fresh);
  if (!landmark) return [{ from, to: from + lengthOf(old), insert: fresh.join('') }];
  const [inOld, inFresh] = landmark;
  return [
    ...changesAmong(old.slice(0, inOld), fresh.slice(0, inFresh), from),
    ...changesAmong(old.slice(inOld), fresh.slice(inFresh), from + lengthOf(old.slice(0, inOld))),
  ];
}

/** Where each has a word that both have just once. The one nearest the middle halves the work. */
function landmarkIn(old: readonly string[], fresh: readonly string[]): [number, number] | undefined {
  const inFresh = loneWords(fresh);
  const shared = [...loneWords(old)].flatMap(([word, place]): [number, number][] => {
    const other = inFresh.get(word);
    return other === undefined ? [] : [[place, other]];
  });
  return minBy(shared, ([place, other]) => Math.abs(place - old.length / 2) + Math.abs(other - fresh.length / 2));
}

function loneWords(words: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [place, word] of words.entries()) places.set(word, places.has(word) ? -1 : place);
  return new Map([...places].filter(([, place]) => place >= 0));
}

function lengthOf(words: readonly string[]): number {
  return words.reduce((sum, { length }) => sum + length, 0);
}
