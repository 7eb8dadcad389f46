import './editor.css';
import { ArrowLeft, Download, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { RuleSet } from '../../engine/rule-set.js';
import type { Scenario } from '../../engine/scenario.js';
import { checkHeader } from '../../prep/checked-file.js';
import { withShorthandKept } from '../../prep/form-edits.js';
import { checkHacker, isScenario } from '../../prep/hacker-file.js';
import { editedInStep } from '../../prep/network-edits.js';
import { checkScenario } from '../../prep/scenario-file.js';
import { hackerShape, scenarioShape } from '../../prep/shapes.js';
import { writtenText, writtenThings } from '../../prep/written.js';
import type { LibraryFile } from '../../table/protocol.js';
import { fetchFile } from '../api.js';
import { lobbyLink } from '../links.js';
import { download } from '../ui/files.js';
import { IconButton } from '../ui/icon-button.js';
import { Notice } from '../ui/notice.js';
import { hued } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { type Subject, SubjectContext } from './form-context.js';
import { PlayButtons } from './play-buttons.js';
import { ScenarioEditor } from './scenario-editor.js';
import { RecordFields } from './schema-form.js';
import { type Editing, useLibraryFile } from './use-library-file.js';

interface EditorProps {
  readonly secret: string;
  readonly id: string;
}

export function EditorPage({ secret, id }: EditorProps): ReactNode {
  const { value, failure } = useLoaded(() => fetchFile(secret, id));
  if (value) return <Editor secret={secret} id={id} opened={value} />;
  return failure ? <Notice title="This file cannot open">{failure}</Notice> : <Notice title="Opening…" />;
}

function Editor({ secret, id, opened }: EditorProps & { opened: LibraryFile }): ReactNode {
  const editing = useLibraryFile(secret, id, opened);
  const { file, undo, redo } = editing;
  const [isNetwork] = useState(() => isScenario(file.data));
  const subject = useSubjectOf(editing, isNetwork);
  const playable =
    isNetwork && subject.problems.every(({ severity }) => severity !== 'error')
      ? (subject.filled as Scenario)
      : undefined;
  const title = writtenText(file.data, isNetwork ? 'title' : 'name') ?? 'Untitled';
  useUndoKeys(editing);

  return (
    <SubjectContext value={subject}>
      <div className="editor hued" style={hued(subject.rules.hue)}>
        <header>
          <a className="button quiet square" href={lobbyLink(secret)} aria-label="Back to the lobby">
            <ArrowLeft className="icon" />
          </a>
          <div>
            <h1>{title}</h1>
            <p className="muted small">
              <span className="accent">{subject.rules.name}</span> ·{' '}
              <span role="status">
                {editing.isSaved ? 'Saved' : editing.failure || editing.conflict ? 'Not saved' : 'Saving…'}
              </span>
            </p>
          </div>
          <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={() => undo?.()} />
          <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={() => redo?.()} />
          <IconButton icon={Download} label="Download" onClick={() => download(title, file.text)} />
          {isNetwork && <PlayButtons secret={secret} text={file.text} scenario={playable} />}
          <SaveTrouble editing={editing} />
        </header>
        {isNetwork ? (
          <ScenarioEditor secret={secret} scenario={playable} />
        ) : (
          <main className="lone-form">
            <h2 className="unseen">Character sheet</h2>
            <RecordFields shape={subject.shape} path={[]} />
          </main>
        )}
      </div>
    </SubjectContext>
  );
}

function useSubjectOf({ file: { data }, change }: Editing, isNetwork: boolean): Subject {
  // The library takes no file that lacks a rule set, and no form changes it.
  const rules = checkHeader(data).value as RuleSet;
  const shape = useMemo(() => (isNetwork ? scenarioShape(rules) : hackerShape(rules)), [rules, isNetwork]);
  const { value, problems, things } = useMemo(() => {
    if (isNetwork) return { ...checkScenario(data), things: writtenThings(data) };
    const hacker = checkHacker(data);
    return { ...hacker, value: hacker.value?.sheet, things: [] };
  }, [data, isNetwork]);
  const [lastRead, setLastRead] = useState(value);
  if (value && value !== lastRead) setLastRead(value);
  const filled = value ?? lastRead;
  return useMemo(
    () => ({
      rules,
      shape,
      data,
      filled,
      things,
      problems,
      edit: (edits) => change((file) => editedInStep(file, shape, withShorthandKept(file.data, shape, edits))),
    }),
    [rules, shape, data, filled, things, problems, change],
  );
}

function useUndoKeys({ undo, redo }: Editing): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=text]');
      const key = event.key.toLowerCase();
      if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo, redo]);
}

function SaveTrouble({ editing: { conflict, failure } }: { editing: Editing }): ReactNode {
  if (!conflict && !failure) return null;
  return (
    <div className="trouble row" role="alert">
      {conflict ? (
        <>
          This was changed in another tab, so your latest edits here are not saved.
          <button type="button" className="button" onClick={conflict.takeTheirs}>
            Take the other version
          </button>
          <button type="button" className="button" onClick={conflict.keepMine}>
            Keep this one
          </button>
        </>
      ) : (
        `${failure} Your edits are kept in this tab, and saving is tried again.`
      )}
    </div>
  );
}
