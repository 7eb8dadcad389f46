import { Composer, type CST, type Document, isNode, Lexer, LineCounter, Parser, YAMLParseError } from 'yaml';
import { LIMITS } from '../../model/limits.js';
import { TOO_DEEP } from '../nesting.js';

/** What stops a file from being read at all. */
export class YamlFault extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

/** A file that passes a limit is refused, where any other fault can be mended in the editor. */
export class LimitFault extends YamlFault {}

const OPTIONS = {
  // Every scalar stays text, so that a name such as `007` or `no` is never taken for something else.
  schema: 'failsafe',
  customTags: ['null' as const],
  resolveKnownTags: false,
  merge: true,
  // The library compares each key with every other. `readData` finds the repeated ones instead.
  uniqueKeys: false,
};

/** Besides the open collections, the parser's stack holds the document and a scalar. */
const TALLEST_STACK = LIMITS.nesting + 2;

/** One slip sets off several, so this is more than are listed. */
const MOST_COMPLAINTS = 10 * LIMITS.problems;

/** The first document of tidied text. Throws a `YamlFault` as soon as the text nests past the limit. */
export function documentOf(text: string, lines = new LineCounter()): Document {
  const [first, second] = composer().compose(tokensOf(text, lines), true, text.length);
  // The composer was told to give a document even for no text.
  const document = first as Document;
  if (second) document.errors.push(new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', ''));
  return document;
}

/** Each complaint is an `Error` with its stack, and a file can earn one for every character. No option limits them. */
function composer(): Composer {
  const made = new Composer(OPTIONS);
  const complain = Reflect.get(made, 'onError');
  let complaints = 0;
  Reflect.set(made, 'onError', (...complaint: unknown[]) => {
    if (++complaints <= MOST_COMPLAINTS) complain(...complaint);
  });
  return made;
}

/** The parser is fed by hand to watch its depth, since the composer recurses and can take the process down. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let strays = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error' && ++strays > MOST_COMPLAINTS) return;
      yield token;
    }
    if (parser.stack.length > TALLEST_STACK) throw new LimitFault(parser.stack.at(-1)?.offset ?? 0, TOO_DEEP);
  }
  yield* parser.end();
}

/** Undoes what editors, web pages and chats do to text, and moves nothing to another line. */
export function tidied(text: string): string {
  const plain = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
  return plain.trimStart().startsWith('```') ? plain.replace(/^```\w* *$/gm, '') : plain;
}

export function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
