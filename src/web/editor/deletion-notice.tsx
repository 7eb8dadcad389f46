import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listed } from '../../model/words.js';
import { type Deletion, deletionBetween } from '../../prep/editing/reference-edits.js';
import { IconButton } from '../ui/icon-button.js';
import { useEditor } from './editor-context.js';

const MOST_NAMED = 6;

/** Says what named the thing that has just been deleted, until the next edit. */
export function DeletionNotice(): ReactNode {
  const { data, shape } = useEditor();
  const [{ seen, deletion }, setLast] = useState<{ seen: unknown; deletion?: Deletion }>({ seen: data });
  if (seen !== data) setLast({ seen: data, deletion: deletionBetween(seen, data, shape) });
  return (
    <div className="deletion small" aria-live="polite">
      {deletion && (
        <>
          <p>{textOf(deletion)}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => setLast({ seen })} />
        </>
      )}
    </div>
  );
}

function textOf({ name, namedBy }: Deletion): string {
  const more = namedBy.length - MOST_NAMED;
  const named = more > 1 ? [...namedBy.slice(0, MOST_NAMED), `${more} others`] : namedBy;
  return `"${name}" is deleted. It, or something in it, was named by ${listed(named)}. Undo brings it back.`;
}
