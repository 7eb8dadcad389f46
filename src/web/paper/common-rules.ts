import { compact } from 'es-toolkit';
import { difficultyOf, heistRulesOf } from '../../heist/member.js';
import { type PaperRules, type Section, section, step } from '../../kit/paper.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { CHECK_DIFFICULTIES, heistIn } from '../../model/heist.js';
import type { Scenario } from '../../model/scenario.js';

// The rules on a GM's sheet that are the same in every game.

export function everyRun({ heist }: RuleSet, paper: PaperRules, scenario: Scenario): Section {
  const { nodes, deadline, objectives } = scenario;
  const hasOwnTasks = heistIn(scenario).tasks.some(({ by }) => by === 'hacker');
  const files = nodes.flatMap((node) => node.files);
  const finds = compact([
    files.some(({ password }) => password) && "A password's bonus is on every hacker's rolls at that node.",
    files.some(({ shortcut }) => shortcut) && "A shortcut links the file's node to the one that it names.",
    files.some(({ clue }) => clue) && 'A clue reveals what it names.',
  ]);
  return section(
    'In any run',
    finds.length > 0 && step('Once a file is read.', ...finds),
    heist &&
      step(
        'An idea of their own.',
        heist.improvising.help,
        hasOwnTasks && "A hacker's task is rolled the same way.",
        difficulties(paper, heist),
      ),
    objectives.length > 0 &&
      step(
        'They win',
        `if the required objectives are done${deadline ? ' by the deadline' : ''}, and every hacker leaves by choice.`,
      ),
  );
}

function difficulties(paper: PaperRules, game: NonNullable<RuleSet['heist']>): string {
  const words = CHECK_DIFFICULTIES.map(
    (word) => `${word.replace('-', ' ')} ${paper.difficulty(difficultyOf(game, word).value)}`,
  );
  return `Difficulties: ${words.join(', ')}.`;
}

export function everyHeist(rules: RuleSet, paper: PaperRules, scenario: Scenario): Section {
  const game = heistRulesOf(rules);
  const { names, assistHelp, blunders } = game.crew;
  const hasCrew = heistIn(scenario).crew.length > 0;
  const crew = [
    step(
      'Each of the crew',
      'has one action, at any time in the round: a move to the next place, a task, or one of those below. A task is rolled in its last round, and can be tried again.',
    ),
    step('A check.', paper.heist.check, difficulties(paper, game), 'It is average unless it says otherwise.'),
    step(
      'Barred or watched.',
      `${names.tinker} or ${names.force} opens a way for everyone. ${names.sneak} passes a camera, and one who fails still gets there. Any failure raises the alarm, and so does ${names.force}. A device that is operated, edited or disabled is out of the way.`,
    ),
    step('Assist', 'with any skill.', assistHelp),
    step(
      'Keep watch',
      `with ${names.notice}: tell that player alone how full a secret clock is, or whether security is stirring.`,
    ),
    step(
      'Distract',
      `with ${names.talk}: ${paper.heist.distraction}.`,
      blunders.length > 0 && 'A critical failure raises the alarm.',
    ),
  ];
  return section(
    'Running the heist',
    ...(hasCrew ? crew : []),
    step(
      'The alarm',
      `is on ${paper.heist.alarm}.`,
      game.alarm.help,
      'If it matters and no node is named, it is where a hacker is.',
    ),
    step(
      'After each action,',
      'look for beats that are due. Each happens once, unless it says “whenever”. Clocks tick as the round ends. The run goes on without the hackers while the crew has an objective left, and time cannot lose a job that is done.',
    ),
  );
}
