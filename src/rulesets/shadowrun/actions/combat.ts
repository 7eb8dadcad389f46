import { type Rule, tell } from '../../../engine/character.js';
import type { Referee } from '../../../engine/referee.js';
import type { Action, Offer } from '../../../engine/rule-set.js';
import type { Named } from '../../../engine/vocabulary.js';
import { titled } from '../../../engine/words.js';
import { BOXES, FULL_MONITOR, type Level, resolveAttack, WOUNDS, type Wound, woundModifier } from '../damage.js';
import { programText } from '../facts.js';
import { BIOFEEDBACK, crash, leaveMatrix, sufferShock } from '../harm.js';
import { type Terms, Test } from '../icon-test.js';
import { type Icon, type Intruder, intrudersAt, programOf, useUp } from '../icons.js';
import { awareness, contactsOf, ICON_FACTS, knowsIcon, nameFor, setAwareness } from '../knowledge.js';
import { MARGINS, marginOutcome } from '../operation.js';
import { type Pool, successRoll } from '../pool-roll.js';
import { WEAPONS } from '../programs.js';
import type { Decker, Game, Running } from '../state.js';
import { GROUPS, iconAction, interrupt, taking } from '../turns.js';
import { isSecretHere, whyNoLock } from './sensing.js';

export const ATTACK: Rule = {
  id: 'attack',
  label: 'Attack',
  help: "Decking against the target's Evasion, resisted by its Decking against the program's rating. Each 2 net successes raise the damage, and each 2 on its Bod lower it. Ten boxes crash an icon.",
};

export const DEFEND: Rule = {
  id: 'defend',
  label: 'Defend',
  help: "Decking, with any Shield's dice, against the attack program's rating.",
};
export const SOAK: Rule = {
  id: 'soak',
  label: 'Resist damage',
  help: "Bod against the program's rating less Armor. Each 2 successes lower the damage.",
};

/** Two icons at odds. One of them is always a decker's. */
class Duel {
  readonly decker: Decker;
  readonly ic: Icon;
  /** The decker knows every number involved. */
  readonly open: boolean;

  constructor(
    private readonly game: Game,
    readonly actor: Icon,
    readonly foe: Icon,
  ) {
    this.decker = (actor.decker ?? foe.decker) as Decker;
    this.ic = actor.decker ? foe : actor;
    this.open = knowsIcon(this.decker, this.ic, ...ICON_FACTS) && !isSecretHere(this.decker);
  }

  test(icon: Icon, rule: Rule, purpose: Terms<number>['purpose'], pool: Pool, target: number): Test {
    const label = icon === this.actor ? `${rule.label} ${this.name(this.foe)}` : rule.label;
    const onlookers = [this.decker.sheet.id];
    return new Test(this.game, icon, {
      rule,
      label,
      pool,
      purpose,
      open: this.open,
      onlookers,
      roll: (all) => successRoll(all, target),
    });
  }

  name(icon: Icon): string {
    return nameFor(this.decker, icon);
  }

  /** `forActor` is whether the news is good for whoever acted. */
  say(referee: Referee, text: string, forActor: boolean): void {
    tell(this.decker, referee, text, forActor === Boolean(this.actor.decker) ? 'good' : 'bad');
  }

  /** IC that acts against a decker gives away that something is there. */
  begin(): void {
    if (this.actor.decker) {
      this.decker.now.noticed = true;
      return;
    }
    setAwareness(this.game, this.foe, this.ic, Math.max(1, awareness(this.game, this.foe, this.ic)));
    interrupt(this.decker);
  }
}

interface Opponent extends Named {
  readonly icon: Icon;
  readonly successes: number;
}

export function opponentsOf(game: Game, icon: Icon): Opponent[] {
  if (icon.decker) return contactsOf(icon.decker);
  return intrudersAt(game, icon.host).map((other) => ({
    id: other.id,
    name: other.name,
    icon: other,
    successes: awareness(game, icon, other),
  }));
}

export const attack = iconAction(ATTACK, GROUPS.fight, (game, icon) => {
  const weapons = icon.now.programs.filter(({ kind }) => WEAPONS.includes(kind));
  return opponentsOf(game, icon).flatMap((opponent) =>
    weapons.map((weapon) => {
      const target = {
        id: `${opponent.id}/${weapon.id}`,
        name: weapons.length > 1 ? `${opponent.name} with ${weapon.name}` : opponent.name,
      };
      return taking(game, icon, 'simple', {
        ...attackOffer(new Duel(game, icon, opponent.icon), weapon),
        target,
        closed: whyNoLock(opponent),
      });
    }),
  );
});

function attackOffer(duel: Duel, weapon: Running): Offer {
  const { actor, foe } = duel;
  const [shield, armor] = [programOf(foe, 'shield'), programOf(foe, 'armor')];
  const resolve = (throwIt: (test: Test) => number): ReturnType<typeof resolveAttack> => {
    const targetShifts = actor.now.edges
      .filter(({ against }) => against === foe.id)
      .map(({ label, value }) => ({ label, value }));
    const guard = {
      name: 'Decking',
      dice: foe.skills.decking,
      moreDice: [{ label: 'Shield', value: shield?.rating ?? 0 }],
    };
    const bod = {
      name: 'Bod',
      dice: foe.persona.bod,
      targetShifts: [{ label: 'Armor', value: -(armor?.rating ?? 0) }],
    };
    return resolveAttack(weapon.level, {
      attack: () =>
        throwIt(
          duel.test(
            actor,
            ATTACK,
            'act',
            { name: 'Decking', dice: actor.skills.decking, targetShifts },
            foe.persona.evasion,
          ),
        ),
      resist: () => throwIt(duel.test(foe, DEFEND, 'resist', guard, weapon.rating)),
      soak: () => throwIt(duel.test(foe, SOAK, 'soak', bod, weapon.rating)),
    });
  };
  return {
    cost: programText(weapon),
    headline: {
      outcomes: WOUNDS,
      secret: !duel.open,
      run: (referee) => resolve((test) => test.preview(referee)).wound,
    },
    perform(referee: Referee): void {
      duel.begin();
      if (!actor.decker) duel.say(referee, `${duel.name(actor)} attacks ${foe.name}.`, true);
      const { hit, wound } = resolve((test) => test.make(referee));
      actor.now.edges = actor.now.edges.filter(({ against }) => against !== foe.id);
      useUp(actor, weapon);
      useUp(foe, shield, 1);
      if (!hit) {
        duel.say(referee, 'The attack misses.', false);
        return;
      }
      useUp(foe, armor, Number(wound !== 'none'));
      land(duel, referee, weapon, hit, wound);
    },
  };
}

function land(duel: Duel, referee: Referee, weapon: Running, hit: Level, wound: Wound): void {
  const { foe, decker } = duel;
  const name = duel.name(foe);
  foe.now.boxes = Math.min(FULL_MONITOR, foe.now.boxes + BOXES[wound]);
  if (wound === 'none') duel.say(referee, `It hits, but ${name}'s icon takes no damage.`, false);
  else
    duel.say(
      referee,
      `${name}'s icon takes ${titled(wound)} damage, and is at ${foe.now.boxes} of ${FULL_MONITOR} boxes.`,
      true,
    );

  if (weapon.kind !== 'attack' && foe.role === 'persona' && decker.now.reality === 'vr') {
    const track = weapon.kind === 'killjoy' ? 'stun' : 'physical';
    if (
      !sufferShock(decker, referee, { rule: BIOFEEDBACK, track, level: hit, power: weapon.rating, open: duel.open })
    ) {
      leaveMatrix(
        decker,
        referee,
        false,
        decker.now.physical >= FULL_MONITOR ? 'was left dying by black IC' : 'was knocked out by black IC',
      );
      return;
    }
  }
  if (foe.now.boxes < FULL_MONITOR) return;
  if (foe.decker) crash(foe as Intruder, referee);
  else duel.say(referee, `${name} crashes.`, true);
}

const MANEUVER_HELP =
  'Evasion against its Sensors less your Cloak, resisted by its Sensors against your Evasion less its Lock-On.';

function maneuver(rule: Rule, effect: (game: Game, duel: Duel, net: number) => string): Action<Game> {
  return iconAction({ ...rule, help: `${rule.help} ${MANEUVER_HELP}` }, GROUPS.maneuvers, (game, icon, words) =>
    opponentsOf(game, icon).map((opponent) => {
      const foe = opponent.icon;
      const duel = new Duel(game, icon, foe);
      const [cloak, lockOn] = [programOf(icon, 'cloak'), programOf(foe, 'lock-on')];
      const slip = {
        name: 'Evasion',
        dice: icon.persona.evasion,
        targetShifts: [{ label: 'Cloak', value: -(cloak?.rating ?? 0) }],
      };
      const track = {
        name: 'Sensors',
        dice: foe.persona.sensors,
        targetShifts: [{ label: 'Lock-On', value: -(lockOn?.rating ?? 0) }],
      };
      const netOf = (throwIt: (test: Test) => number): number =>
        throwIt(duel.test(icon, words, 'act', slip, foe.persona.sensors)) -
        throwIt(duel.test(foe, { ...words, label: 'Keep track' }, 'resist', track, icon.persona.evasion));
      return taking(game, icon, 'simple', {
        target: opponent,
        closed: whyNoLock(opponent),
        headline: {
          outcomes: MARGINS,
          secret: !duel.open,
          run: (referee) => marginOutcome(netOf((test) => test.preview(referee))),
        },
        perform(referee: Referee): void {
          if (!icon.decker) duel.begin();
          const net = netOf((test) => test.make(referee));
          useUp(icon, cloak);
          useUp(foe, lockOn);
          duel.say(referee, net > 0 ? effect(game, duel, net) : `${duel.name(foe)} keeps up.`, net > 0);
        },
      });
    }),
  );
}

function setEdge({ now }: Icon, against: Icon, label: string, value: number): void {
  now.edges = [
    ...now.edges.filter((edge) => edge.against !== against.id || edge.label !== label),
    { against: against.id, label, value },
  ];
}

export const maneuvers = [
  maneuver(
    {
      id: 'evade',
      label: 'Evade',
      help: 'It loses one Scan success on you for each net success, and needs two to attack.',
    },
    (game, duel, net) => {
      const { actor, foe } = duel;
      const text = `${duel.name(actor)} shakes off ${net} of ${duel.name(foe)}'s Scan successes.`;
      setAwareness(game, foe, actor, Math.max(0, awareness(game, foe, actor) - net));
      return text;
    },
  ),
  maneuver(
    { id: 'parry', label: 'Parry', help: 'Each net success adds 1 to the target number of its next attack on you.' },
    (_, duel, net) => {
      setEdge(duel.foe, duel.actor, 'Parried', net);
      return `${duel.name(duel.foe)}'s next attack is at +${net} TN.`;
    },
  ),
  maneuver(
    {
      id: 'position',
      label: 'Outflank',
      help: 'Each net success takes 1 from the target number of your next attack on it.',
    },
    (_, duel, net) => {
      setEdge(duel.actor, duel.foe, 'Position', -net);
      return `${duel.name(duel.actor)}'s next attack is at −${net} TN.`;
    },
  ),
];

const HEALING = [
  { id: 'nothing', label: 'Nothing healed', tone: 'bad' },
  { id: 'healed', label: 'A box or more', tone: 'good' },
] as const;

export const medic = iconAction(
  {
    id: 'medic',
    label: 'Run Medic',
    help: 'Its rating in dice against 4, 5 or 6, for Light, Moderate or Serious damage. Each success heals a box, and the program loses a point.',
  },
  GROUPS.fight,
  (game, icon, rule) => {
    const { name, now, decker } = icon;
    const program = programOf(icon, 'medic');
    if (!program || now.boxes === 0) return [];
    const pool = { name: 'Medic', dice: program.rating };
    // The target number already reflects the damage, so it is rolled like a resistance, with no wound modifier.
    const test = new Test(game, icon, {
      rule,
      label: rule.label,
      pool,
      purpose: 'soak',
      open: true,
      roll: (all) => successRoll(all, 3 + woundModifier(now.boxes)),
    });
    return [
      taking(game, icon, 'complex', {
        headline: {
          outcomes: HEALING,
          secret: decker ? isSecretHere(decker) : true,
          run: (referee) => (test.preview(referee) > 0 ? 'healed' : 'nothing'),
        },
        perform(referee: Referee): void {
          now.boxes = Math.max(0, now.boxes - test.make(referee));
          useUp(icon, program, 1);
          if (decker) tell(decker, referee, `${name}'s icon is at ${now.boxes} of ${FULL_MONITOR} boxes.`);
        },
      }),
    ];
  },
);
