import type { Modifier } from '../../dice/roll.js';
import { distractionOf } from '../../kit/helps.js';
import { nodeById } from '../../model/network.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { type Ice, numbersOf } from './ice.js';
import type { Node } from './network.js';
import { companionsOf, iceColorOf, isBeside, placeIn } from './places.js';
import { siteOf, themeOf } from './sites.js';
import type { Capacity, Cyberjacker, Foe, Game } from './state.js';

export const ADMINISTRATOR_DTC = 50;

export function launch(hacker: Cyberjacker, referee: Referee, node: Node, ice: Ice): void {
  const { scenario, state, sheet, now } = hacker;
  const { kind } = ice;
  if (kind === 'tracer' && now.located) return;
  const earlier = state.foes.filter(({ quarry }) => quarry === sheet.id);
  const site = siteOf(scenario, node.id);
  const called = ice.name ?? themeOf(site)[kind].name;
  const twins = earlier.filter(({ name }) => name === called || name.replace(/ \d+$/, '') === called).length;
  const foe: Foe = Object.assign(numbersOf(ice, iceColorOf(hacker, node)), {
    id: `${sheet.id}/foe-${earlier.length + 1}`,
    name: twins > 0 ? `${called} ${twins + 1}` : called,
    kind,
    origin: node.id,
    quarry: sheet.id,
    close: [],
    gone: false,
  });
  if (kind === 'administrator') foe.dtc = ADMINISTRATOR_DTC;
  const isAlone = !isHunted(hacker);
  state.foes.push(foe);
  now.noticed = true;
  referee.tell(EVENTS.launched(foe, sheet, site, earlier.length === 0, isAlone), companionsOf(hacker));
}

/** A tracer follows its quarry anywhere. Other ICE stays behind once they have got into another system, and waits. */
function isHunting({ scenario, state }: Game, foe: Foe): boolean {
  if (foe.gone) return false;
  const now = byId(state.hackers, foe.quarry);
  if (now.exit) return false;
  if (foe.chasing || foe.kind === 'tracer') return true;
  return placeIn({ scenario, now }, nodeById(scenario.nodes, foe.origin)) !== undefined;
}

export function huntingFoe(game: Game, id: string): Foe | undefined {
  return game.state.foes.find((foe) => foe.id === id && isHunting(game, foe));
}

export function foesAfter(hacker: Cyberjacker): Foe[] {
  const foes: Foe[] = [];
  for (const foe of hacker.state.foes) if (foe.quarry === hacker.now.id && isHunting(hacker, foe)) foes.push(foe);
  return foes;
}

export function isHunted(hacker: Cyberjacker): boolean {
  return foesAfter(hacker).length > 0;
}

/** Those after this hacker, and those after a teammate in the same node. */
export function foesInSight(hacker: Cyberjacker): Foe[] {
  const { state, now } = hacker;
  const foes: Foe[] = [];
  for (const foe of state.foes)
    if (isHunting(hacker, foe) && (foe.quarry === now.id || isBeside(now, byId(state.hackers, foe.quarry))))
      foes.push(foe);
  return foes;
}

/** A teammate's foe says whose it is, since each hacker may have one of the same name. */
export function nameSeenBy({ scenario, now }: Cyberjacker, { name, quarry }: Foe): string {
  return quarry === now.id ? name : `${name} (after ${byId(scenario.hackers, quarry).name})`;
}

export function isSecret({ scenario }: Game, { origin }: Foe): boolean {
  return nodeById(scenario.nodes, origin).secret;
}

export function isInRange({ range, close, quarry }: Foe): boolean {
  return range === 'ranged' || close.includes(quarry);
}

export function capacityStruckBy({ kind }: Pick<Foe, 'kind'>): Capacity {
  return kind === 'tracer' ? 'tdc' : kind === 'wrecker' ? 'dtc' : 'vdc';
}

export function actionsOfFoe({ scenario }: Game, foe: Pick<Foe, 'actions'>): number {
  return scenario.houseRules.combat === 'net' ? 1 : foe.actions;
}

/** To strike, parry and dodge. */
export function bonusOf(game: Game, { id, bonus }: Foe): Modifier[] {
  return [{ label: 'Bonus', value: bonus }, ...distractionOf(game, id)];
}

/** The hacker sees its dice, unless its numbers are secret. */
export function foeRequest(hacker: Cyberjacker, foe: Foe, label: string, help: string): RollRequest {
  const witnesses = isSecret(hacker, foe) ? GM_ONLY : [hacker.sheet.id];
  return { actor: foe.id, label: `${foe.name} · ${label}`, help, witnesses };
}
