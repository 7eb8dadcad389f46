import { sumBy } from 'es-toolkit';
import { upkeepOf } from '../campaign/tasks.js';
import { type CampaignHacker, campaignHackersOf } from '../kit/campaign-rules.js';
import type { Viewer } from '../kit/display.js';
import { dollars } from '../kit/downtime-tasks.js';
import { offeredForms } from '../kit/forms.js';
import type { RuleSet } from '../kit/rule-set.js';
import { momentText, spanText } from '../model/calendar.js';
import { type Ledger, networksIn, visitsTo } from '../model/ledger.js';
import type { Effect } from '../model/view-parts.js';
import { byId, controls, hackerAt, type Seat } from '../model/vocabulary.js';
import type { CampaignHackerView, CampaignView } from './view.js';

export function campaignView(rules: RuleSet, ledger: Ledger, seat: Seat, viewer: Viewer): CampaignView {
  const isGm = viewer === 'gm';
  const known = campaignHackersOf(ledger).filter(({ sheet }) => isGm || viewer.includes(sheet.id));
  const tasks = rules.campaign.tasks.filter(({ forGm }) => isGm || (hackerAt(seat) !== undefined && !forGm));
  const networks = isGm ? networksIn(ledger) : [];
  return {
    date: momentText(ledger),
    hackers: known.map((hacker) => ({
      id: hacker.sheet.id,
      name: hacker.sheet.name,
      status: statusOf(rules, hacker),
      tasks: offeredForms(tasks, hacker),
      runs: runsOf(hacker, controls(seat, hacker.sheet.id)),
    })),
    upkeep: isGm ? offeredForms(upkeepOf(rules), ledger) : [],
    networks: networks.map(({ id, scenario }) => ({
      id,
      name: scenario.title,
      facts: visitsTo(ledger, id).flatMap((visit) => rules.campaign.networkStatus(ledger, visit)),
    })),
  };
}

function statusOf({ campaign }: RuleSet, hacker: CampaignHacker): Effect[] {
  const { sheet, ledger } = hacker;
  const why = campaign.unfit(hacker);
  const project = ledger.projects.find((each) => each.hacker === sheet.id);
  const spent = sumBy(ledger.purchases, (each) => (each.hacker === sheet.id ? each.price : 0));
  const effects = campaign.hackerStatus(hacker);
  if (why) effects.unshift({ label: 'Out of action', tone: 'bad', help: `${sheet.name} ${why}.` });
  if (project) {
    const value = `${spanText(Math.max(1, project.due - ledger.minutes))} to go`;
    effects.push({ label: 'At work', value, help: `${byId(campaign.tasks, project.chore).label}.` });
  }
  if (spent > 0)
    effects.push({ label: 'Spent', value: dollars(spent), help: 'In all. Their purse is kept in your own game.' });
  return effects;
}

function runsOf({ sheet, ledger }: CampaignHacker, readsPrivate: boolean): CampaignHackerView['runs'] {
  return ledger.runs.toReversed().flatMap(({ title, minutes, won, hackers }) =>
    hackers
      .filter(({ id }) => id === sheet.id)
      .map(({ notes, loot }) => ({
        title,
        date: momentText({ began: ledger.began, minutes }),
        won,
        notes,
        loot: loot.map((file) => (file.private && !readsPrivate ? { name: file.name } : file)),
      })),
  );
}
