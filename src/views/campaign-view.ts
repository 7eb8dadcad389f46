import { sumBy } from 'es-toolkit';
import { fieldsOf, upkeepOf } from '../campaign/tasks.js';
import { type CampaignHacker, campaignHackersOf, type DowntimeTask } from '../kit/campaign-rules.js';
import type { Viewer } from '../kit/display.js';
import { dollars } from '../kit/downtime-tasks.js';
import type { RuleSet } from '../kit/rule-set.js';
import { momentText, spanText } from '../model/calendar.js';
import { type Ledger, networksIn, visitsTo } from '../model/ledger.js';
import type { Effect } from '../model/view-parts.js';
import { byId, type Seat } from '../model/vocabulary.js';
import type { CampaignHackerView, CampaignView, DowntimeTaskView } from './view.js';

export function campaignView(rules: RuleSet, ledger: Ledger, seat: Seat, viewer: Viewer): CampaignView {
  const isGm = viewer === 'gm';
  const known = campaignHackersOf(ledger).filter(({ sheet }) => isGm || viewer.includes(sheet.id));
  const tasks = rules.campaign.tasks.filter(({ forGm }) => isGm || (seat !== 'crew' && !forGm));
  const networks = isGm ? networksIn(ledger) : [];
  return {
    date: momentText(ledger),
    hackers: known.map((veteran) => ({
      id: veteran.sheet.id,
      name: veteran.sheet.name,
      standing: standingOf(rules, veteran),
      tasks: taskViews(tasks, veteran),
      runs: runsOf(veteran),
    })),
    upkeep: isGm ? taskViews(upkeepOf(rules), ledger) : [],
    networks: networks.map(({ id, scenario }) => ({
      id,
      name: scenario.title,
      facts: visitsTo(ledger, id).flatMap((visit) => rules.campaign.watch(ledger, visit)),
    })),
  };
}

function taskViews<Subject>(tasks: readonly DowntimeTask<Subject>[], subject: Subject): DowntimeTaskView[] {
  return tasks.flatMap((chore) => {
    const fields = fieldsOf(chore, subject);
    return fields ? [{ id: chore.id, label: chore.label, help: chore.help, fields }] : [];
  });
}

function standingOf({ campaign }: RuleSet, veteran: CampaignHacker): Effect[] {
  const { sheet, ledger } = veteran;
  const why = campaign.unfit(veteran);
  const project = ledger.projects.find(({ hacker }) => hacker === sheet.id);
  const spent = sumBy(ledger.purchases, ({ hacker, price }) => (hacker === sheet.id ? price : 0));
  const effects = campaign.standing(veteran);
  if (why) effects.unshift({ label: 'Out of action', tone: 'bad', help: `${sheet.name} ${why}.` });
  if (project) {
    const value = `${spanText(Math.max(1, project.due - ledger.minutes))} to go`;
    effects.push({ label: 'At work', value, help: `${byId(campaign.tasks, project.chore).label}.` });
  }
  if (spent > 0)
    effects.push({ label: 'Spent', value: dollars(spent), help: 'In all. Their purse is kept in your own game.' });
  return effects;
}

function runsOf({ sheet, ledger }: CampaignHacker): CampaignHackerView['runs'] {
  return ledger.runs
    .toReversed()
    .flatMap(({ title, minutes, won, hackers }) =>
      hackers
        .filter(({ id }) => id === sheet.id)
        .map(({ notes, loot }) => ({ title, date: momentText({ began: ledger.began, minutes }), won, notes, loot })),
    );
}
