import { useMemo, useState } from 'react';
import type { Path } from '../../../model/problems.js';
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

/** The cursor starts at `start`. */
export function useYamlView(start?: Place): YamlView {
  const [isShown, setShown] = useState(() => matchMedia(ROOMY).matches && localStorage.getItem(KEY) !== 'hidden');
  const [outlined, outline] = useState<Path>();
  const [sought, scrollTo] = useState<Path>();
  const [target, setTarget] = useState<Target | undefined>(start);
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
