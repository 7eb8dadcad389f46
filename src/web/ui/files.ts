import { useEffect, useEffectEvent } from 'react';
import { slug } from '../../model/words.js';

export function download(title: string, text: string, extension = 'yaml'): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: `${slug(title) || 'untitled'}.${extension}` }).click();
  URL.revokeObjectURL(href);
}

export async function textOf(file: File, requireSize: (bytes: number, fileName: string) => void): Promise<string> {
  requireSize(file.size, file.name);
  return file.text();
}

/** Takes the files that are dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
}
