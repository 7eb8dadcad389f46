import { memoize } from 'es-toolkit';
import type { Viewer } from '../kit/display.js';

/** Builds a part once for all the seats that know the same, as a lone hacker, their crew and the shared screen do. */
export function perViewer<Part>(build: (viewer: Viewer) => Part): (viewer: Viewer) => Part {
  return memoize(build, { getCacheKey: (viewer) => (viewer === 'gm' ? viewer : `hackers ${viewer.join(' ')}`) });
}
