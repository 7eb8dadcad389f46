import { characterOf } from '../../../kit/character.js';
import { type Viewer, witnesses } from '../../../kit/display.js';
import { compiled } from '../../../model/compiled.js';
import { nodeById, thingOf } from '../../../model/network.js';
import type { Foe } from '../../../model/opposition.js';
import type { Effect, Fact, NodeFace } from '../../../model/view-parts.js';
import { counted, listed } from '../../../model/words.js';
import { isInside, progressAt } from '../actions/getting-in.js';
import { assetFindings, type Finding, hostFindings, iconFindings } from '../facts.js';
import { gridName, isPublicGrid } from '../grids.js';
import { type Device, type File, type Host, holdsData, isFile, takesSlot } from '../host.js';
import { icAt, icIcon } from '../icons.js';
import { contactsOnHud, revealed } from '../knowledge.js';
import { DETECTED } from '../pool-roll.js';
import type { Decker, Game, HostState, IcState } from '../state.js';

const SHUT_DOWN: Effect = { label: 'Shut down', tone: 'bad', help: 'Its Security Tally reached its last step.' };

const EMBLEMS = { scanning: 'eye', attack: 'sword', sysop: 'person' } as const;

/** A view asks about every host, and this saves searching for each. No host is added to a state once it is viewed. */
const hostStates = compiled((hosts: readonly HostState[]) => new Map(hosts.map((host) => [host.id, host])));

export function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const host = nodeById(game.scenario.nodes, id);
  const now = hostStates(game.state.hosts).get(id) as HostState;
  const hackers = witnesses(game, viewer);
  const present = hackers.filter(({ at, exit }) => at === id && !exit).map((hacker) => characterOf(game, hacker.id));
  const findings = revealed(game, viewer, id, hostFindings(host, now));
  const security = findings.find((finding) => finding.id === 'security')?.value;
  const tally = findings.find((finding) => finding.id === 'tally')?.value;
  const ic = viewer === 'gm' ? icAt(game, id) : undefined;

  const facts = asFacts(findings);
  facts.push(...plainFacts(host));
  if (ic) facts.push(...secrets(game, host, now, ic));
  if (viewer === 'gm' && host.broadcast) facts.push({ label: 'Broadcast', value: host.broadcast });

  const effects = now.shutDown ? [SHUT_DOWN] : [];
  if (hackers.some(({ validated }) => validated.includes(id))) {
    const help = `It accepts your credentials, in this run and later ones. ${resistance(host, security !== undefined)}`;
    effects.push({ label: 'Validated', tone: 'good', help });
  }
  const progress = present.reduce(
    (most, decker) => (isInside(decker, host) ? most : Math.max(most, progressAt(decker, host))),
    0,
  );
  if (progress > 0) {
    const help = "The net successes so far against the host's gate (its SAN), and those that Deception takes.";
    effects.push({ label: `Gate ${progress}/${host.deception}`, help });
  }

  return {
    caption: `${host.grid ? `${gridName(host.grid)} · ` : ''}${security ?? 'Not analyzed'}${tally ? `, tally ${tally}` : ''}`,
    facts,
    effects,
    occupants: present.map(({ sheet }) => sheet.id),
    foes: ic ? allIc(ic) : sensedIc(present),
  };
}

/** What anyone who knows of the node can see. */
export const plainFacts = compiled((host: Host): Fact[] => {
  const { grid, wireless, distance } = host;
  const hub = distance > 0 ? `wire, or a wireless hub ${distance} m away` : 'wire or wireless';
  const reach = { label: 'Reached by', value: wireless ? hub : 'wire only' };
  if (!grid) return [reach];
  const nature = isPublicGrid(host) ? 'Search finds the hosts on it' : 'its SAN stands for the hosts on it';
  return [reach, { label: gridName(grid), value: nature }];
});

function asFacts(findings: readonly Finding[]): Fact[] {
  return findings.map(({ label, value }) => ({ label, value }));
}

/** Whether a host is specialized is learned with its Security. */
function resistance({ specialized }: Host, isKnown: boolean): string {
  if (!isKnown)
    return 'Only a specialized host still resists your Analyze, Search and Browse, and its Security tells which it is.';
  return `${specialized ? 'It is specialized, and still resists' : 'It does not resist'} your Analyze, Search and Browse.`;
}

function secrets(game: Game, host: Host, { taken }: HostState, running: readonly IcState[]): Fact[] {
  const { san, steps } = preparedSecrets(host);
  const ic = running.map((ic) => ({
    label: takesSlot(ic) ? `${ic.name}, slot ${running.filter(takesSlot).indexOf(ic) + 1}` : ic.name,
    value: [
      counted(ic.boxes, 'box', 'boxes'),
      ...iconFindings(icIcon(game, ic)).map(({ label, value }) => (label === 'Skill' ? `skill ${value}` : value)),
    ].join('; '),
  }));
  return [san, ...ic, ...steps.filter((_, place) => !taken.includes(place))];
}

const preparedSecrets = compiled(({ deception, validation, steps }: Host) => ({
  san: { label: 'SAN', value: `${deception} to deceive, ${validation} to validate` },
  steps: steps.map(({ at, ic, shutdown }) => ({
    label: `At a tally of ${at}`,
    value:
      listed([
        ...ic.map(({ name, kind }) => name ?? (kind === 'sysop' ? 'a security decker' : `${kind} IC`)),
        ...(shutdown ? ['shutdown'] : []),
      ]) || 'nothing',
  })),
}));

function allIc(running: readonly IcState[]): Foe[] {
  return running.map(({ name, kind }, place) => ({
    name: place > 0 ? `${name} ${place + 1}` : name,
    emblem: EMBLEMS[kind],
  }));
}

function sensedIc(deckers: readonly Decker[]): Foe[] {
  if (deckers.length === 0) return [];
  const contacts = deckers.flatMap(contactsOnHud).sort((a, b) => a.successes - b.successes);
  const best = new Map(contacts.map((contact) => [contact.icon.id, contact]));
  return [...best.values()].map(({ name, successes }) => ({ name, emblem: successes >= DETECTED ? 'skull' : 'ghost' }));
}

export function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const { nodes } = game.scenario;
  const thing = thingOf(nodes, id) as File | Device;
  const hackers = witnesses(game, viewer);
  const hasHad = (task: string): boolean => hackers.some(({ changes }) => changes.includes(`${task}/${id}`));
  const facts: Fact[] = [];
  if (isFile(thing) && hackers.some(({ known }) => known.read.includes(id)))
    facts.push({ label: 'downloaded', tone: 'good' });
  if (hasHad('edit')) facts.push({ label: 'edited', tone: 'good' });
  if (hasHad('upload')) facts.push({ label: 'uploaded to', tone: 'good' });
  if (isFile(thing)) facts.push({ label: `${thing.size} Mp` });
  // Before an Analyze, the GM is spared the findings that are the same for any plain file or device.
  const isNotable = thing.encryption > 0 || thing.facts.length > 0 || (!isFile(thing) && holdsData(thing));
  const learners = isNotable ? viewer : hackers.map((hacker) => hacker.id);
  return [...facts, ...asFacts(revealed(game, learners, id, assetFindings(nodeById(nodes, id), thing)))];
}
