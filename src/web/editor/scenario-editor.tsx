import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';
import { titled } from '../../model/words.js';
import type { PlacedProblem } from '../../prep/checked-file.js';
import { addingHacker } from '../../prep/editing/network-edits.js';
import { HEIST_LISTS, startsWith, type Thing, writtenWord } from '../../prep/editing/written.js';
import { useImport } from '../sheet/use-import.js';
import { useDroppedFiles } from '../ui/files.js';
import { DeletionNotice } from './deletion-notice.js';
import { useEditor } from './editor-context.js';
import { EditorMap } from './editor-map.js';
import { HeistPanel } from './heist-panel.js';
import { LibraryHackers, SeatPicks } from './library-hackers.js';
import { ProblemList } from './problem-list.js';
import { ListField, RecordFields } from './schema-form.js';
import { SeekingContext, useSeeker } from './seeking.js';
import { LiveChance, TuningPanel } from './tuning-panel.js';
import { useCast } from './use-cast.js';
import { type Spot, useSelection } from './use-selection.js';
import type { Pointing } from './yaml/pointing.js';

const TABS = ['Node', 'Job', 'Heist', 'Hackers', 'Rules', 'Forecast'] as const;
type TabName = (typeof TABS)[number];

const JOB_KEYS = ['title', 'difficulty', 'hook', 'notes', 'deadline', 'objectives', 'opposition'];

function tabFor(key: PropertyKey | undefined): TabName {
  if (key === 'nodes') return 'Node';
  if (key === 'hackers') return 'Hackers';
  if (Object.hasOwn(HEIST_LISTS, key ?? '')) return 'Heist';
  return JOB_KEYS.includes(String(key)) ? 'Job' : 'Rules';
}

interface ScenarioEditorProps {
  /** Absent while the file has errors. */
  readonly scenario?: Scenario;
  readonly findings: readonly PlacedProblem[];
  readonly pointing: Pointing;
}

export function ScenarioEditor({ scenario, findings, pointing }: ScenarioEditorProps): ReactNode {
  const { rules, data, shape, things, edit } = useEditor();
  const played = useCast().scenario;
  const [tab, setTab] = useState<TabName>('Node');
  const mapped = useMemo(
    () => ({
      node: things.filter(({ kind }) => kind === 'node'),
      place: things.filter(({ kind }) => kind === 'place'),
    }),
    [things],
  );
  const { selected, picks, pick } = useSelection(mapped);
  const seeking = useSeeker();
  const thing = mapped[selected.kind][selected.index];
  const { kind, index } = selected;
  useEffect(() => {
    pointing.outline([`${kind}s`, index]);
    return () => pointing.outline();
  }, [pointing, kind, index]);
  const select = (spot: Spot): void => {
    pick(spot);
    pointing.scrollTo([`${spot.kind}s`, spot.index]);
    setTab('Node');
  };
  const show = (path: Path): void => {
    const [key, index] = path;
    if (typeof index === 'number' && (key === 'nodes' || key === 'places'))
      select({ kind: key === 'nodes' ? 'node' : 'place', index });
    else setTab(tabFor(key));
    seeking.seek(path);
  };
  const nameOf = (path: Path): string =>
    things.findLast((each) => startsWith(path, each.path))?.name || tabFor(path[0]);
  // The first tab is that of whatever is selected on the map.
  const labelOf = (name: TabName): string => (name === 'Node' ? titled(selected.kind) : name);
  const importing = useImport(rules.id, 'Add to the scenario', (sheet) => {
    edit(addingHacker(data, sheet));
    setTab('Hackers');
  });
  useDroppedFiles(([file]) => file && importing.open(file));
  const fieldsOf = (name: TabName): ReactNode => (
    <RecordFields shape={shape} path={[]} only={(key) => tabFor(key) === name} />
  );

  return (
    <SeekingContext value={seeking}>
      <div className="workshop" data-tab={tab}>
        <EditorMap mapped={mapped} selected={selected} onSelect={select}>
          {tab !== 'Forecast' && played && played.objectives.length > 0 && (
            <LiveChance scenario={played} onClick={() => setTab('Forecast')} />
          )}
        </EditorMap>
        <DeletionNotice />
        <ProblemList findings={findings} pointing={pointing} fields={{ nameOf, show }} />
        <h2 className="unseen">{labelOf(tab)}</h2>
        <Tabs className="inspector" selectedKey={tab} onSelectionChange={(key) => setTab(key as TabName)}>
          <TabList aria-label="Parts of the scenario">
            {TABS.filter((name) => name !== 'Heist' || rules.heist).map((name) => (
              <Tab key={name} id={name}>
                {labelOf(name)}
              </Tab>
            ))}
          </TabList>
          <TabPanel id="Node">
            {thing ? <MappedFields key={picks} thing={thing} /> : <p className="muted">Add a node to begin.</p>}
          </TabPanel>
          <TabPanel id="Job">{fieldsOf('Job')}</TabPanel>
          <TabPanel id="Heist">
            <HeistPanel />
          </TabPanel>
          <TabPanel id="Hackers">
            <SeatPicks />
            {fieldsOf('Hackers')}
            <LibraryHackers scenario={scenario} />
          </TabPanel>
          <TabPanel id="Rules">{fieldsOf('Rules')}</TabPanel>
          <TabPanel id="Forecast">
            {played ? (
              <TuningPanel scenario={played} />
            ) : (
              <p className="muted">There is a forecast once the errors are mended.</p>
            )}
          </TabPanel>
        </Tabs>
        {importing.dialog}
      </div>
    </SeekingContext>
  );
}

/** A node or a place. A place also lists the tasks that are done there. */
function MappedFields({ thing: { kind, path, id, handle } }: { thing: Thing }): ReactNode {
  const { shape, edit } = useEditor();
  return (
    <div className="stack">
      <RecordFields shape={shapeAt(shape, path) as Shape} path={path} />
      {kind === 'place' && (
        <ListField
          shape={{ ...shapeAt(shape, ['tasks']), title: 'Tasks here' }}
          path={['tasks']}
          only={(task) => writtenWord(task, 'at') === id && writtenWord(task, 'by') !== 'hacker'}
          preset={{ at: handle }}
        />
      )}
      <button type="button" className="button" onClick={() => edit([{ path }])}>
        <Trash2 className="icon" /> Delete this {kind}
      </button>
    </div>
  );
}
