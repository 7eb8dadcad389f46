import type { Rule } from '../../../kit/action.js';
import { characterOf, tell } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Outcome } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, GM_ONLY } from '../../../model/vocabulary.js';
import {
  ACCESS_WORDS,
  accessTo,
  accountOn,
  connectedSystems,
  contact,
  grant,
  hasAccess,
  withinReach,
} from '../access.js';
import { Contest } from '../contest.js';
import { aiOf, bestProgram, intruder, levelOf } from '../fighter.js';
import { isLocated, startFight, trace } from '../fights.js';
import { PENETRATION, rowOf } from '../results.js';
import { KINDS, type Kind } from '../software.js';
import type { Runner } from '../state.js';
import type { Access, System } from '../system.js';
import { GROUPS, MINUTE, runnerAction, turnOf } from '../turns.js';

export const PENETRATE: Rule = {
  id: 'penetrate',
  label: 'Penetrate',
  help: "Hacking + Intrusion against the AI's Operation + Defensive software. Win by 3 for a limited account, and by 5 for a full one. Fail to win, and the system recognizes you and starts a trace. The GM rolls it in secret, since a critical failure traces you without your knowing.",
};

/** Why a hacker cannot start a contest with this kind of program. */
export function whyUnarmed(runner: Runner, kind: Kind): string | undefined {
  const hacker = intruder(runner);
  if (levelOf(hacker, 'hacking') === undefined) return 'It needs Computer Hacking, which has no default.';
  return bestProgram(runner.scenario, hacker, kind) ? undefined : `It needs a working ${KINDS[kind]} program.`;
}

export const penetrate = runnerAction(PENETRATE, GROUPS.getIn, (runner) => {
  const systems = runner.now.online ? withinReach(runner) : [];
  return systems.filter((system) => !hasAccess(runner, system, 'total')).map((system) => penetration(runner, system));
});

function penetration(runner: Runner, system: System): OldOffer {
  const { scenario, state, now } = runner;
  const { retryPenalty, openPenetration } = scenario.houseRules;
  const contest = new Contest(runner, {
    rule: PENETRATE,
    foe: aiOf(runner, system),
    software: ['intrusion', 'defensive'],
    modifiers: [{ label: 'Retry', value: retryPenalty ? -(accountOn(now, system)?.rebuffs ?? 0) : 0 }],
    behindTheScreen: !openPenetration,
  });
  const outcomes = PENETRATION.map(
    (row): Outcome => (row.tone === 'good' && hasAccess(runner, system, row.id) ? { ...row, tone: 'bad' } : row),
  );
  const aim = outcomes.find(({ tone }) => tone === 'good')?.id as Access;
  const busy = now.fights.length > 0 ? 'It takes a minute. Shake off the fix or drop offline first.' : undefined;
  return turnOf(runner, {
    target: system,
    cost: `for ${ACCESS_WORDS[aim]}${aim === 'total' ? '' : ' or better'}`,
    closed: whyUnarmed(runner, 'intrusion') ?? busy,
    headline: { outcomes, secret: contest.secret, run: (referee) => rowOf(PENETRATION, contest.roll(referee)).id },
    perform(referee: Referee): void {
      state.seconds = MINUTE;
      settle(runner, referee, system, rowOf(PENETRATION, contest.make(referee)).id);
    },
  });
}

function settle(runner: Runner, referee: Referee, system: System, result: (typeof PENETRATION)[number]['id']): void {
  const { scenario, sheet, now } = runner;
  const account = contact(runner, system);
  if (result === 'critical-failure') {
    addOnce(now.secretlyTracedBy, system.id);
    if (scenario.houseRules.openPenetration) {
      tell(runner, referee, `${system.name} quietly traces ${sheet.name}, and alerts the authorities.`, 'bad');
      grant(runner, referee, system, 'public');
      return;
    }
    const text = `${system.name} traces ${sheet.name} in secret, and alerts the authorities.`;
    referee.tell({ text, tone: 'bad' }, GM_ONLY);
    // The same code as for a near miss, so that the two can never differ for the player.
    settle(runner, referee, system, 'public');
  } else if (result === 'recognized') {
    account.rebuffs++;
    tell(runner, referee, `${system.name} recognizes ${sheet.name} as an intruder.`, 'bad');
    startFight(runner, referee, system);
    if (!isLocated(now)) trace(runner, referee, aiOf(runner, system));
  } else if (hasAccess(runner, system, result)) {
    tell(runner, referee, `${sheet.name} gets no further, and still has ${ACCESS_WORDS[accessTo(runner, system)]}.`);
  } else {
    if (result === 'public') tell(runner, referee, `The attempt fails, but ${system.name} suspects nothing.`);
    grant(runner, referee, system, result);
  }
}

export const reconnect = runnerAction(
  {
    id: 'reconnect',
    label: 'Reconnect',
    help: 'Goes back online, with the accounts that you had. No system has a fix on you. It takes a minute.',
  },
  GROUPS.getIn,
  (runner) => {
    const { state, sheet, now } = runner;
    const perform = (referee: Referee): void => {
      now.online = true;
      state.seconds = MINUTE;
      tell(runner, referee, `${sheet.name} is back online.`);
    };
    return now.online ? [] : [turnOf(runner, { perform })];
  },
);

export const createAccount = runnerAction(
  {
    id: 'create-account',
    label: 'Create an account',
    help: 'A full account can make another for a teammate. They still need their own way to the system.',
  },
  GROUPS.other,
  (runner) => {
    const { state, sheet, now } = runner;
    const teammates = state.hackers.filter(({ id, exit }) => id !== sheet.id && !exit);
    const systems = teammates.length > 0 ? connectedSystems(runner) : [];
    return systems
      .filter((system) => hasAccess(runner, system, 'full'))
      .flatMap((system) => teammates.map(({ id }) => ({ system, teammate: characterOf(runner, id) })))
      .filter(({ system, teammate }) => !now.gifts.includes(`${system.id}/${teammate.sheet.id}`))
      .map(({ system, teammate }) => {
        const target = {
          id: `${system.id}/${teammate.sheet.id}`,
          name: `for ${teammate.sheet.name} on ${system.name}`,
        };
        return turnOf(runner, {
          target,
          perform(referee: Referee): void {
            now.gifts.push(target.id);
            addOnce(teammate.now.known.nodes, system.id);
            referee.tell({ text: `${sheet.name} creates an account ${target.name}.` }, [sheet.id, teammate.sheet.id]);
            grant(teammate, referee, system, 'full');
          },
        });
      });
  },
);
