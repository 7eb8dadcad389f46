import { InputError } from '../../../dice/input-error.js';

/** A key that each of Paydata's own files has, and no stat block. */
const OWN_KEY = /(?:^|[\s{,"'])(?:ruleset|format|title|nodes|catalog|site|vaults)["']? ?:/;

/** For text that is no other tool's file. */
export function isPlainText(text: string): boolean {
  return text.trim() !== '' && !text.includes('\0') && !OWN_KEY.test(text);
}

/** Only its game says what a stat block's words mean. */
export function refusePlainText(text: string, fileName: string): void {
  if (!isPlainText(text)) return;
  const how = 'run "paydata import FILE --ruleset GAME", or press New hacker and then Paste a stat block';
  throw new InputError(`${fileName}: this is plain text; to read it as a stat block, name its game: ${how}`);
}
