import { type Modifier, signed } from '../../dice/roll.js';
import type { Action, Rule } from '../../kit/action.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { distractionOf, giveHelps } from '../../kit/helps.js';
import { confide } from '../../kit/notes.js';
import { type Attempt, resultOf } from '../../model/checks.js';
import { compiled } from '../../model/compiled.js';
import { bad, events } from '../../model/events.js';
import { CREW_SKILLS, type CrewSkill, heistIn } from '../../model/heist.js';
import { bringAbout } from '../../model/heist-state.js';
import { gather } from '../../model/quick.js';
import type { Help, World } from '../../model/state.js';
import type { Named } from '../../model/vocabulary.js';
import { endingQuote, listed, oneLine } from '../../model/words.js';
import { clockText, filledOf, isKnownClock } from '../clocks.js';
import { credit, crewAct, isBlunder, isSuccess, type Member, memberActions, skillCheck, THE_ROUND } from '../member.js';

// What a crew member can do in any scenario.

const EVENTS = events({
  offers: ({ name }: Named, hacker: Named, how: string) => `${name} helps ${hacker.name}: ${endingQuote(oneLine(how))}`,
  assisted: ({ name }: Named, modifiers: readonly Modifier[]) =>
    modifiers.length === 0
      ? `It makes no difference to ${name}.`
      : `${name}'s next roll takes ${listed(modifiers.map(({ label, value }) => `${label} ${signed(value)}`))}.`,
  sawNothing: (sheet: Named) => ({ ...crewAct(sheet, 'sees nothing of use.'), routine: true }),
  distracted: (sheet: Named, person: Named) => ({
    ...crewAct(sheet, `has ${person.name} looking the other way.`, 'good'),
    scenes: ['It is a very good story.', 'Nobody can resist a question like that.', 'The patter lands.'],
  }),
  ignored: ({ name }: Named, person: Named) => `${person.name} pays ${name} no mind.`,
  suspected: ({ name }: Named, person: Named) => ({
    ...bad(`${person.name} sees through ${name}.`),
    scenes: ['One detail too many.', 'The story comes apart.'],
  }),
});

const ASSIST = { id: 'assist', label: 'Assist' };

const assistRule = compiled(({ crew }: HeistRules): Rule => ({ ...ASSIST, help: crew.assistHelp }));

export const WATCH: Rule = {
  id: 'keep-watch',
  label: 'Keep watch',
  help: 'A success tells you, and nobody else, one true thing: how full a secret clock is, or whether security is stirring.',
};

const DISTRACT: Rule = {
  id: 'distract',
  label: 'Distract',
  help: "A success hinders that person's next roll.",
};

export function assistsOn({ state }: World, hacker: string): Help[] {
  return state.helps?.filter((help) => help.kind === 'assist' && help.hacker === hacker) ?? [];
}

export function assistTarget(hacker: string, skill: CrewSkill): string {
  return `${hacker}/${skill}`;
}

export function assistCheck(member: Member, skill: CrewSkill, hacker?: Named): Attempt {
  return skillCheck(member, assistRule(member.game), { skill, on: hacker?.name });
}

export function supportingActions(game: HeistRules): Action[] {
  const memberAction = memberActions(game);
  const { names, assistHelp, mostAssist, blunders } = game.crew;
  const group = { label: 'Cover the team' };

  const waysToAssist = compiled((hacker: Named) =>
    CREW_SKILLS.map((skill) => ({
      id: assistTarget(hacker.id, skill),
      name: `${hacker.name} with ${names[skill]}`,
      hacker,
      skill,
    })),
  );

  const assist = memberAction({
    ...ASSIST,
    help: assistHelp,
    group: { label: 'Assist a hacker' },
    targets: (member: Member) => gather(charactersOf(member as World), ({ sheet }) => waysToAssist(sheet)),
    closed: (member, { hacker }) =>
      assistsOn(member, hacker.id).some(({ value }) => value >= mostAssist)
        ? `${hacker.name} has all the help that one roll can take.`
        : undefined,
    cost: THE_ROUND,
    roll: (member, { hacker, skill }) => assistCheck(member, skill, hacker),
    perform(member, { referee, target: { hacker }, attempt, words }): void {
      const { state, sheet } = member;
      if (words?.trim()) referee.tell(EVENTS.offers(sheet, hacker, words.trim()), 'everyone');
      const result = resultOf(attempt, referee);
      const given = assistsOn(member, hacker.id);
      const modifiers = game.crew.assist(given, result).filter(({ value }) => value !== 0);
      state.helps = state.helps?.filter((help) => !given.includes(help));
      for (const { label, value } of modifiers) giveHelps(state, { hacker: hacker.id, label, value, kind: 'assist' });
      credit(member, isSuccess(attempt, result) ? ASSIST.id : 'try-assist', hacker.id);
      referee.tell(EVENTS.assisted(hacker, modifiers), 'everyone');
    },
    describe: (_, { hacker, skill }) => ({
      asks: 'How do you help?',
      wordsOptional: true,
      variant: { target: hacker.name, way: names[skill] },
    }),
  });

  const keepWatch = memberAction({
    ...WATCH,
    group,
    cost: THE_ROUND,
    roll: (member) => skillCheck(member, WATCH, { skill: 'notice' }),
    perform(member, { referee, attempt }): void {
      if (!isSuccess(attempt, resultOf(attempt, referee))) {
        referee.tell(EVENTS.sawNothing(member.sheet), 'everyone');
        return;
      }
      const truths = truthsFor(member);
      confide(member.state, referee, member.actor, truths[member.now.sightings++ % truths.length] as string);
      credit(member, WATCH.id, '');
    },
    describe: () => ({ takes: names.notice }),
  });

  const distract = memberAction({
    ...DISTRACT,
    help: blunders.length > 0 ? `${DISTRACT.help} A critical failure raises the alarm.` : DISTRACT.help,
    group,
    targets: (member: Member) => game.people(member),
    closed: (member, { id, name }) =>
      distractionOf(member, id).length > 0 ? `${name} is distracted already.` : undefined,
    cost: THE_ROUND,
    roll: (member, person) => skillCheck(member, DISTRACT, { skill: 'talk', on: person.name }),
    perform(member, { referee, target: person, attempt }): void {
      const { state, sheet } = member;
      const result = resultOf(attempt, referee);
      if (isSuccess(attempt, result)) {
        const label = `${person.name} distracted`;
        giveHelps(state, { hacker: person.id, label, value: game.distraction, kind: 'distraction' });
        credit(member, DISTRACT.id, person.name);
        referee.tell(EVENTS.distracted(sheet, person), 'everyone');
        return;
      }
      const isSeenThrough = isBlunder(game, attempt, result);
      referee.tell((isSeenThrough ? EVENTS.suspected : EVENTS.ignored)(sheet, person), 'everyone');
      if (isSeenThrough) bringAbout(state, [{ alarm: 'up' }]);
    },
    describe: () => ({
      takes: names.talk,
      risk: blunders.length > 0 ? 'A critical failure raises the alarm' : undefined,
    }),
  });

  return [assist, keepWatch, distract];
}

/** Each sighting gives the next of these. */
function truthsFor(member: Member): string[] {
  const { scenario, state, game } = member;
  const clocks = heistIn(scenario).clocks.filter((clock) => !isKnownClock(member, clock));
  const security = game.alarm.isOn(member) ? 'Security is stirring.' : 'Security is quiet.';
  const truths = [...clocks.map((clock) => clockText(clock, filledOf(member, clock))), security];
  return truths.map((truth) => `Seen in round ${state.round}. ${truth}`);
}
