import { heistIn } from '../../model/heist.js';
import { nodeOf, reachable } from '../../model/network.js';
import type { Condition, Objective } from '../../model/objective.js';
import { error, type Path, type Problem, warning, withSuggestion } from '../../model/problems.js';
import { titled } from '../../model/words.js';
import { agentHardware } from './hardware.js';
import { canReach, type Host, holdsData, takesSlot, takesUploads } from './host.js';
import { loadedSize, type Program } from './programs.js';
import type { Scenario } from './scenario.js';
import { PERSONA, type Sheet, startingReality } from './sheet.js';

const MOST_RESPONSE_INCREASE = 3;

export function review(scenario: Scenario): Problem[] {
  const { nodes, hackers, objectives } = scenario;
  const reached = reachable(
    nodes,
    nodes.filter((host) => hackers.some((sheet) => canReach(sheet, host))),
  );
  return [
    ...(nodes.some(({ entry }) => entry) ? [] : [error(['nodes'], 'no host can be reached; give one "entry: true"')]),
    ...nodes.flatMap((host, index) => reviewHost(host, ['nodes', index])),
    ...hackers.flatMap((sheet, index) => reviewSheet(scenario, sheet, ['hackers', index])),
    ...untraceable(scenario),
    ...objectives.flatMap((objective, index) => misplacedUploads(nodes, objective, ['objectives', index])),
    ...objectives.flatMap(({ target }, index) =>
      reached.has(nodeOf(nodes, target) as Host)
        ? []
        : [
            warning(
              ['objectives', index],
              'nobody can do this objective: no way leads to its host; add a link to it, or give it "entry: true"',
            ),
          ],
    ),
  ];
}

function misplacedUploads(nodes: readonly Host[], objective: Objective, at: Path): Problem[] {
  if (objective.any) return objective.any.flatMap((way, place) => misplacedUploads(nodes, way, [...at, 'any', place]));
  const { do: kind, target } = objective;
  const device = kind === 'upload' && nodeOf(nodes, target)?.devices.find(({ id }) => id === target);
  return device && !takesUploads(device)
    ? [error([...at, 'target'], `${device.name} is no datastore, and takes no upload; name a host or a datastore`)]
    : [];
}

function untraceable(scenario: Scenario): Problem[] {
  return heistIn(scenario).beats.flatMap(({ when }, index) =>
    asksForTrace(when)
      ? [warning(['beats', index, 'when'], 'these rules have no trace, so nobody is ever located; use "alarm: true"')]
      : [],
  );
}

function asksForTrace({ located, all = [], any = [] }: Condition = {}): boolean {
  return located === true || [...all, ...any].some(asksForTrace);
}

function reviewHost(host: Host, at: Path): Problem[] {
  const stores = host.devices.filter(holdsData);
  return [
    ...host.files.flatMap((file, place) =>
      file.in === undefined || stores.some(({ id }) => id === file.in)
        ? []
        : [
            withSuggestion(
              error([...at, 'files', place, 'in'], `no datastore or datastream here is called "${file.in}"`),
              file.in,
              stores,
            ),
          ],
    ),
    ...(host.ic.filter(takesSlot).length > host.slots
      ? [
          warning(
            [...at, 'ic'],
            `each IC takes a hardware slot, and ${host.name} has ${host.slots}; remove some, or raise "slots"`,
          ),
        ]
      : []),
    ...(host.broadcast && !host.wireless
      ? [warning([...at, 'broadcast'], `${host.name} is wire-only, so nobody gets its broadcast; add "wireless: true"`)]
      : []),
    ...host.ic.flatMap(({ programs = [] }, place) => repeatedPrograms(programs, [...at, 'ic', place])),
    ...host.steps.flatMap((step, index) =>
      step.ic.flatMap(({ programs = [] }, place) => repeatedPrograms(programs, [...at, 'steps', index, 'ic', place])),
    ),
  ];
}

function repeatedPrograms(programs: readonly Program[], at: Path): Problem[] {
  return programs.flatMap(({ id, name }, place) =>
    programs.findIndex((other) => other.id === id) < place
      ? [error([...at, 'programs', place, 'name'], `two programs here are called "${name}"; give one another "name"`)]
      : [],
  );
}

function reviewSheet({ nodes }: Scenario, sheet: Sheet, at: Path): Problem[] {
  const { name, deck, programs, agent } = sheet;
  const total = PERSONA.reduce((sum, rating) => sum + deck[rating], 0);
  const loaded = loadedSize(programs);
  const mostResponse = Math.min(MOST_RESPONSE_INCREASE, Math.floor(deck.mpcp / 4));
  const rules: [broken: boolean, path: Path, message: string][] = [
    ...PERSONA.map((rating): (typeof rules)[number] => [
      deck[rating] > deck.mpcp,
      ['deck', rating],
      `no persona rating exceeds the MPCP of ${deck.mpcp}; lower ${titled(rating)}`,
    ]),
    ...programs.map((program, place): (typeof rules)[number] => [
      program.rating > deck.mpcp,
      ['programs', place, 'rating'],
      `no program exceeds the MPCP of ${deck.mpcp}; lower ${program.name}`,
    ]),
    [
      total > 3 * deck.mpcp,
      ['deck'],
      `the four persona ratings total at most 3 × MPCP, or ${3 * deck.mpcp}, and these total ${total}; lower some`,
    ],
    [
      deck.responseIncrease > mostResponse,
      ['deck', 'responseIncrease'],
      `Response Increase is at most 3 and at most MPCP / 4, here ${mostResponse}; lower it`,
    ],
    [
      loaded > deck.memory,
      ['programs'],
      `the loaded programs take ${loaded} Mp, and active memory is ${deck.memory}; mark some "loaded: false"`,
    ],
    [
      agent?.hardware === false,
      ['agent', 'hardware'],
      'an Agent cannot be started without hardware of its own, and only a Frame rides on the deck; give it some',
    ],
    [
      loadedSize(agent?.programs ?? []) > agentHardware(sheet).memory,
      ['agent', 'programs'],
      `the Agent's loaded programs do not fit in its active memory; mark some "loaded: false"`,
    ],
    [!sheet.dni && sheet.trodes, ['trodes'], 'trodes are a DNI, and there is no half DNI; remove them or "dni: false"'],
    [
      !sheet.transmitter && (startingReality(sheet) === 'er' || sheet.link === 'wireless'),
      ['transmitter'],
      'Enhanced Reality and a wireless link each need a transmitter; add one',
    ],
    [
      !nodes.some((host) => canReach(sheet, host)),
      ['link'],
      `${name} can reach no host; change the link or its range, or mark an entry "wireless: true"`,
    ],
  ];
  return [
    ...(sheet.skills.decking > 0 || sheet.credentials.length > 0
      ? []
      : [error([...at, 'skills'], `${name} has no Decking, and could enter no host; add "decking" under "skills"`)]),
    ...repeatedPrograms(programs, at),
    ...repeatedPrograms(agent?.programs ?? [], [...at, 'agent']),
    ...sheet.credentials.flatMap((host, place) =>
      nodes.some(({ id }) => id === host)
        ? []
        : [withSuggestion(warning([...at, 'credentials', place], `no host here is called "${host}"`), host, nodes)],
    ),
    ...rules.flatMap(([broken, path, message]) => (broken ? [warning([...at, ...path], message)] : [])),
  ];
}
