import './editor.css';
import { Code, Download, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Hacker } from '../../model/scenario.js';
import type { CatalogText } from '../../prep/catalog-file.js';
import { writtenText } from '../../prep/editing/written.js';
import { titleKeyOf } from '../../prep/file-kind.js';
import { gameOf } from '../../prep/library-card.js';
import { outlineOf } from '../../prep/mending.js';
import type { LibraryFile } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { ConvertButton } from '../conversion/convert-button.js';
import { lobbyLink, useTicket } from '../links.js';
import { ManualButton, WithManual } from '../manual/with-manual.js';
import { PrintButton } from '../paper/print-button.js';
import { download } from '../ui/files.js';
import { IconButton } from '../ui/icon-button.js';
import { Notice, Opening } from '../ui/notice.js';
import { hued, ThemeButton } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { playableOf } from './forms.js';
import type { OpenFile } from './open-file.js';
import { PlayButtons } from './play-buttons.js';
import { useReading } from './reading.js';
import { BackWhenSaved, SaveTrouble, saveStatus } from './saving.js';
import { CastContext, fetchPicked, type Picked, useCastFile } from './use-cast.js';
import { useLibraryFile } from './use-library-file.js';
import { Workbench } from './workbench.js';
import { useYamlView } from './yaml/pointing.js';

interface EditorProps {
  readonly id: string;
}

export function EditorPage({ id }: EditorProps): ReactNode {
  const gm = useGm();
  const { secret } = useTicket();
  const { value, failure, reload } = useLoaded(async () => {
    const [opened, catalogs, picked] = await Promise.all([gm.readFile(id), gm.catalogs(), fetchPicked(gm, id)]);
    return { opened, catalogs, picked };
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
  picked,
}: EditorProps & { opened: LibraryFile; catalogs: readonly CatalogText[]; picked: Picked }): ReactNode {
  const { secret } = useTicket();
  const [open, state] = useLibraryFile(id, opened);
  const { past, file, future } = state.history;
  const reading = useReading(file, catalogs);
  const { kind, forms, isAhead } = reading;
  const yaml = useYamlView(
    kind,
    reading.findings.find(({ severity }) => severity === 'error'),
  );
  const game = gameOf(kind, forms?.rules ?? reading.rules);
  const written = forms && !isAhead ? playableOf(forms) : undefined;
  const cast = useCastFile({ id, state, picked, catalogs, written });
  const playable = cast.scenario;
  const sheet = kind === 'hacker' && !isAhead ? (forms?.value as Hacker | undefined) : undefined;
  const title = useMemo(() => writtenText(outlineOf(file, file.text), titleKeyOf(kind)) ?? 'Untitled', [file, kind]);
  useUndoKeys(open);

  return (
    <WithManual game={game.id}>
      <div className="editor hued" style={hued(game.hue)}>
        <header>
          <BackWhenSaved open={open} href={lobbyLink(secret)} />
          <div>
            <h1>{title}</h1>
            <p className="muted small">
              <span className="accent">{game.name}</span> · <span role="status">{saveStatus(state)}</span>
            </p>
          </div>
          {kind !== 'site' && (
            <button
              type="button"
              className="button quiet yaml-switch"
              aria-pressed={yaml.isShown}
              onClick={yaml.toggle}
            >
              <Code className="icon" /> YAML
            </button>
          )}
          <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} repeats onClick={open.undo} />
          <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} repeats onClick={open.redo} />
          <ManualButton iconOnly />
          <ThemeButton />
          <IconButton icon={Download} label="Download" onClick={() => download(title, cast.text)} />
          {kind === 'hacker' && <PrintButton load={sheet && (() => ({ ruleset: game.id, sheet }))} />}
          {kind === 'scenario' && (
            <>
              <PrintButton load={playable && (() => ({ scenario: playable }))} />
              <ConvertButton scenario={playable} />
              <PlayButtons text={cast.text} scenario={playable} warnings={cast.warnings} />
            </>
          )}
          <SaveTrouble open={open} state={state} />
          {cast.trouble && (
            <p className="trouble" role="alert">
              {cast.trouble}
            </p>
          )}
        </header>
        <CastContext value={cast}>
          <Workbench {...{ open, file, reading, catalogs, yaml }} />
        </CastContext>
      </div>
    </WithManual>
  );
}

function useUndoKeys({ undo, redo }: OpenFile): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches('textarea, input[type=text], input[type=search]');
      const key = event.key.toLowerCase();
      // The YAML has its own keys for these.
      if (isTyping || event.defaultPrevented || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo, redo]);
}
