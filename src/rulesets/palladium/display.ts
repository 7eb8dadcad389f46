import { modifierTotal, numeral, signed } from '../../dice/roll.js';
import { characterOf } from '../../kit/character.js';
import { type Display, type Outside, type Viewer, witnesses } from '../../kit/display.js';
import { dollars } from '../../kit/downtime-tasks.js';
import { preferred } from '../../kit/preferences.js';
import { neighbors } from '../../model/network.js';
import type { Effect, Fact, Foe as FoeFace, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { byId } from '../../model/vocabulary.js';
import { counted, listed, titled } from '../../model/words.js';
import { isSecret } from './actions/fighting.js';
import { CHANGES } from './actions/ghosthacking.js';
import { colorPenalty, reputationOf } from './colors.js';
import { CAPACITY_NAMES, capacityStruckBy } from './harm.js';
import { type Step, stepText } from './ice.js';
import { actionsOf, type Capacity, capacity, combatBonuses, payloadOf, remaining, shotsLeft } from './jacker.js';
import { type Node, residentIce, type Victim } from './network.js';
import {
  colorOf,
  enforcedTheme,
  foeSeenBy,
  foesAfter,
  foesInSight,
  guiseIn,
  isClosed,
  nodeFaced,
  seen,
  systemOf,
} from './places.js';
import { damageText, KINDS, type Program, priceOf } from './programs.js';
import { LINK_SHOCK_HELP } from './saves.js';
import { interfaceOf, SKILL_NAMES, type Skill, vppOf } from './sheet.js';
import { type Foe, type Game, type Jacker, TAMPERINGS } from './state.js';
import { OUTLOOK, PLAIN, type Theme, themeNamed } from './themes.js';

export const display: Display<Game> = { round: 'Link round', clockNote, outside, node, hacker, asset };

function clockNote({ scenario, state }: Game): string {
  const every = scenario.houseRules.linkRoundsPerMelee;
  const left = (every - (state.round % every)) % every;
  return left === 0 ? 'physical round next' : `physical in ${left + 1}`;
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
  const here = witnesses(game, viewer).filter((now) => now.at === at && !now.exit);
  const foes = here
    .flatMap(({ id }) => foesAfter(characterOf(game, id)))
    .map((foe): FoeFace => {
      const theme = enforcedTheme(game.scenario, byId(game.scenario.nodes, foe.origin)) ?? PLAIN;
      return { name: foe.name, emblem: theme[foe.kind].emblem };
    });
  return { occupants: here.map(({ id }) => id), foes };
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
  const shown = byId(game.scenario.nodes, id);
  const open = viewer === 'gm' || !shown.secret;
  const explored = viewer === 'gm' || witnesses(game, viewer).some(({ known }) => known.explored.includes(id));
  const face = shown.victim
    ? mind(game, shown, shown.victim, open, explored)
    : machine(game, shown, viewer, open, explored);
  return { ...face, ...presences(game, viewer, id) };
}

function machine(
  game: Game,
  shown: Node,
  viewer: Viewer,
  open: boolean,
  explored: boolean,
): Omit<NodeFace, 'occupants'> {
  const { scenario } = game;
  // With no R.E.S. a node takes the viewer's own look, but keeps the names that the log and the lists use.
  const theme = enforcedTheme(scenario, shown) ?? PLAIN;
  const look = enforcedTheme(scenario, shown) ?? ownTheme(game, viewer);
  const { name } = guiseIn(theme, shown);
  const { label, value } = colorPenalty(colorOf(game, shown));
  const { total, shutDown, taken } = systemOf(game, shown);
  const barred = explored ? neighbors(scenario.nodes, shown).filter((next) => isClosed(game, shown, next)) : [];
  const residents = residentIce(shown).map((ice) => ice.name ?? theme[ice.kind].name);
  const facts: (Fact | false)[] = [
    name !== shown.name && { label: 'Really', value: shown.name },
    barred.length > 0 && {
      label: titled(theme.door),
      value: `before ${listed(barred.map((next) => seen(scenario, next).name))}`,
    },
    open && { label: `${titled(shown.color)} is usual for`, value: reputationOf(shown.color) },
    { label: 'Security Total', value: String(total) },
    viewer === 'gm' && residents.length > 0 && { label: 'Resident ICE', value: listed(residents) },
    ...scenario.steps.map((step, place) => viewer === 'gm' && !taken.includes(place) && stepFact(step)),
  ];
  return {
    guise: name,
    look: { emblem: guiseIn(look, shown).emblem, hue: look.hue },
    caption: open ? `${label} ${numeral(value)}%` : 'Color unknown',
    facts: facts.filter((fact) => fact !== false),
    effects: shutDown ? [{ label: 'Shut down', tone: 'bad', help: 'Nobody can get into its system now.' }] : [],
  };
}

function stepFact(step: Step): Fact {
  return { label: `At a Total of ${step.at}`, value: stepText(step) };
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
  const file = game.scenario.nodes.flatMap(({ files }) => files).find((other) => other.id === id);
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
  vdc: 'Hit points plus M.E. At 0, lethal ICE forces a save against coma, and other ICE dumps you.',
  tdc: "The stealth program's percentage. Tracers wear it down, and at 0 you are located.",
  dtc: 'What the deck can take. At 0 it is wrecked, and you are dumped.',
};

function hacker(game: Game, id: string, viewer: Viewer): Panel {
  const jacker = characterOf(game, id);
  const faced = nodeFaced(jacker);
  const meters = (['vdc', 'tdc', 'dtc'] as const).map(
    (which): Meter => ({
      label: CAPACITY_NAMES[which],
      value: remaining(jacker, which),
      tone: 'good',
      help: `Out of ${capacity(jacker, which)}. ${CAPACITY_HELP[which]}`,
    }),
  );
  const total: Meter = {
    label: 'Total',
    value: faced ? systemOf(game, faced).total : 0,
    tone: 'bad',
    help: 'The Security Total. Each failed skill roll adds 1, and every few points the system takes a step against you.',
  };
  return {
    meters: [total, ...meters],
    effects: jacker.now.exit ? [] : effects(jacker, viewer),
    sheet: sheetFacts(jacker),
  };
}

function effects(jacker: Jacker, viewer: Viewer): Effect[] {
  const { sheet, now } = jacker;
  const all: (Effect | false)[] = [
    ...foesInSight(jacker).map((foe) =>
      foeEffect({ ...foe, ...foeSeenBy(jacker, foe) }, viewer === 'gm' || !isSecret(jacker, foe)),
    ),
    now.located && { label: 'Located', tone: 'bad', help: 'The system knows where your body is.' },
    now.jackingOut && { label: 'Jacking out', help: 'It completes as your next action begins. Any defense aborts it.' },
    sheet.linkShock && { label: 'Link Shock', tone: 'bad', help: LINK_SHOCK_HELP },
  ];
  return all.filter((effect) => effect !== false);
}

function foeEffect(foe: Foe, open: boolean): Effect {
  const { name, vdc, dtc, bonus, damage, lethal, range } = foe;
  const aim = `Its ${range} attack strikes ${CAPACITY_NAMES[capacityStruckBy(foe)]}`;
  if (!open) return { label: name, tone: 'bad', help: `${aim} Its numbers are unknown.` };
  return {
    label: name,
    value: `${vdc} V.D.C.${lethal ? ', lethal' : ''}`,
    tone: 'bad',
    help: `${aim} It rolls at ${signed(bonus)}, for ${damageText(damage)}.${dtc === undefined ? '' : ` Their deck has ${dtc} D.T.C.`}`,
  };
}

function sheetFacts(jacker: Jacker): Fact[] {
  const { sheet } = jacker;
  const ghosthacks = sheet.programs.some(({ kind }) => kind === 'ghosthack');
  return [
    ...(sheet.avatar ? [{ label: 'Avatar', value: sheet.avatar }] : []),
    ...Object.entries(sheet.skills).flatMap(([skill, level]) =>
      level ? [{ label: SKILL_NAMES[skill as Skill], value: `${level}%` }] : [],
    ),
    { label: 'V.P.P.', value: String(vppOf(sheet)) },
    { label: 'Strike', value: signed(modifierTotal(combatBonuses(jacker, 'strike'))) },
    { label: 'Actions a round', value: String(actionsOf(jacker)) },
    ...(ghosthacks ? [{ label: 'I.Q. + Interface', value: `${sheet.iq} + ${interfaceOf(sheet)}` }] : []),
    ...sheet.programs.map((program) => programFact(jacker, program)),
  ];
}

function programFact(jacker: Jacker, program: Program): Fact {
  const { id, name, kind, percent, damage } = program;
  const { loaded, improvised } = jacker.now;
  const price = priceOf(program);
  const parts = [
    [name !== KINDS[kind] && KINDS[kind], percent && `${percent}%`, damage && damageText(damage)]
      .filter(Boolean)
      .join(' '),
    kind === 'ranged' && `${shotsLeft(jacker, program)} of ${counted(payloadOf(jacker, program), 'shot')}`,
    improvised.includes(id) && 'now a weapon',
    !loaded.includes(id) && 'not loaded',
    price && dollars(price),
  ];
  return { label: name, value: parts.filter(Boolean).join(', ') };
}
