import { dial, type Knob } from '../../kit/knobs.js';
import type { Place, Preparation } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import { titled } from '../../model/words.js';
import { glossary } from './glossary.js';
import { foundry } from './importers/foundry.js';
import { gcs, liftedSkills } from './importers/gcs.js';
import { CATALOG, type Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';
import { KINDS } from './software.js';
import { statBlock } from './stat-block.js';

/** A password's usual bonus. */
export const PASSWORD = 4;

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  statBlock,
  crewFrom: ({ skills }) =>
    statBlock.crew(Object.entries(skills).map(([id, level]) => ({ name: titled(id), level: String(level) }))),
  importers: [gcs, foundry, liftedSkills],
  unreadable: [
    [/^\s*<\?xml.*<gca\d/s, 'a GURPS Character Assistant file, which Paydata cannot read; type the hacker in instead'],
    [
      /^\s*(<\?xml.*)?<character [^>]*version=/s,
      'an old GURPS Character Sheet file, in XML; open it in a current GCS, and save it again',
    ],
  ],
  localKeys: [],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  buildNetwork: (places) => ({ authorities: AUTHORITIES, nodes: places.map(system) }),
  knobs,
  glossary,
  catalog: CATALOG,
};

/**
 * A "no such system" is past nearly any hacker, so it is left to the GM. Each traces less well than it defends, so that
 * being recognized begins a struggle and does not end the run.
 */
const GRADES = [
  { type: 'small-business', tracer: { name: 'Doorbell', complexity: 3 } },
  { type: 'small-business', tracer: { name: 'Doorbell', complexity: 3 } },
  { type: 'local', tracer: { name: 'Tripwire', complexity: 3 } },
  { type: 'corporate', tracer: { name: 'Bloodhound', complexity: 4 } },
  { type: 'megacorp', tracer: { name: 'Panopticon', complexity: 5 } },
] as const;

/** Enough for a located hacker to drop offline, reconnect, try once more and do a job of two tasks, with a turn in hand. */
const AUTHORITIES = 7;

function system({ name, description, grade, depth, links, watcher, files, devices }: Place): Draft {
  const { type, tracer } = GRADES[grade];
  return {
    name,
    description,
    type,
    entry: depth === 0,
    software: [{ kind: 'counter-intrusion', ...tracer }],
    sysop: watcher,
    links,
    files: files.map((file) => ({ ...file, access: watcher ? 'full' : undefined })),
    devices,
  };
}

/** Above this Complexity, stock software includes Black ICE that ends a run at one hit. */
const LAST_WITHOUT_ZAP = 9;

function knobs({ nodes, authorities }: Scenario): Knob[] {
  return [
    ...nodes.flatMap(({ operation, iq, complexity, software, files }, index) => [
      { path: ['nodes', index, 'operation'], ...dial(operation ?? iq, 3, 30) },
      { path: ['nodes', index, 'complexity'], ...dial(complexity, 1, LAST_WITHOUT_ZAP), lastResort: true },
      // Where the defenses are stiff, a smaller bonus leaves the way in without the password some chance.
      ...files.flatMap(({ password, bonus = PASSWORD }, place) =>
        password ? [{ path: ['nodes', index, 'files', place, 'bonus'], ...dial(bonus, PASSWORD, PASSWORD - 1) }] : [],
      ),
      // A stock program is not in the file, and follows its machine's Complexity.
      ...software.flatMap((program, place) =>
        program.kind === 'counter-intrusion' && program.name !== KINDS[program.kind]
          ? [{ path: ['nodes', index, 'software', place, 'complexity'], ...dial(program.complexity, 1, complexity) }]
          : [],
      ),
    ]),
    { path: ['authorities'], ...dial(authorities, 12, 4) },
  ];
}
