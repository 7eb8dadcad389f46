import { upperFirst } from 'es-toolkit';
import { numeral } from '../../dice/roll.js';
import { characterOf } from '../../kit/character.js';
import { type Display, type Viewer, witnesses } from '../../kit/display.js';
import { dollars } from '../../kit/downtime-tasks.js';
import { nodeById, thingOf } from '../../model/network.js';
import type { Effect, Fact, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { counted, titled } from '../../model/words.js';
import { accountOn, connectedSystems } from './access.js';
import { otherSkillsOf } from './ai-skills.js';
import { inflictedEffects } from './disadvantages.js';
import { aiOf, drain, type Fighter, initiativeOf, intruder, sysopOf } from './fighter.js';
import { alertOn, fightWith } from './fights.js';
import { LUCK_HELP, luckLeft, luckOf } from './luck.js';
import { CONCIERGE, hunt } from './opposition.js';
import { ageOf, complexityOf, wornPrograms } from './programs.js';
import { levelOf, levelWith, skillsOf, skillWith } from './skills.js';
import { isBlackIce, KINDS, type Program, price } from './software.js';
import type { Game, Hacker, HackerState } from './state.js';
import { effective } from './success-roll.js';
import { ACCESS, ACCESS_WORDS, type Asset, isDevice, rank, type System } from './system.js';
import { shockPenalty } from './traits.js';

export const display: Display<Game> = { round: 'Turn', opposition: () => CONCIERGE, hunt, node, hacker: panel, asset };

const CRASHED: Effect = { label: 'Crashed', tone: 'good', help: 'Its IQ reached 0. It is down until it is repaired.' };
const FIX: Effect = {
  label: 'Spotted',
  tone: 'bad',
  help: 'It is in combat, with a fix on you. It traces until it locates you, then attacks.',
};
const WARY: Effect = { label: 'Wary', help: 'It knows that someone came, but has no fix on them.' };
const CLOSED: Effect = { label: 'Account closed', tone: 'bad', help: 'An audit found the one left here last time.' };

function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const system = nodeById(game.scenario.nodes, id);
  const ai = aiOf(game, system);
  const hackers = witnesses(game, viewer);
  const open = viewer === 'gm' || !system.secret;
  const met = viewer === 'gm' || hackers.some(({ known }) => known.sysops.includes(id));
  const sysop = met ? sysopOf(game, system) : undefined;
  return {
    caption: open ? `Defense ${skillWith(game.scenario, ai, 'defensive')}` : 'Defense unknown',
    facts: [...(open ? systemFacts(game, system, ai) : []), ...(sysop ? sysopFacts(game, sysop, open) : [])],
    effects: ai.condition.out ? [CRASHED] : [...alertEffects(game, system), ...effectsOn(system, hackers)],
    occupants: hackers
      .filter((now) => accountOn(now, system) && connectedSystems(characterOf(game, now.id)).includes(system))
      .map((now) => now.id),
  };
}

function systemFacts(game: Game, system: System, ai: Fighter): Fact[] {
  const { complexity, iq } = system;
  return [
    { label: 'Complexity', value: String(complexity) },
    { label: `${titled(system.ai)} AI`, value: `IQ ${outOf(iq - ai.condition.lostIq, iq)}` },
    { label: 'Operation', value: numeral(effective(levelWith(ai, undefined))) },
    ...otherSkillsOf(ai).map((skill) => skillFact(ai, skill)),
    { label: 'Initiative', value: numeral(initiativeOf(ai)) },
    ...ai.software.map((program) => programFact(game, ai, program)),
  ];
}

function sysopFacts(game: Game, sysop: Fighter, open: boolean): Fact[] {
  const { name, software, condition } = sysop;
  const numbers = [
    { label: 'Operation', value: numeral(effective(levelWith(sysop, undefined))) },
    { label: 'Initiative', value: numeral(initiativeOf(sysop)) },
    ...software.map((program) => programFact(game, sysop, program)),
  ];
  return [
    { label: 'Operator (sysop)', value: condition.out ? `${name} ${condition.out}` : name },
    ...(open && !condition.out ? numbers.map((fact) => ({ ...fact, label: `${name}'s ${fact.label}` })) : []),
  ];
}

function skillFact(fighter: Fighter, skill: string): Fact {
  return { label: titled(skill), value: numeral((levelOf(fighter, skill) as number) - drain(fighter)) };
}

function programFact({ scenario }: Game, owner: Fighter, program: Program): Fact {
  const { name, kind, complexity } = program;
  const [left, age] = [complexityOf(owner, program), ageOf(scenario, program)];
  const parts = [
    `${name === KINDS[kind] ? '' : `${KINDS[kind]} `}${outOf(left, complexity)}`,
    ...(isBlackIce(kind) ? ['Black ICE'] : []),
    ...(age > 0 ? [`${counted(age, 'month')} old`] : []),
  ];
  return {
    label: name,
    value: parts.join(', '),
    tone: left < complexity ? (owner.system ? 'good' : 'bad') : undefined,
  };
}

function outOf(left: number, whole: number): string {
  return left === whole ? String(whole) : `${left} of ${whole}`;
}

function alertEffects(game: Game, system: System): Effect[] {
  const steps = alertOn(game, system);
  const help = 'The alarm has been raised. Penetration and Evasion take this penalty here.';
  return steps > 0 ? [{ label: 'Alert', value: numeral(-steps), tone: 'bad', help }] : [];
}

/** The best access that these hackers have, and what the system knows of them. */
function effectsOn(system: System, hackers: readonly HackerState[]): Effect[] {
  const access = ACCESS[Math.max(0, ...hackers.map((now) => rank(accountOn(now, system)?.access ?? 'none')))] ?? 'none';
  const effects: Effect[] = [];
  if (hackers.some((now) => fightWith(now, system))) effects.push(FIX);
  if (access !== 'none') {
    const help = `With ${ACCESS_WORDS[access]}, tasks that need no more take a turn and no roll.`;
    effects.push({
      label: upperFirst(ACCESS_WORDS[access].replace(/^a /, '')),
      tone: access === 'public' ? undefined : 'good',
      help,
    });
  }
  if (rank(access) < rank('limited') && hackers.some(({ closedOn }) => closedOn.includes(system.id)))
    effects.push(CLOSED);
  if (effects[0] !== FIX && hackers.some(({ noticedBy }) => noticedBy.includes(system.id))) effects.push(WARY);
  return effects;
}

function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const found = thingOf(game.scenario.nodes, id) as Asset;
  const hackers = witnesses(game, viewer);
  const done = [
    ...(!isDevice(found) && hackers.some(({ known }) => known.read.includes(id)) ? ['downloaded'] : []),
    ...(hackers.some(({ edited }) => edited.includes(id)) ? ['edited'] : []),
  ];
  return [...done.map((label): Fact => ({ label, tone: 'good' })), { label: `${found.access} access` }];
}

function panel(game: Game, id: string, viewer: Viewer): Panel {
  const hacker = characterOf(game, id);
  const { now } = hacker;
  const { openPenetration } = game.scenario.houseRules;
  const secretTrace: Effect = {
    label: 'Traced in secret',
    tone: 'bad',
    help: openPenetration
      ? 'The authorities know where the hacker is, but will not move until the run is over.'
      : 'Only you see this. The player learns of it in the debrief.',
  };
  return {
    meters: meters(hacker),
    effects: [
      ...(now.exit ? [] : [...dangers(hacker), ...injuries(hacker)]),
      ...((viewer === 'gm' || openPenetration) && now.secretlyTracedBy.length > 0 ? [secretTrace] : []),
    ],
    sheet: sheetFacts(hacker),
  };
}

function meters(hacker: Hacker): Meter[] {
  const { hp, deck } = hacker.sheet;
  const { condition } = hacker.now;
  const luck: Meter = { label: 'Luck', value: luckLeft(hacker), max: luckOf(hacker), tone: 'good', help: LUCK_HELP };
  return [
    {
      label: 'Health (HP)',
      value: hp - condition.injury,
      max: hp,
      tone: 'good',
      help: 'At 0 or less, roll HT each turn to stay conscious.',
    },
    {
      label: 'Deck health (IQ)',
      value: deck.iq - condition.lostIq,
      max: deck.iq,
      tone: 'good',
      help: "At 0 the deck crashes. Until then it regains half the deck's Complexity each minute.",
    },
    ...(luck.max ? [luck] : []),
  ];
}

function dangers({ scenario, state, now }: Hacker): Effect[] {
  const effects = now.fights.map(({ system, lockedOn, cover }): Effect => {
    const value = `${nodeById(scenario.nodes, system).name}${cover > 0 ? `, at −${cover}` : ''}`;
    return lockedOn
      ? { label: 'Locked on', value, tone: 'bad', help: 'You cannot evade it without dropping offline.' }
      : { ...FIX, value };
  });
  if (!now.online) effects.push({ label: 'Offline', help: 'No system can reach you, nor you any.' });
  if (now.cutAt !== undefined) {
    const left = now.cutAt - state.round;
    effects.push({
      label: 'Located',
      value: left > 1 ? `${left} turns left` : 'leave now',
      tone: 'bad',
      help: 'This turn counts as one of them. Leave before they run out, or the authorities cut the line.',
    });
  }
  return effects;
}

function injuries(hacker: Hacker): Effect[] {
  const me = intruder(hacker);
  const { disadvantages } = me.condition;
  const shock = shockPenalty(me);
  const harms: [boolean, string, string, string][] = [
    [shock > 0, 'Shock', numeral(-shock), 'On the contest that you start on your next turn.'],
    [drain(me) > 0, 'Wiped', numeral(-drain(me)), 'To IQ, DX and every skill. At 0 in either comes a coma.'],
    [
      disadvantages > 0,
      'Programmed',
      counted(disadvantages, 'point'),
      'Of mental disadvantages, which the GM chooses.',
    ],
  ];
  const worn = wornPrograms(hacker.sheet, me.condition);
  return [
    ...harms.flatMap(([has, label, value, help]): Effect[] => (has ? [{ label, value, help, tone: 'bad' }] : [])),
    ...inflictedEffects(me.condition),
    ...worn.map(
      (program): Effect => ({
        label: program.name,
        value: outOf(complexityOf(me, program), program.complexity),
        tone: 'bad',
        help: 'Damaged by Anti-Software. At 0 it is useless until a new copy is installed.',
      }),
    ),
  ];
}

function sheetFacts(hacker: Hacker): Fact[] {
  const { iq, dx, ht, advantages, disadvantages, deck, software, neuralInterface } = hacker.sheet;
  const me = intruder(hacker);
  const lost = drain(me);
  const traits = [...advantages, ...disadvantages];
  return [
    ...skillsOf(me).map((skill) => skillFact(me, skill)),
    { label: 'IQ, DX, HT', value: [iq - lost, dx - lost, ht].map(numeral).join(', ') },
    { label: 'Initiative', value: numeral(initiativeOf(me)) },
    ...(traits.length > 0 ? [{ label: 'Traits', value: traits.join(', ') }] : []),
    { label: deck.name, value: `Complexity ${deck.complexity}${neuralInterface ? ', neural interface' : ''}` },
    ...software.map((program) => {
      const fact = programFact(hacker, me, program);
      return { ...fact, value: `${fact.value}, ${dollars(price(program.complexity))}` };
    }),
  ];
}
