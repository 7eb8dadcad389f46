import { takeRightWhile } from 'es-toolkit';
import { hasJustEnded } from '../campaign/downtime.js';
import { PASS_TIME, SPANS } from '../campaign/tasks.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Form } from '../model/form.js';
import { heistIn } from '../model/heist.js';
import type { Line } from '../model/log.js';
import type { Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { sheetFor } from '../prep/hacker-file.js';
import { logOf } from '../run/history.js';
import type { Run } from '../run/run.js';
import { shippedScenarios } from '../server/shipped.js';
import { termsOf } from '../table/downtime.js';
import { earlierRunsIn } from '../views/earlier-runs.js';
import { seatLog } from '../views/seat-log.js';
import { viewOf } from '../views/seat-view.js';
import type { CampaignHackerView, CampaignView, HackerView } from '../views/view.js';
import { conditionText, gmReportText, pastRunsText } from './campaign-text.js';
import { openCharacter, openScenario } from './files.js';
import { askToLeave, askToSave } from './leaving.js';
import { BACK, type Entry, fillIn, formEntry, menu, page, UNDO, type Wish } from './menu-parts.js';
import { showReview } from './review.js';
import { debriefText, factText } from './screen.js';
import { enter, pick, showLines, showMessage, showNote } from './terminal.js';

// The menus between runs. The screen answers for the GM, but shows the GM's secrets only when asked.

/** Leaving comes first, so that one Enter too many changes nothing. */
const LEAVE: Entry = { label: 'Leave', value: () => undefined };

/** Asks until the players have settled on something. Gives nothing if they leave instead. */
export async function askBetweenRuns(ruleSets: RuleSets, run: Run, savedIn?: string): Promise<Wish | undefined> {
  const view = viewOf(run, 'gm');
  const campaign = view.campaign as CampaignView;
  const isFresh = hasJustEnded(run);
  const entries = [
    LEAVE,
    ...(view.canUndo ? [{ ...UNDO, label: isFresh ? 'Undo the last decision, and play on' : UNDO.label }] : []),
    submenu('Next run', () => jobEntries(ruleSets, run, campaign)),
    submenu('Let time pass', () => timeEntries(campaign)),
    ...campaign.hackers.map((hacker) => hackerEntry(ruleSets, run, hacker, byId(view.hackers, hacker.id))),
    ...earlierRunEntries(run),
    page("The GM's report (secret)", gmReportText(campaign, secretsSinceRun(run))),
    { label: 'The chance of winning, step by step', value: () => showReview(run) },
    ...(savedIn ? [] : [{ label: 'Save the campaign…', value: () => askToSave(false) }]),
  ];
  // A single run is over when its debrief has been read, but a campaign is worth a second thought.
  const mayLoseCampaign = !savedIn && run.history.ledger !== undefined;
  for (;;) {
    const picked = (await pick(isFresh ? 'The run is over.' : `It is ${campaign.date}.`, entries)) ?? LEAVE.value;
    if (picked === LEAVE.value && !mayLoseCampaign) return undefined;
    const wish = await (picked === LEAVE.value ? askToLeave('campaign') : picked());
    if (wish) return wish === 'leave' ? undefined : wish;
  }
}

function submenu(label: string, entries: () => Entry[]): Entry {
  return { label: `${label}…`, value: () => menu(label, [...entries(), BACK]) };
}

function secretsSinceRun({ history }: Run): Line[] {
  return takeRightWhile(logOf(history, 'gm'), ({ between }) => Boolean(between)).filter(({ secret }) => secret);
}

function timeEntries({ upkeep }: CampaignView): Entry[] {
  const spans = SPANS.map(
    ([label, amount, unit]): Entry => ({
      label,
      value: () => ({ type: 'form', form: PASS_TIME, values: { amount, unit } }),
    }),
  );
  return [...spans, ...upkeep.map(formEntry)];
}

function jobEntries(ruleSets: RuleSets, { rules }: Run, { networks }: CampaignView): Entry[] {
  const returns = networks.map(
    ({ id: network, name }): Entry => ({ label: `Go back to ${name}`, value: () => ({ type: 'return', network }) }),
  );
  const shipped = shippedScenarios([rules])
    .filter(({ scenario }) => networks.every(({ name }) => name !== scenario.title))
    .map(({ scenario: job }): Entry => ({ label: jobLabel(job), value: () => ({ type: 'next-run', job }) }));
  const own = fileEntry('A scenario of your own', 'job.yaml', (file) => ({
    type: 'next-run',
    job: openScenario(ruleSets, file),
  }));
  return [...returns, ...shipped, own];
}

function jobLabel(job: Scenario): string {
  const { length: crew } = heistIn(job).crew;
  return [
    job.title,
    ...(job.difficulty ? [job.difficulty] : []),
    ...(crew > 0 ? [`heist for a crew of ${crew}`] : []),
  ].join(' · ');
}

function fileEntry(label: string, example: string, wishFor: (file: string) => Wish): Entry {
  const ask = async (): Promise<Wish | undefined> => {
    const file = await enter('Its file', example, (entry) =>
      entry.trim() ? undefined : 'Name a file, or press Escape to go back.',
    );
    return file === undefined ? undefined : wishFor(file.trim());
  };
  return { label: `${label}…`, value: ask };
}

function hackerEntry(ruleSets: RuleSets, run: Run, hacker: CampaignHackerView, panel: HackerView): Entry {
  const { id, name, tasks } = hacker;
  const newSheet = fileEntry('Take a new sheet from a file', 'hacker.yaml', (file) => ({
    type: 'accept',
    hacker: id,
    sheet: sheetFor(ruleSets, run.rules.id, openCharacter(ruleSets, file).hacker),
    unasked: true,
  }));
  const open = (): Promise<Wish | undefined> => {
    showNote(name, conditionText(panel, hacker));
    return menu(`${name}, until the next run`, [
      ...tasks.map((task) => ({ label: `${task.label}…`, value: () => askTask(run, id, task) })),
      page('Runs and loot', pastRunsText(hacker)),
      page('Character sheet', panel.sheet.map(factText).join('\n')),
      newSheet,
      BACK,
    ]);
  };
  return { label: `${name}'s page…`, value: open };
}

/** One that has a price, a time or a roll is confirmed once those are known. */
async function askTask(run: Run, hacker: string, task: Form): Promise<Wish | undefined> {
  if (task.help) showMessage(task.help);
  const values = await fillIn(task);
  if (!values) return undefined;
  const wish: Wish = { type: 'form', form: task.id, hacker, values };
  const terms = termsOf(run, hacker, task.id, values);
  if (terms.length === 0) return wish;
  showMessage(terms.map(factText).join('\n'));
  return menu('Go ahead?', [{ label: task.verb ?? task.label, value: () => wish }, BACK]);
}

function earlierRunEntries(run: Run): Entry[] {
  const entries = earlierRunsIn(seatLog(run, 'crew')).map(({ recap: { title, debrief }, lines }, place): Entry => {
    const show = (): undefined => {
      showLines(lines);
      if (debrief) showNote(title, debriefText(debrief));
    };
    return { label: `${place + 1}. ${title}`, value: show };
  });
  return entries.length > 0 ? [submenu('Earlier runs', () => entries)] : [];
}
