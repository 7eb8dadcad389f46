import { LIMITS } from '../../engine/limits.js';
import { slug } from '../../engine/words.js';

export function download(title: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: `${slug(title) || 'untitled'}.yaml` }).click();
  URL.revokeObjectURL(href);
}

export async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.scenarioBytes) {
    throw new Error(`${file.name} is over the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario.`);
  }
  return file.text();
}
