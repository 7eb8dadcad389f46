import { hackerActions, type Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { GM } from '../../../model/vocabulary.js';
import { improvisedDamage, payloadOf, running, shotsLeft } from '../cyberjacker.js';
import { EVENTS, withWords } from '../events.js';
import { askForFavor } from '../favors.js';
import { nearestNode } from '../places.js';
import { damageText, type Program } from '../programs.js';
import { rollSkill } from '../security.js';
import { skillAttempt, whyUnskilled } from '../skill-attempt.js';
import type { Cyberjacker, Game } from '../state.js';
import { ONE_ACTION, TWO_ACTIONS } from '../turns.js';
import { GROUPS } from './groups.js';
import { skillAction } from './skill-action.js';

const hackerAction = hackerActions<Game>();

const ON_THE_FLY = { label: 'On the fly', value: -10 };

function loadedPrograms({ sheet, now }: Cyberjacker): Program[] {
  return sheet.programs.filter(({ id }) => now.loaded.includes(id));
}

export const load = hackerAction({
  id: 'load',
  label: 'Load',
  help: 'Makes a program ready, in place of any other of its kind.',
  group: GROUPS.programs,
  cost: ONE_ACTION,
  targets: ({ sheet }) => sheet.programs,
  applies: ({ now }, { id }) => !now.loaded.includes(id),
  perform(hacker, { referee, target: program }): void {
    const kept = loadedPrograms(hacker).filter(({ kind }) => kind !== program.kind || kind === 'miscellaneous');
    hacker.now.loaded = [...kept, program].map(({ id }) => id);
    tell(hacker, referee, EVENTS.loaded(hacker.sheet, program));
  },
});

export const reload = skillAction({
  id: 'reload',
  label: 'Reload',
  help: 'Computer Programming, less the color, refills an empty ranged weapon. It takes two actions.',
  group: GROUPS.fight,
  cost: TWO_ACTIONS,
  skill: 'programming',
  targets(hacker) {
    const weapon = running(hacker, 'ranged');
    return weapon && shotsLeft(hacker, weapon) === 0 ? [weapon] : [];
  },
  succeed(hacker, referee, weapon): void {
    hacker.now.shots = hacker.now.shots.filter((id) => id !== weapon.id);
    tell(hacker, referee, EVENTS.reloaded(weapon, payloadOf(hacker, weapon)));
  },
  note: () => '· two actions',
});

export const improvise = skillAction({
  id: 'improvise',
  label: 'Make a weapon of',
  help: 'Computer Programming at −10%, less the color. The program then attacks with half your melee dice, and does not do its old job until you turn it back.',
  group: GROUPS.programs,
  cost: ONE_ACTION,
  skill: 'programming',
  difficulty: ON_THE_FLY,
  targets: loadedPrograms,
  applies: ({ now }, { id, damage }) => !damage && !now.improvised.includes(id),
  succeed(hacker, referee, program): void {
    hacker.now.improvised.push(program.id);
    tell(hacker, referee, EVENTS.improvised(program));
  },
  note: (hacker) => `→ ${damageText(improvisedDamage(hacker))}`,
});

export const restore = skillAction({
  id: 'restore',
  label: 'Turn back',
  help: 'Computer Programming at −10%, less the color, gives a program its old job again.',
  group: GROUPS.programs,
  cost: ONE_ACTION,
  skill: 'programming',
  difficulty: ON_THE_FLY,
  targets: loadedPrograms,
  applies: ({ now }, { id }) => now.improvised.includes(id),
  succeed(hacker, referee, program): void {
    hacker.now.improvised = hacker.now.improvised.filter((id) => id !== program.id);
    tell(hacker, referee, EVENTS.restored(program));
  },
});

const PENALTIES = [10, 20, 30, 40, 50].map((percent) => ({ id: String(percent), label: `−${percent}%` }));

const ALTER: Rule = {
  id: 'alter',
  label: 'Rewrite',
  help: 'For any other change to a program. Describe it to the GM, who sets a penalty on your Computer Programming roll and says what it does.',
};

export const alter = hackerAction({
  ...ALTER,
  group: GROUPS.programs,
  cost: ONE_ACTION,
  targets: loadedPrograms,
  closed: (hacker) => whyUnskilled(hacker, 'programming'),
  perform(hacker, { referee, target: program, words = '' }): void {
    const text = withWords(`${hacker.sheet.name} rewrites ${program.name} on the fly`, words);
    referee.tell({ text }, [hacker.sheet.id]);
    const label = `${text} How big a change is it?`;
    const help = 'Even a small change is −10%.';
    const value = -Number(referee.choose({ actor: GM, topic: 'on-the-fly', label, help }, PENALTIES));
    const attempt = skillAttempt(hacker, ALTER, 'programming', nearestNode(hacker), program.name, {
      ...ON_THE_FLY,
      value,
    });
    if (!rollSkill(hacker, referee, attempt)) return;
    tell(hacker, referee, EVENTS.rewrote(program));
    askForFavor(hacker, referee, program, `${text} It works.`);
  },
  describe: () => ({ takes: 'the GM sets the penalty', asks: 'What should it do?' }),
});

export const runProgram = hackerAction({
  id: 'run',
  label: 'Run',
  help: 'Uses a miscellaneous program. The GM says what comes of it.',
  group: GROUPS.programs,
  cost: ONE_ACTION,
  targets: loadedPrograms,
  applies: ({ now }, { id, kind }) => kind === 'miscellaneous' && !now.improvised.includes(id),
  perform(hacker, { referee, target: program }): void {
    const { sheet } = hacker;
    tell(hacker, referee, EVENTS.ran(sheet, program));
    askForFavor(hacker, referee, program, withWords(`${sheet.name} runs ${program.name}`, program.text ?? ''));
  },
});
