import { Trash2 } from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import type { Problem } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';
import { addingHacker } from '../../prep/editing/network-edits.js';
import { startsWith } from '../../prep/editing/written.js';
import { useImport } from '../sheet/use-import.js';
import { useDroppedFiles } from '../ui/files.js';
import { useEditor } from './editor-context.js';
import { EditorMap } from './editor-map.js';
import { LibraryHackers } from './library-hackers.js';
import { ProblemText } from './problems.js';
import { RecordFields } from './schema-form.js';
import { LiveChance, TuningPanel } from './tuning-panel.js';
import { useSelection } from './use-selection.js';

const TABS = ['Node', 'Job', 'Hackers', 'Rules', 'Forecast'] as const;
type TabName = (typeof TABS)[number];

const JOB_KEYS = ['title', 'difficulty', 'hook', 'notes', 'deadline', 'objectives'];

function tabFor(key: PropertyKey | undefined): TabName {
  if (key === 'nodes') return 'Node';
  if (key === 'hackers') return 'Hackers';
  return JOB_KEYS.includes(String(key)) ? 'Job' : 'Rules';
}

/** `scenario` is absent while the file has errors. Memoized, since the page redraws at each step of a save. */
export const ScenarioEditor = memo(function ScenarioEditor({
  secret,
  scenario,
}: {
  secret: string;
  scenario?: Scenario;
}): ReactNode {
  const { rules, data, shape, things, problems, edit } = useEditor();
  const [tab, setTab] = useState<TabName>('Node');
  const nodes = useMemo(() => things.filter(({ kind }) => kind === 'node'), [things]);
  const { selected, picks, pick } = useSelection(nodes);
  const node = nodes[selected];
  const select = (index: number): void => {
    pick(index);
    setTab('Node');
  };
  const show = ({ path: [key, index] }: Problem): void =>
    key === 'nodes' && typeof index === 'number' ? select(index) : setTab(tabFor(key));
  const importing = useImport(rules.id, 'Add to the scenario', (sheet) => {
    edit(addingHacker(data, sheet));
    setTab('Hackers');
  });
  useDroppedFiles(([file]) => file && importing.open(file));
  const fieldsOf = (name: TabName): ReactNode => (
    <RecordFields shape={shape} path={[]} only={(key) => tabFor(key) === name} />
  );

  return (
    <main className="workshop">
      <EditorMap nodes={nodes} selected={selected} onSelect={select}>
        {tab !== 'Forecast' && scenario && scenario.objectives.length > 0 && (
          <LiveChance scenario={scenario} onClick={() => setTab('Forecast')} />
        )}
      </EditorMap>
      {problems.length > 0 && (
        <ul className="problems small" aria-label="Problems">
          {problems.map((problem) => (
            <li key={`${problem.path.join()} ${problem.message}`}>
              <button type="button" onClick={() => show(problem)}>
                <ProblemText
                  problem={problem}
                  where={things.findLast(({ path }) => startsWith(problem.path, path))?.name || tabFor(problem.path[0])}
                />
              </button>
            </li>
          ))}
        </ul>
      )}
      <h2 className="unseen">{tab}</h2>
      <Tabs className="inspector" selectedKey={tab} onSelectionChange={(key) => setTab(key as TabName)}>
        <TabList aria-label="Parts of the scenario">
          {TABS.map((name) => (
            <Tab key={name} id={name}>
              {name}
            </Tab>
          ))}
        </TabList>
        <TabPanel id="Node">
          {node ? (
            <div key={picks} className="stack">
              <RecordFields shape={shapeAt(shape, node.path) as Shape} path={node.path} />
              <button type="button" className="button" onClick={() => edit([{ path: node.path }])}>
                <Trash2 className="icon" /> Delete this node
              </button>
            </div>
          ) : (
            <p className="muted">Add a node to begin.</p>
          )}
        </TabPanel>
        <TabPanel id="Job">{fieldsOf('Job')}</TabPanel>
        <TabPanel id="Hackers">
          {fieldsOf('Hackers')}
          <LibraryHackers secret={secret} scenario={scenario} />
        </TabPanel>
        <TabPanel id="Rules">{fieldsOf('Rules')}</TabPanel>
        <TabPanel id="Forecast">
          {scenario ? (
            <TuningPanel scenario={scenario} />
          ) : (
            <p className="muted">There is a forecast once the errors are mended.</p>
          )}
        </TabPanel>
      </Tabs>
      {importing.dialog}
    </main>
  );
});
