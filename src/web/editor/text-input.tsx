import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useEditor } from './editor-context.js';
import { PAUSE_MS } from './open-file.js';

interface TextInputProps {
  readonly attributes: object;
  readonly written: string;
  readonly isLong?: boolean;
  /** Whether this text takes effect only on Enter or on leaving the field, and not at a pause. */
  readonly waits?: (text: string) => boolean;
  onCommit(text: string, visit: symbol): void;
}

/** Takes effect at each pause in typing. Until then the text is held here, since a large file is slow to edit. */
export function TextInput({ attributes, written, isLong, waits, onCommit }: TextInputProps): ReactNode {
  const { setTyping } = useEditor();
  const [typed, setTyped] = useState<string>();
  const held = useRef<{ readonly commit: () => void; readonly timer?: ReturnType<typeof setTimeout> }>(undefined);
  const visit = useRef(Symbol());
  const latestOnCommit = useRef(onCommit);
  useEffect(() => {
    latestOnCommit.current = onCommit;
  });

  const type = (text: string): void => {
    const commit = (): void => {
      clearTimeout(held.current?.timer);
      held.current = undefined;
      setTyped(undefined);
      latestOnCommit.current(text, visit.current);
    };
    const isWaiting = waits?.(text) ?? false;
    clearTimeout(held.current?.timer);
    held.current = { commit, timer: isWaiting ? undefined : setTimeout(release, PAUSE_MS) };
    setTyped(text);
    setTyping?.({ waits: isWaiting, commit });
  };
  const release = (): void => {
    if (!held.current) return;
    setTyping?.(undefined);
    held.current.commit();
  };
  const finish = (): void => {
    release();
    visit.current = Symbol();
  };

  const onKeyDown = ({ key }: KeyboardEvent): void => void (key === 'Enter' && finish());
  const shared = {
    ...attributes,
    value: typed ?? written,
    onBlur: finish,
    onChange: ({ target }: { target: { value: string } }) => type(target.value),
  };
  return isLong ? (
    <textarea {...shared} rows={3} />
  ) : (
    <input {...shared} type="text" autoComplete="off" onKeyDown={onKeyDown} />
  );
}
