import { isPlainObject } from 'es-toolkit';
import { LIMITS } from '../model/limits.js';
import type { Draft } from '../model/scenario.js';
import { otherFormat } from './checked-file.js';
import { isPlainText } from './import/stat-block/plain-text.js';
import { tidied } from './yaml/document.js';
import { YamlFile } from './yaml/yaml-file.js';

// Tells a file with errors, which the editor can mend, from one that is refused.

/** A key at the start of a line, or else one of JSON's that stands only at the top of a file. */
const TOP_KEY = /^(\w+):(.*)|"(format|ruleset|title)" *:([^,\n]*)/gm;

/** A file's keys and values. Those of broken YAML are a guess, which is enough to tell its kind, title and game. */
export function outlineOf({ data }: { readonly data: unknown }, text: string): Draft {
  if (isPlainObject(data)) return data;
  const pairs = [...tidied(text).matchAll(TOP_KEY)].map(([, key, value, jsonKey, jsonValue]) => [
    key ?? jsonKey,
    (value ?? jsonValue ?? '').replace(/ #.*|"/g, '').trim() || null,
  ]);
  return Object.fromEntries(pairs.toReversed());
}

/** Whether it passes a limit, is for a newer release, or is an export. */
export function isRefused(file: YamlFile, text: string): boolean {
  return file.isOverLimit || otherFormat(outlineOf(file, text)) !== undefined;
}

/** Whether it seems meant for Paydata, and can be kept in the library until it is mended. */
export function isMendable(text: string): boolean {
  if (new TextEncoder().encode(text).length > LIMITS.scenarioBytes || text.includes('\0')) return false;
  return text.trim() !== '' && !isPlainText(text) && !isRefused(new YamlFile(text), text);
}
