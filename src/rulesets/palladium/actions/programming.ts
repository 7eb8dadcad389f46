import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { GM } from '../../../model/vocabulary.js';
import { Attempt } from '../attempt.js';
import { improvisedDamage, payloadOf, running, shotsLeft } from '../jacker.js';
import { nodeAt, nodeFaced } from '../places.js';
import { damageText, type Program } from '../programs.js';
import { make } from '../security.js';
import type { Jacker } from '../state.js';
import { GROUPS, jackerAction, oneAction, rolled, spendAction } from '../turns.js';

const ON_THE_FLY = -10;

function programming(jacker: Jacker, rule: Rule, { name }: Program, penalty = 0): Attempt {
  const modifiers = [{ label: 'On the fly', value: penalty }];
  const node = nodeAt(jacker) ?? nodeFaced(jacker);
  return new Attempt(jacker, rule, { skill: 'programming', node, on: name, modifiers });
}

function loadedPrograms({ sheet, now }: Jacker): Program[] {
  return sheet.programs.filter(({ id }) => now.loaded.includes(id));
}

export const load = jackerAction(
  { id: 'load', label: 'Load', help: 'Makes a program ready, in place of any other of its kind.' },
  GROUPS.programs,
  (jacker) => {
    const { sheet, now } = jacker;
    return sheet.programs
      .filter(({ id }) => !now.loaded.includes(id))
      .map((program) =>
        oneAction(jacker, {
          target: program,
          perform(referee: Referee): void {
            const kept = loadedPrograms(jacker).filter(({ kind }) => kind !== program.kind || kind === 'miscellaneous');
            now.loaded = [...kept, program].map(({ id }) => id);
            tell(jacker, referee, `${sheet.name} loads ${program.name}.`);
          },
        }),
      );
  },
);

export const reload = jackerAction(
  {
    id: 'reload',
    label: 'Reload',
    help: 'Computer Programming, less the color, refills an empty ranged weapon. It takes two actions.',
  },
  GROUPS.fight,
  (jacker, rule) => {
    const { sheet, now } = jacker;
    const weapon = running(jacker, 'ranged');
    if (!weapon || shotsLeft(jacker, weapon) > 0) return [];
    const offer = rolled(jacker, programming(jacker, rule, weapon), {
      target: weapon,
      cost: '· two actions',
      perform(referee: Referee): void {
        now.shots = now.shots.filter((id) => id !== weapon.id);
        tell(jacker, referee, `${weapon.name} has ${payloadOf(jacker, weapon)} shots again.`, 'good');
      },
    });
    const perform = (referee: Referee): void => {
      spendAction(jacker, sheet.id);
      offer.perform(referee);
    };
    return [{ ...offer, perform }];
  },
);

export const improvise = jackerAction(
  {
    id: 'improvise',
    label: 'Make a weapon of',
    help: 'Computer Programming at −10%, less the color. The program then attacks with half your melee dice, and does not do its old job until you turn it back.',
  },
  GROUPS.programs,
  (jacker, rule) =>
    loadedPrograms(jacker)
      .filter(({ id, damage }) => !damage && !jacker.now.improvised.includes(id))
      .map((program) =>
        rolled(jacker, programming(jacker, rule, program, ON_THE_FLY), {
          target: program,
          cost: `→ ${damageText(improvisedDamage(jacker))}`,
          perform(referee: Referee): void {
            jacker.now.improvised.push(program.id);
            tell(jacker, referee, `${program.name} is now a weapon.`, 'good');
          },
        }),
      ),
);

export const restore = jackerAction(
  {
    id: 'restore',
    label: 'Turn back',
    help: 'Computer Programming at −10%, less the color, gives a program its old job again.',
  },
  GROUPS.programs,
  (jacker, rule) => {
    const { now } = jacker;
    return loadedPrograms(jacker)
      .filter(({ id }) => now.improvised.includes(id))
      .map((program) =>
        rolled(jacker, programming(jacker, rule, program, ON_THE_FLY), {
          target: program,
          perform(referee: Referee): void {
            now.improvised = now.improvised.filter((id) => id !== program.id);
            tell(jacker, referee, `${program.name} does its old job again.`, 'good');
          },
        }),
      );
  },
);

const PENALTIES = [10, 20, 30, 40, 50].map((percent) => ({ id: String(percent), label: `−${percent}%` }));

export const alter = jackerAction(
  {
    id: 'alter',
    label: 'Rewrite',
    help: 'For any other change to a program. Describe it to the GM, who sets a penalty on your Computer Programming roll and says what it does.',
  },
  GROUPS.programs,
  (jacker, rule) =>
    loadedPrograms(jacker).map((program) =>
      oneAction(jacker, {
        target: program,
        cost: 'the GM sets the penalty',
        closed: programming(jacker, rule, program).lacking,
        asks: 'What should it do?',
        perform(referee: Referee, words = ''): void {
          const aim = words.trim() && `: “${words.trim()}”`;
          const news = `${jacker.sheet.name} rewrites ${program.name} on the fly${aim}.`;
          tell(jacker, referee, news);
          const label = `${news} How big a change is it?`;
          const help = 'Even a small change is −10%.';
          const penalty = -Number(referee.choose({ actor: GM, topic: 'on-the-fly', label, help }, PENALTIES));
          if (make(jacker, referee, programming(jacker, rule, program, penalty)))
            tell(jacker, referee, `The change to ${program.name} works. The GM says what it does.`, 'good');
        },
      }),
    ),
);

export const runProgram = jackerAction(
  { id: 'run', label: 'Run', help: 'Uses a miscellaneous program. The GM says what comes of it.' },
  GROUPS.programs,
  (jacker) =>
    loadedPrograms(jacker)
      .filter(({ id, kind }) => kind === 'miscellaneous' && !jacker.now.improvised.includes(id))
      .map((program) =>
        oneAction(jacker, {
          target: program,
          perform: (referee) =>
            tell(jacker, referee, `${jacker.sheet.name} runs ${program.name}.`, undefined, program.text),
        }),
      ),
);
