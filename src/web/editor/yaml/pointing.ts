import { useMemo, useState } from 'react';
import type { Path } from '../../../model/problems.js';
import type { FileKind } from '../../../prep/file-kind.js';
import type { Place } from '../../../prep/yaml/yaml-file.js';

/** How the rest of the editor points into the YAML. */
export interface Pointing {
  /** Marks the lines of what is selected. */
  outline(path?: Path): void;
  scrollTo(path: Path): void;
  /** Puts the cursor there, and leaves the focus where it is. */
  reveal(place: Place): void;
  /** Opens the YAML, to type there. */
  goTo(place: Place): void;
}

export interface Target extends Place {
  readonly takesFocus?: boolean;
}

export interface YamlView {
  readonly isShown: boolean;
  readonly outlined?: Path;
  readonly sought?: Path;
  readonly target?: Target;
  readonly pointing: Pointing;
  setShown(isShown: boolean): void;
  /** The browser remembers this choice. */
  toggle(): void;
}

const KEY = 'paydata-yaml';

/** In a narrower window, a third column leaves little of the map. */
const ROOMY = '(width >= 80rem)';

/** A hacker's form is the first that a newcomer meets, so it stands alone unless there is something to mend. */
function startsShown(kind: FileKind, firstError?: Place): boolean {
  const usual = kind === 'hacker' && !firstError ? 'hidden' : 'shown';
  return matchMedia(ROOMY).matches && (localStorage.getItem(KEY) ?? usual) === 'shown';
}

/** The cursor starts at the first error. */
export function useYamlView(kind: FileKind, firstError?: Place): YamlView {
  const [isShown, setShown] = useState(() => startsShown(kind, firstError));
  const [outlined, outline] = useState<Path>();
  const [sought, scrollTo] = useState<Path>();
  const [target, setTarget] = useState<Target | undefined>(firstError);
  const pointing = useMemo(
    (): Pointing => ({
      outline,
      scrollTo,
      reveal: (place) => setTarget({ ...place }),
      goTo(place) {
        setShown(true);
        setTarget({ ...place, takesFocus: true });
      },
    }),
    [],
  );
  const toggle = (): void => {
    localStorage.setItem(KEY, isShown ? 'hidden' : 'shown');
    setShown(!isShown);
  };
  return { isShown, outlined, sought, target, pointing, setShown, toggle };
}
