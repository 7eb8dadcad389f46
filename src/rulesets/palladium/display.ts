import { compact } from 'es-toolkit';
import { modifierTotal, numeral, signed } from '../../dice/roll.js';
import { characterOf } from '../../kit/character.js';
import { type Display, type Outside, type Viewer, witnesses } from '../../kit/display.js';
import { dollars } from '../../kit/downtime-tasks.js';
import { preferred } from '../../kit/preferences.js';
import { compiled } from '../../model/compiled.js';
import { nodeOf } from '../../model/network.js';
import type { Foe as FoeFace } from '../../model/opposition.js';
import type { Effect, Fact, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { counted, listed, titled } from '../../model/words.js';
import { byColor, reputationOf } from './colors.js';
import { actionsPerRound, capacity, combatBonuses, payloadOf, remaining, shotsLeft } from './cyberjacker.js';
import { CHANGES, names } from './events.js';
import { capacityStruckBy, foesAfter, foesInSight, isSecret, nameSeenBy } from './foes.js';
import { type Node, residentIce, type Victim } from './network.js';
import { hunt, THE_SYSTEM } from './opposition.js';
import { colorOf, nodeFaced, penaltyOf, systemOf } from './places.js';
import { damageText, KINDS, type Program, priceOf } from './programs.js';
import { isClosed } from './routes.js';
import { DAZED_HELP } from './saves.js';
import { type Step, stepText } from './security-steps.js';
import { CAPACITY_NAMES, interfaceOf, SKILL_NAMES, type Skill, vppOf } from './sheet.js';
import type { Site } from './sites.js';
import { guiseIn, siteOf, themeOf } from './sites.js';
import type { Capacity, SystemState } from './state.js';
import { type Cyberjacker, type Foe, type Game, TAMPERINGS } from './state.js';
import { storageFact } from './storage.js';
import { OUTLOOK, PLAIN, type Theme, themeNamed } from './themes.js';

export const display: Display<Game> = {
  round: 'Link round',
  clockNote,
  opposition: () => THE_SYSTEM,
  hunt,
  outside,
  node,
  hacker: panel,
  asset,
};

function clockNote({ scenario, state }: Game): string {
  const every = scenario.houseRules.linkRoundsPerMelee;
  const left = (every - (state.round % every)) % every;
  return left === 0 ? 'real world next' : `real world in ${left + 1}`;
}

/** Only a seat that is one hacker's sees through that hacker's theme. */
function ownTheme(game: Game, viewer: Viewer): Theme {
  const [only, other] = viewer === 'gm' ? [] : viewer;
  if (!only || other) return PLAIN;
  const { scenario, sheet, now } = characterOf(game, only);
  const picked = preferred(now, OUTLOOK);
  return themeNamed(scenario.themes, picked === OUTLOOK.options[0].id ? sheet.theme : picked) ?? PLAIN;
}

function presences(game: Game, viewer: Viewer, at?: string): Pick<NodeFace, 'occupants' | 'foes'> {
  const occupants: string[] = [];
  const foes: FoeFace[] = [];
  for (const now of witnesses(game, viewer)) {
    if (now.at !== at || now.exit) continue;
    occupants.push(now.id);
    for (const { name, kind, origin } of foesAfter(characterOf(game, now.id)))
      foes.push({ name, emblem: themeOf(siteOf(game.scenario, origin))[kind].emblem });
  }
  return { occupants, foes };
}

function outside(game: Game, viewer: Viewer): Outside {
  const { unconnected, nodes } = game.scenario;
  const { internet, hue } = ownTheme(game, viewer);
  return {
    guise: unconnected ? 'On site' : internet.name,
    caption: unconnected ? 'A jack in the wall' : 'Outside',
    look: unconnected ? { emblem: 'house' } : { emblem: internet.emblem, hue },
    facts: [],
    effects: [],
    entries: nodes.filter(({ entry }) => entry).map(({ id }) => id),
    ...presences(game, viewer),
  };
}

function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const site = siteOf(game.scenario, id);
  const { secret, victim } = site.node;
  const open = viewer === 'gm' || !secret;
  const explored = viewer === 'gm' || witnesses(game, viewer).some(({ known }) => known.explored.includes(id));
  const face = victim ? mind(game, site.node, victim, open, explored) : machine(game, site, viewer, open, explored);
  return Object.assign(face, presences(game, viewer, id));
}

const REPUTATIONS = byColor((color): Fact => ({ label: `${titled(color)} is usual for`, value: reputationOf(color) }));

export const PHYSICAL: Fact = { label: 'Physical R.E.S.', value: 'P.P. stands in for V.P.P.' };

function machine(
  game: Game,
  site: Site,
  viewer: Viewer,
  open: boolean,
  explored: boolean,
): Omit<NodeFace, 'occupants'> {
  const { node: shown, name } = site;
  const system = systemOf(game, shown);
  // With no R.E.S. a node takes the viewer's own look, but keeps the names that the log and the lists use.
  const look = site.theme ?? ownTheme(game, viewer);
  const barred = explored ? site.links.filter((link) => isClosed(game, link)) : [];
  const facts: Fact[] = [];
  if (name !== shown.name) facts.push({ label: 'Really', value: shown.name });
  if (barred.length > 0)
    facts.push({ label: titled(themeOf(site).door), value: `before ${listed(barred.map(({ to }) => to.name))}` });
  if (explored && shown.contacts.length > 0) facts.push({ label: 'Contacts', value: names(shown.contacts) });
  if (explored && shown.physical) facts.push(PHYSICAL);
  if (open) facts.push(REPUTATIONS[shown.color]);
  facts.push({ label: 'Security Total', value: String(system.total) });
  if (viewer === 'gm') facts.push(...defenseFacts(game, site, system), ...contactFacts(game, shown));
  return {
    guise: name,
    look: { emblem: guiseIn(look, shown).emblem, hue: look.hue },
    caption: open ? `${titled(colorOf(game, shown))} ${numeral(penaltyOf(game, shown))}%` : 'Color unknown',
    facts,
    effects: system.shutDown ? [{ label: 'Shut down', tone: 'bad', help: 'Nobody can get into its system now.' }] : [],
  };
}

const stepFacts = compiled((steps: readonly Step[]): Fact[] =>
  steps.map((step) => ({ label: `At a Total of ${step.at}`, value: stepText(step) })),
);

function defenseFacts({ scenario }: Game, site: Site, { taken }: SystemState): Fact[] {
  const residents = residentIce(scenario, site.node).map((ice) => ice.name ?? themeOf(site)[ice.kind].name);
  const steps = stepFacts(scenario.steps).filter((_, place) => !taken.includes(place));
  return residents.length > 0 ? [{ label: 'Resident ICE', value: listed(residents) }, ...steps] : steps;
}

/** What each has to say and to give. */
export function contactFacts({ scenario }: Game, { contacts }: Node): Fact[] {
  return contacts.flatMap(({ name, text, tip, reveals, program }) => {
    const gifts = compact([
      tip && `+${tip}% on a Hacking roll`,
      program?.name,
      ...reveals.map((id) => `the address of ${siteOf(scenario, id).name}`),
    ]);
    return compact([
      text && { label: `${name} says`, value: text },
      gifts.length > 0 && { label: `${name} gives`, value: listed(gifts) },
    ]);
  });
}

function mind(
  { state }: Game,
  shown: Node,
  victim: Victim,
  open: boolean,
  explored: boolean,
): Omit<NodeFace, 'occupants'> {
  const numbers: Fact[] = [
    { label: 'I.Q., M.E., Cool', value: [victim.iq, victim.me, victim.cool].join(', ') },
    ...TAMPERINGS.map((change) => ({ label: titled(change), value: String(victim[change]) })),
  ];
  const changes = explored ? state.ghosts.filter((ghost) => ghost.victim === shown.id) : [];
  return {
    look: { emblem: 'person' },
    caption: victim.route === 'ghostdive' ? 'A mind, by ghostdive' : 'A mind, online',
    facts: open ? numbers : [],
    effects: changes.map(({ change }) => ({
      label: titled(change),
      tone: change === 'damaged' ? 'bad' : 'good',
      help: `${shown.name} ${CHANGES[change]}.`,
    })),
  };
}

function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const file = nodeOf(game.scenario.nodes, id)?.files.find((other) => other.id === id);
  const hackers = witnesses(game, viewer);
  const facts: (Fact | false | undefined)[] = [
    file && hackers.some(({ known }) => known.read.includes(id)) && { label: 'downloaded', tone: 'good' },
    hackers.some(({ edited }) => edited.includes(id)) && { label: 'edited', tone: 'good' },
    file?.encrypted && !hackers.some(({ known }) => known.decrypted.includes(id)) && { label: 'encrypted' },
    file?.hidden && { label: 'hidden' },
  ];
  return facts.filter((fact) => typeof fact === 'object');
}

const CAPACITY_HELP: Record<Capacity, string> = {
  vdc: 'Your V.D.C., which is hit points plus M.E. At 0, lethal ICE forces a save against coma, and other ICE dumps you.',
  tdc: "Your T.D.C., which is the stealth program's percentage. Tracers wear it down, and at 0 you are located.",
  dtc: 'Your D.T.C., which is what the deck can take. At 0 it is wrecked, and you are dumped.',
};

function panel(game: Game, id: string, viewer: Viewer): Panel {
  const hacker = characterOf(game, id);
  const faced = nodeFaced(hacker);
  const meters = (['vdc', 'tdc', 'dtc'] as const).map(
    (which): Meter => ({
      label: titled(CAPACITY_NAMES[which]),
      value: remaining(hacker, which),
      tone: 'good',
      help: `Out of ${capacity(hacker, which)}. ${CAPACITY_HELP[which]}`,
    }),
  );
  const total: Meter = {
    label: 'Security',
    value: faced ? systemOf(game, faced).total : 0,
    tone: 'bad',
    help: 'The Security Total. Each failed skill roll adds 1, and every few points the system takes a step against you.',
  };
  return {
    meters: [total, ...meters],
    effects: hacker.now.exit ? [] : effects(hacker, viewer),
    sheet: sheetFacts(hacker),
  };
}

function effects(hacker: Cyberjacker, viewer: Viewer): Effect[] {
  const { sheet, now } = hacker;
  const all: (Effect | false)[] = [
    ...foesInSight(hacker).map((foe) =>
      foeEffect({ ...foe, name: nameSeenBy(hacker, foe) }, viewer === 'gm' || !isSecret(hacker, foe)),
    ),
    now.located && { label: 'Located', tone: 'bad', help: 'The system knows where your body is.' },
    now.jackingOut && { label: 'Jacking out', help: 'It completes as your next action begins. Any defense aborts it.' },
    sheet.linkShock && { label: 'Link Shock', tone: 'bad', help: DAZED_HELP },
  ];
  return all.filter((effect) => effect !== false);
}

function foeEffect(foe: Foe, open: boolean): Effect {
  const { name, vdc, dtc, bonus, damage, lethal, range } = foe;
  const aim = `Its ${range} attack strikes your ${CAPACITY_NAMES[capacityStruckBy(foe)]}.`;
  if (!open) return { label: name, tone: 'bad', help: `${aim} Its numbers are unknown.` };
  return {
    label: name,
    value: `${vdc} health${lethal ? ', lethal' : ''}`,
    tone: 'bad',
    help: `${aim} It rolls at ${signed(bonus)}, for ${damageText(damage)}.${dtc === undefined ? '' : ` Their deck can take ${dtc} more.`}`,
  };
}

function sheetFacts(hacker: Cyberjacker): Fact[] {
  const { sheet } = hacker;
  const ghosthacks = sheet.programs.some(({ kind }) => kind === 'ghosthack');
  return [
    ...(sheet.avatar ? [{ label: 'Avatar', value: sheet.avatar }] : []),
    ...Object.entries(sheet.skills).flatMap(([skill, level]) =>
      level ? [{ label: SKILL_NAMES[skill as Skill], value: `${level}%` }] : [],
    ),
    { label: 'Agility (V.P.P.)', value: String(vppOf(sheet)) },
    { label: 'Strike', value: signed(modifierTotal(combatBonuses(hacker, 'strike'))) },
    { label: 'Actions a round', value: String(actionsPerRound(hacker)) },
    ...(ghosthacks ? [{ label: 'I.Q. + Interface', value: `${sheet.iq} + ${interfaceOf(sheet)}` }] : []),
    ...sheet.physicalSkills.map(({ name, percent }) => ({ label: `${name} (physical)`, value: `${percent}%` })),
    ...(sheet.contacts.length > 0 ? [{ label: 'Contacts', value: listed(sheet.contacts) }] : []),
    storageFact(sheet),
    ...sheet.programs.map((program) => programFact(hacker, program)),
    ...(sheet.shelf.length > 0 ? [{ label: 'On the shelf', value: names(sheet.shelf) }] : []),
  ];
}

function programFact(hacker: Cyberjacker, program: Program): Fact {
  const { id, name, kind, percent, damage } = program;
  const { loaded, improvised } = hacker.now;
  const price = priceOf(program);
  const parts = [
    [name !== KINDS[kind] && KINDS[kind], percent && `${percent}%`, damage && damageText(damage)]
      .filter(Boolean)
      .join(' '),
    kind === 'ranged' && `${shotsLeft(hacker, program)} of ${counted(payloadOf(hacker, program), 'shot')}`,
    improvised.includes(id) && 'now a weapon',
    !loaded.includes(id) && 'not loaded',
    price && dollars(price),
  ];
  return { label: name, value: parts.filter(Boolean).join(', ') };
}
