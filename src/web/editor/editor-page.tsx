import './editor.css';
import { Download, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { InputError } from '../../dice/input-error.js';
import type { Hacker, Scenario } from '../../model/scenario.js';
import type { CatalogText } from '../../prep/catalog-file.js';
import { writtenText } from '../../prep/editing/written.js';
import { type FileKind, kindOf, titleKeyOf } from '../../prep/file-kind.js';
import { YamlFile } from '../../prep/yaml/yaml-file.js';
import type { LibraryFile } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { lobbyLink, useTicket } from '../links.js';
import { ManualButton, WithManual } from '../manual/with-manual.js';
import { PrintButton } from '../paper/print-button.js';
import { HackerForm } from '../sheet/hacker-form.js';
import { download } from '../ui/files.js';
import { IconButton } from '../ui/icon-button.js';
import { Notice, Opening } from '../ui/notice.js';
import { hued, ThemeButton } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { CatalogForm } from './catalog-form.js';
import { EditorContext } from './editor-context.js';
import type { OpenFile } from './open-file.js';
import { PlayButtons } from './play-buttons.js';
import { BackWhenSaved, SaveTrouble, saveStatus } from './saving.js';
import { ScenarioEditor } from './scenario-editor.js';
import { useEditorState } from './use-editor-state.js';
import { useLibraryFile } from './use-library-file.js';

interface EditorProps {
  readonly id: string;
}

export function EditorPage({ id }: EditorProps): ReactNode {
  const gm = useGm();
  const { secret } = useTicket();
  const { value, failure, reload } = useLoaded(async () => {
    const [opened, catalogs] = await Promise.all([gm.readFile(id), gm.catalogs()]);
    const kind = kindOf(new YamlFile(opened.text).data);
    if (kind === 'site') throw new InputError('A site is edited as text. Download it, change it, and import it again.');
    return { opened, catalogs, kind };
  });
  if (value) return <Editor id={id} {...value} />;
  if (!failure) return <Opening />;
  return (
    <Notice title="This file cannot open" lobby={lobbyLink(secret)} onRetry={reload}>
      {failure}
    </Notice>
  );
}

function Editor({
  id,
  opened,
  catalogs,
  kind,
}: EditorProps & {
  opened: LibraryFile;
  catalogs: readonly CatalogText[];
  kind: Exclude<FileKind, 'site'>;
}): ReactNode {
  const { secret } = useTicket();
  const [open, state] = useLibraryFile(id, opened);
  const { past, file, future } = state.history;
  const isNetwork = kind === 'scenario';
  const editor = useEditorState({ file, change: open.change, setTyping: open.setTyping, catalogs }, kind);
  const playable =
    isNetwork && editor.problems.every(({ severity }) => severity !== 'error')
      ? (editor.filled as Scenario)
      : undefined;
  const title = writtenText(file.data, titleKeyOf(kind)) ?? 'Untitled';
  useUndoKeys(open);

  return (
    <EditorContext value={editor}>
      <WithManual game={editor.rules.id}>
        <div className="editor hued" style={hued(editor.rules.hue)}>
          <header>
            <BackWhenSaved open={open} href={lobbyLink(secret)} />
            <div>
              <h1>{title}</h1>
              <p className="muted small">
                <span className="accent">{editor.rules.name}</span> · <span role="status">{saveStatus(state)}</span>
              </p>
            </div>
            <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} repeats onClick={open.undo} />
            <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} repeats onClick={open.redo} />
            <ManualButton iconOnly />
            <ThemeButton />
            <IconButton icon={Download} label="Download" onClick={() => download(title, file.text)} />
            {kind !== 'catalog' && (
              <PrintButton
                load={
                  isNetwork
                    ? playable && (() => ({ scenario: playable }))
                    : () => ({ ruleset: editor.rules.id, sheet: editor.filled as Hacker })
                }
              />
            )}
            {isNetwork && <PlayButtons text={file.text} scenario={playable} />}
            <SaveTrouble open={open} state={state} />
          </header>
          {isNetwork && <ScenarioEditor scenario={playable} />}
          {kind === 'catalog' && <CatalogForm />}
          {kind === 'hacker' && (
            <main className="lone-form">
              <h2 className="unseen">Character sheet</h2>
              <HackerForm />
            </main>
          )}
        </div>
      </WithManual>
    </EditorContext>
  );
}

function useUndoKeys({ undo, redo }: OpenFile): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches('textarea, input[type=text], input[type=search]');
      const key = event.key.toLowerCase();
      if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo, redo]);
}
