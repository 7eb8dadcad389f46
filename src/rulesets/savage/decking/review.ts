import { error, type Path, type Problem, warning, withSuggestion } from '../../../model/problems.js';
import { listed, slug, titled } from '../../../model/words.js';
import type { Scenario } from '../scenario.js';
import { isTrained, type Sheet, skillOf, timesTaken } from '../sheet.js';
import { sidesOf } from '../trait.js';
import { BACKGROUND, isDecker } from './decker.js';
import { FOE_PROGRAMS, isCaster } from './foe-casting.js';
import { PROGRAMS, RANKS } from './programs.js';
import type { Target } from './targets.js';

const DISALLOWED =
  /^(artificer|extra-effort|gadgeteer|(holy|unholy|holy-unholy)-warrior|mentalist|wizard|arcane-background(?!-combat-decker$).*)$/;
const STARTING_PROGRAMS = 3;

interface Requirements {
  readonly rank?: (typeof RANKS)[number];
  readonly smarts?: number;
  readonly hacking?: number;
}

/** SWADE's, with Smarts in place of Spirit, and Hacking as the arcane skill. */
const REQUIREMENTS: Record<string, Requirements> = {
  'Arcane Resistance': { smarts: 8 },
  'Improved Arcane Resistance': { smarts: 8 },
  Channeling: { rank: 'seasoned' },
  Concentration: { rank: 'seasoned' },
  'Power Surge': { hacking: 8 },
  'Rapid Recharge': { rank: 'seasoned', smarts: 6 },
  'Improved Rapid Recharge': { rank: 'veteran', smarts: 6 },
  'Soul Drain': { rank: 'seasoned', hacking: 10 },
};

export function reviewDecking({ nodes, targets, hackers, objectives }: Scenario): Problem[] {
  const devices = nodes.flatMap((node) => node.devices);
  return [
    ...hackers.flatMap((sheet, index) => reviewDecker(sheet, ['hackers', index])),
    ...targets.flatMap((target, index) => reviewCaster(target, ['targets', index])),
    ...targets.flatMap(({ device }, index) =>
      device === undefined || devices.some(({ id }) => id === device)
        ? []
        : [withSuggestion(error(['targets', index, 'device'], `no device is called "${device}"`), device, devices)],
    ),
    ...objectives.flatMap((objective, index) => {
      const target = targets.find(({ id }) => id === objective.target);
      return target && !target.device && !hackers.some(isDecker)
        ? [
            warning(
              ['objectives', index],
              'no hacker can do this objective: it takes a Combat Decker, or a "device" on the target',
            ),
          ]
        : [];
    }),
  ];
}

function reviewCaster(target: Target, at: Path): Problem[] {
  if (target.programs.length > 0 && !isCaster(target)) {
    const message = `${target.name} runs programs only as a foe with plugs, and with "hacking" under "traits"; change that, or remove them`;
    return [warning([...at, 'programs'], message)];
  }
  return target.programs.flatMap((id, place) =>
    FOE_PROGRAMS.includes(id)
      ? []
      : [
          warning(
            [...at, 'programs', place],
            `a foe never runs ${PROGRAMS[id].label} by itself; remove it, and narrate it`,
          ),
        ],
  );
}

function reviewDecker(sheet: Sheet, at: Path): Problem[] {
  const { name, edges, programs, rank, plugs } = sheet;
  const disallowed = edges.flatMap((edge, place) =>
    DISALLOWED.test(slug(edge))
      ? [warning([...at, 'edges', place], `the setting does not allow the Edge "${edge}"; remove it`)]
      : [],
  );
  if (!isDecker(sheet)) return disallowed;
  const most = STARTING_PROGRAMS + 2 * timesTaken(sheet, 'New Powers');
  const rules: [broken: boolean, path: Path, message: string][] = [
    [timesTaken(sheet, BACKGROUND) === 0, ['edges'], `programs take the Edge "${BACKGROUND}"; add it`],
    [
      !isTrained(sheet, 'hacking') || sidesOf(skillOf(sheet, 'hacking')) < 6,
      ['skills'],
      `a Combat Decker needs Hacking d6 or better; raise ${name}'s`,
    ],
    [!isTrained(sheet, 'science'), ['skills'], `a Combat Decker needs Science d4 or better; add it under "skills"`],
    [plugs === 'cabled', ['plugs'], 'a Combat Decker needs wireless plugs; make it "wireless" or "both"'],
    [
      new Set(programs).size > most,
      ['programs'],
      `a Combat Decker knows three programs, and two more for each New Powers Edge, so ${name} has room for ${most}; remove some`,
    ],
    ...programs.map((id, place): (typeof rules)[number] => [
      RANKS.indexOf(PROGRAMS[id].rank) > RANKS.indexOf(rank),
      ['programs', place],
      `${PROGRAMS[id].label} takes ${titled(PROGRAMS[id].rank)} Rank, except on the fly; remove it, or raise "rank"`,
    ]),
    ...edges.map((edge, place): (typeof rules)[number] => {
      const lacking = lackingFor(sheet, edge);
      return [
        lacking.length > 0,
        ['edges', place],
        `the Edge "${edge}" takes ${listed(lacking)}; raise that, or remove it`,
      ];
    }),
  ];
  return [
    ...disallowed,
    ...rules.flatMap(([broken, path, message]) => (broken ? [warning([...at, ...path], message)] : [])),
  ];
}

function lackingFor(sheet: Sheet, edge: string): string[] {
  const [, needs = {}] = Object.entries(REQUIREMENTS).find(([name]) => slug(name) === slug(edge)) ?? [];
  const { rank = 'novice', smarts = 0, hacking = 0 } = needs;
  return [
    ...(RANKS.indexOf(sheet.rank) < RANKS.indexOf(rank) ? [`${titled(rank)} Rank`] : []),
    ...(sidesOf(sheet.attributes.smarts) < smarts ? [`Smarts d${smarts}`] : []),
    ...(sidesOf(skillOf(sheet, 'hacking')) < hacking ? [`Hacking d${hacking}`] : []),
  ];
}
