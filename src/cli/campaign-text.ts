import { compact } from 'es-toolkit';
import type { Line } from '../model/log.js';
import type { Effect } from '../model/view-parts.js';
import { oneLine } from '../model/words.js';
import type { CampaignHackerView, CampaignView, HackerView } from '../views/view.js';
import { factText, statusText } from './screen.js';

// What a view holds between runs, as plain text.

function effectText(effect: Effect): string {
  return compact([factText(effect), effect.help && `  ${oneLine(effect.help)}`]).join('\n');
}

export function conditionText(panel: HackerView, { status }: CampaignHackerView): string {
  return compact([statusText({ ...panel, effects: [] }), ...status.map(effectText)]).join('\n');
}

export function pastRunsText({ runs }: CampaignHackerView): string {
  const rows = runs.flatMap(({ title, date, won, notes, loot }) => [
    oneLine(`${title} · ${won ? 'Won' : 'Lost'} · ${date}`),
    ...[...notes, ...loot.map(({ name, text }) => compact([name, text]).join(': '))].map((row) => `  ${oneLine(row)}`),
  ]);
  return rows.join('\n');
}

/** What is going on in each network, and what only the GM has been told since the run. */
export function gmReportText({ networks }: CampaignView, secrets: readonly Line[]): string {
  const rows = networks.flatMap(({ name, facts }) => [
    oneLine(name),
    ...(facts.length > 0 ? facts.map(factText) : ['Nothing is left of the last visit.']).map((row) => `  ${row}`),
  ]);
  return [...rows, ...(secrets.length > 0 ? ['', ...secrets.map(({ text }) => oneLine(text))] : [])].join('\n');
}
