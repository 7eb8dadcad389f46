import { upkeepOf } from '../campaign/tasks.js';
import { type CampaignHacker, campaignHackersOf } from '../kit/campaign-rules.js';
import type { Viewer } from '../kit/display.js';
import { offeredForms } from '../kit/forms.js';
import type { RuleSet } from '../kit/rule-set.js';
import { momentText, spanText } from '../model/calendar.js';
import { type Ledger, networksIn, purseOf, visitsTo } from '../model/ledger.js';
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

function statusOf({ campaign, finds }: RuleSet, hacker: CampaignHacker): Effect[] {
  const { sheet, ledger } = hacker;
  const why = campaign.unfit(hacker);
  const project = ledger.projects.find((each) => each.hacker === sheet.id);
  const effects = campaign.hackerStatus(hacker);
  if (why) effects.unshift({ label: 'Out of action', tone: 'bad', help: `${sheet.name} ${why}.` });
  if (project) {
    const value = `${spanText(Math.max(1, project.due - ledger.minutes))} to go`;
    effects.push({ label: 'At work', value, help: `${byId(campaign.tasks, project.chore).label}.` });
  }
  return [...effects, ...purseStatus(finds, hacker)];
}

function purseStatus({ money }: RuleSet['finds'], { sheet, ledger }: CampaignHacker): Effect[] {
  const { earned, spent } = purseOf(ledger, sheet.id);
  if (earned === 0)
    return spent > 0
      ? [{ label: 'Spent', value: money(spent), help: 'In all. Their purse is kept in your own game.' }]
      : [];
  const help = `Loot has brought in ${money(earned)}, and they have spent ${money(spent)}.`;
  if (spent > earned) return [{ label: 'Spent beyond loot', value: money(spent - earned), tone: 'bad', help }];
  return [{ label: 'Loot to spend', value: money(earned - spent), tone: 'good', help }];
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
