import { tell } from '../../kit/character.js';
import { giveHelps } from '../../kit/helps.js';
import type { Referee } from '../../model/referee.js';
import { GM, type Named, type Option } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { foesInSight, nameSeenBy } from './foes.js';
import { companionsOf } from './places.js';
import type { Cyberjacker } from './state.js';

// What a program, a contact or an obedient victim can do for a hacker, where the rules leave that to the GM.

const ROLLS = {
  Hacking: ['enter', 'force', 'download', 'operate', 'edit', 'disable'],
  strike: ['strike'],
};

export interface Bonus {
  readonly value: number;
  readonly to: keyof typeof ROLLS;
}

/** For one roll. It is entered for each action under one label, and a roll spends all that share its label. */
export function giveBonus(hacker: Cyberjacker, referee: Referee, source: Named, bonus: Bonus): void {
  const { state, sheet } = hacker;
  const label = `Help from ${source.name} (${bonus.to})`;
  giveHelps(state, ...ROLLS[bonus.to].map((action) => ({ hacker: sheet.id, label, value: bonus.value, action })));
  tell(hacker, referee, EVENTS.helped(source, sheet, bonusText(bonus)));
}

function bonusText({ value, to }: Bonus): string {
  return `+${value}${to === 'Hacking' ? '%' : ''} on the next ${to} roll`;
}

const STORY: Option = { id: 'story', label: 'Only what I say' };

const BONUSES = (
  [
    { value: 10, to: 'Hacking' },
    { value: 20, to: 'Hacking' },
    { value: 2, to: 'strike' },
  ] as const
).map((bonus) => ({ id: `${bonus.to.toLowerCase()}-${bonus.value}`, label: bonusText(bonus), bonus }));

const HELP = 'For anything else, such as opening a door or lowering the alarm, use "Make something happen" first.';

/** `whatHappened` is a sentence, which leads the GM's question. */
export function askForFavor(hacker: Cyberjacker, referee: Referee, source: Named, whatHappened: string): void {
  const foes = foesInSight(hacker);
  const question = {
    actor: GM,
    topic: 'favor',
    usual: STORY.id,
    label: `${whatHappened} What comes of it?`,
    help: HELP,
  };
  const answer = referee.choose(question, [
    STORY,
    ...BONUSES.map(({ id, label }) => ({ id, label })),
    ...foes.map((foe) => ({ id: foe.id, label: `It gets rid of ${nameSeenBy(hacker, foe)}` })),
  ]);
  const bonus = BONUSES.find(({ id }) => id === answer)?.bonus;
  if (bonus) giveBonus(hacker, referee, source, bonus);
  const foe = foes.find(({ id }) => id === answer);
  if (!foe) return;
  foe.gone = true;
  referee.tell(EVENTS.foeBeaten(foe, source), companionsOf(hacker));
}
