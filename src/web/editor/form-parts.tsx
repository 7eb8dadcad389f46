import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import { shownAt } from '../../prep/editing/form-edits.js';
import { startsWith, writtenKeys } from '../../prep/editing/written.js';
import { IconButton } from '../ui/icon-button.js';
import { useEditor } from './editor-context.js';
import { ProblemsAt, problemsAt } from './problems.js';
import { markOf, useSeeking } from './seeking.js';

interface HeadingProps {
  readonly shape: Shape;
  readonly onAdd?: () => void;
  /** A control in place of the plain button that adds. */
  readonly children?: ReactNode;
}

export function Heading({ shape: { title, description }, onAdd, children }: HeadingProps): ReactNode {
  return (
    <div className="list-top">
      <div>
        <h3>{title}</h3>
        <p className="muted help">{description}</p>
      </div>
      {onAdd && <IconButton icon={Plus} label={`Add to ${title}`} onClick={onAdd} />}
      {children}
    </div>
  );
}

export function hasRoom({ maxItems = Number.POSITIVE_INFINITY }: Shape, entries: readonly unknown[]): boolean {
  return entries.length < maxItems;
}

interface FoldProps {
  readonly path: Path;
  readonly summary: string;
  /** A few more words, for telling entries apart without opening them. */
  readonly detail?: string;
  readonly startsOpen?: boolean;
  readonly onRemove?: () => void;
  readonly children: ReactNode;
}

/** Opens by itself on a problem. Its fields are drawn only while it is open, which keeps long lists quick. */
export function Fold({ path, summary, detail, startsOpen = false, onRemove, children }: FoldProps): ReactNode {
  const isTroubled = problemsAt(useEditor(), path).length > 0;
  const { sought } = useSeeking();
  const [open, setOpen] = useState(startsOpen || isTroubled);
  if (!open && sought && startsWith(sought, path)) setOpen(true);
  return (
    <div className="form-fold" {...markOf(path)}>
      <details
        open={open}
        onToggle={({ currentTarget, target }) => target === currentTarget && setOpen(currentTarget.open)}
      >
        <summary>
          <span className={isTroubled ? 'bad' : undefined}>{summary}</span>
          {detail && !open && <span className="muted detail"> {detail}</span>}
        </summary>
        {open && children}
      </details>
      {onRemove && <IconButton icon={Trash2} label={`Remove ${summary}`} onClick={onRemove} />}
    </div>
  );
}

/** The keys of the record at `path` that its form has no field for, each with its problem and a way to be rid of it. */
export function StrayKeys({ path, isShown }: { path: Path; isShown(key: string): boolean }): ReactNode {
  const { data, shape, edit } = useEditor();
  return writtenKeys(shownAt(data, shape, path))
    .filter((key) => !isShown(key))
    .map((key) => (
      <div key={key} className="row" {...markOf([...path, key])}>
        <ProblemsAt path={[...path, key]} />
        <IconButton icon={Trash2} label={`Remove ${key}`} onClick={() => edit([{ path: [...path, key] }])} />
      </div>
    ));
}
