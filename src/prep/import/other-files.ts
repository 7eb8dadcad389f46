import type { Unreadable } from '../../kit/importing.js';
import type { RuleSets } from '../../kit/rule-sets.js';

// Files that people pick by mistake, known by how they start.

const TYPE_IT = 'type the hacker into the form instead';

const kindsFor = (ruleSets: RuleSets): readonly Unreadable[] => [
  [/^%PDF/, `a PDF, which Paydata cannot read; export JSON from the tool that made it, or ${TYPE_IT}`],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or an office document; unpack it, or export the character as JSON'],
  [/^(\uFFFDPNG|\uFFFD{4}\0|GIF8[79]a|RIFF.{1,4}WEBP)/s, `a picture; ${TYPE_IT}`],
  [/^\s*<(!doctype html|html)/i, 'a web page; download the file itself, and not the page that shows it'],
  ...ruleSets.flatMap(({ preparation }) => preparation.unreadable ?? []),
];

/** What the file is and what to do instead, to follow "this is". */
export function otherKindOf(ruleSets: RuleSets, text: string): string | undefined {
  const start = text.slice(0, 1000);
  return kindsFor(ruleSets).find(([pattern]) => pattern.test(start))?.[1];
}
