import { isPlainObject } from 'es-toolkit';

export type FileKind = 'scenario' | 'catalog' | 'hacker';

/** By its keys alone, since a file may be half done. */
export function kindOf(data: unknown): FileKind {
  if (!isPlainObject(data)) return 'hacker';
  if ('nodes' in data || 'title' in data) return 'scenario';
  return 'catalog' in data ? 'catalog' : 'hacker';
}

/** The key that names a file of this kind. */
export function titleKeyOf(kind: FileKind): string {
  return kind === 'scenario' ? 'title' : 'name';
}
