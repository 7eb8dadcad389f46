import { modifierTotal, numeral } from '../../dice/roll.js';
import { characterOf } from '../../kit/character.js';
import { type Display, type Viewer, witnesses } from '../../kit/display.js';
import { compiled } from '../../model/compiled.js';
import { nodeById } from '../../model/network.js';
import type { Effect, Fact, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { addOnce, byId } from '../../model/vocabulary.js';
import { counted, titled } from '../../model/words.js';
import { defensesOf } from './actions/defenders.js';
import { BREAKERS, strengthOf } from './breakers.js';
import { deckerEffects, deckerFacts, deckerMeters, sceneFace } from './decking/display.js';
import { mostWounds } from './edges.js';
import { progress } from './long-task.js';
import { multiActionPenalty, watchers } from './modifiers.js';
import { firewallOf, jockeyOf, type Network, type Operator, PLUGS, securityOf, sysopOf } from './network.js';
import { hunt, WATCHDOG } from './opposition.js';
import { isActive, operatorCondition, type Runner } from './runner.js';
import { hasPlug } from './sheet.js';
import type { Game } from './state.js';

export const display: Display<Game> = {
  round: 'Round',
  outside: sceneFace,
  opposition: () => WATCHDOG,
  hunt,
  node,
  hacker,
  asset,
};

const ALARM: Effect = {
  label: 'Alarm',
  tone: 'bad',
  help: 'Security is active. Skill rolls take its penalty, and it searches after every action.',
};

const BACKDOOR: Effect = { label: 'Backdoor', tone: 'good', help: 'A way back in, with no roll, for 24 hours.' };

function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const network = nodeById(game.scenario.nodes, id);
  const hackers = witnesses(game, viewer);
  const open = viewer === 'gm' || !network.secret;
  const facts = open ? [...numbersOf(network)] : [];
  const sysop = sysopOf(network);
  if (sysop && (viewer === 'gm' || hackers.some(({ known }) => known.explored.includes(id))))
    facts.push(operatorFact(game, 'Operator (sysop)', sysop));
  const effects = isActive(game, network) ? [ALARM] : [];
  if (hackers.some(({ backdoors }) => backdoors.some((door) => door.network === id))) effects.push(BACKDOOR);
  if (network.overlay && (viewer === 'gm' || hackers.some(({ known }) => known.signals.includes(id))))
    effects.push({ label: 'VR overlay', help: network.overlay });
  const inside = hackers.filter(({ sessions }) => sessions.some((session) => session.network === id));
  const caption = open ? `Security ${network.rating}` : 'Security unknown';
  return { caption, facts, effects, occupants: inside.map((now) => now.id) };
}

const numbersOf = compiled((network: Network): readonly Fact[] => {
  const { penalty, skill, wild, damage } = securityOf(network);
  return [
    { label: 'Firewall', value: String(firewallOf(network)) },
    { label: 'Penalty', value: numeral(penalty) },
    { label: 'Dice', value: wild ? `${skill} and Wild Die` : skill },
    { label: 'Damage', value: damage ? `2d${damage.sides} ${damage.lethal ? 'lethal' : 'non-lethal'}` : 'none' },
  ];
});

function operatorFact(game: Game, label: string, operator: Operator): Fact {
  const condition = operatorCondition(game, operator);
  return { label, value: condition === 'alert' ? operator.name : `${operator.name} (${condition})` };
}

function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const network = nodeById(game.scenario.nodes, id);
  const device = network.devices.find((other) => other.id === id);
  const done: string[] = [];
  for (const { known, tampered, vci } of witnesses(game, viewer)) {
    if (!device && known.read.includes(id)) addOnce(done, 'downloaded');
    for (const { asset, how } of tampered) if (asset === id) addOnce(done, how === 'edit' ? 'edited' : 'replaced');
    if (vci.includes(id)) addOnce(done, 'taken over');
  }
  const facts = done.map((label): Fact => ({ label, tone: 'good' }));
  const jockey = device && jockeyOf(device, network);
  return jockey ? [operatorFact(game, 'Pilot (jockey)', jockey), ...facts] : facts;
}

function hacker(game: Game, id: string): Panel {
  const runner = characterOf(game, id);
  return {
    meters: [...meters(runner), ...deckerMeters(runner)],
    effects: runner.now.exit ? [] : [...dangers(runner), ...doings(runner), ...deckerEffects(runner)],
    sheet: [...sheetFacts(runner), ...deckerFacts(runner)],
  };
}

function meters({ sheet, now }: Runner): Meter[] {
  const max = Math.max(1, mostWounds(sheet));
  return [
    {
      label: 'Rerolls (Bennies)',
      value: now.bennies,
      tone: 'good',
      help: 'Each buys a reroll or a Soak, or ends Shaken.',
    },
    {
      label: 'Wounds',
      value: Math.min(now.wounds, max),
      max,
      tone: 'bad',
      help: 'Each is −1 on Trait rolls, to at most −3. One more than the track holds incapacitates a Wild Card.',
    },
  ];
}

function dangers(runner: Runner): Effect[] {
  const { state, now } = runner;
  const effects: Effect[] = [];
  if (watchers(runner).length > 0) effects.push(ALARM);
  if (now.shaken)
    effects.push({
      label: 'Shaken',
      value: 'cannot act',
      tone: 'bad',
      help: 'Only free actions, until a Spirit roll or a Benny ends it.',
    });
  if (now.traces.length > 0) {
    const value = now.traces.some(({ level }) => level === 'exact') ? 'exactly' : 'general area';
    effects.push({
      label: 'Located',
      value,
      tone: 'bad',
      help: 'Guards are on the way, and a network that has you pinned down attacks.',
    });
  }
  if (now.guardsAt !== undefined) {
    const value = now.guardsAt > state.round ? `in ${counted(now.guardsAt - state.round, 'round')}` : 'here';
    effects.push({
      label: 'Guards',
      value,
      tone: 'bad',
      help: 'They arrive at the start of that round. Be gone before then.',
    });
  }
  return effects;
}

function doings(runner: Runner): Effect[] {
  const { state, now } = runner;
  const effects = now.breakers.map(({ id, skill }): Effect => {
    const breaker = byId(BREAKERS, id);
    const label = skill ? `${breaker.label} ${titled(skill)}` : breaker.label;
    return { label, value: breaker.effect(strengthOf(now, breaker, skill)), tone: 'good', help: breaker.help };
  });
  if (now.task)
    effects.push({
      label: 'Busy',
      value: progress(runner, now.task),
      help: 'It goes on by itself until something happens.',
    });
  if (state.jokers.includes(now.id))
    effects.push({ label: 'Joker', value: '+2', tone: 'good', help: 'On Trait and damage rolls, this round.' });
  if (state.order[0] === now.id && state.turn.declared > 1) {
    const value = `${state.turn.declared - state.turn.taken} left, at ${numeral(modifierTotal(multiActionPenalty(runner)))}`;
    effects.push({ label: 'Actions', value, help: 'Each extra action declared is −2 on all of them.' });
  }
  return effects;
}

function sheetFacts(runner: Runner): Fact[] {
  const { skills, attributes, vci, edges, hindrances } = runner.sheet;
  const plugs = PLUGS.filter((plug) => hasPlug(runner.sheet, plug));
  const { firewall, toughness } = defensesOf(runner);
  return [
    ...Object.entries({ ...skills, ...attributes }).map(([name, value]) => ({ label: titled(name), value })),
    { label: 'Firewall', value: String(firewall) },
    { label: 'Toughness', value: String(toughness) },
    { label: 'Plugs', value: `${plugs.join(', ') || 'none'}${vci ? ', VCI' : ''}` },
    ...(edges.length > 0 ? [{ label: 'Edges', value: edges.join(', ') }] : []),
    ...(hindrances.length > 0 ? [{ label: 'Hindrances', value: hindrances.join(', ') }] : []),
  ];
}
