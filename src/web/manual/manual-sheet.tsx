import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/icon-button.js';
import { Sheet } from '../ui/sheet.js';
import { titleOf } from './contents.js';
import type { Place } from './parts.js';
import { Reader } from './reader.js';

/** The manual over another screen. It keeps a history of its own, since the address is that screen's. */
export function ManualSheet({ start, onClose }: { start: Place; onClose: () => void }): ReactNode {
  const [followed, setFollowed] = useState<readonly Place[]>([]);
  const place = followed.at(-1) ?? start;
  const back = (): void => setFollowed(followed.slice(0, -1));
  return (
    <Sheet
      title={titleOf(place)}
      aside={followed.length > 0 && <IconButton icon={ArrowLeft} label="Back" onClick={back} />}
      onClose={onClose}
    >
      <Reader place={place} onGo={(next) => setFollowed([...followed, next])} />
    </Sheet>
  );
}
