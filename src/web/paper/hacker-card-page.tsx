import { partition } from 'es-toolkit';
import { type ReactNode, useMemo } from 'react';
import { signed } from '../../dice/roll.js';
import { PRACTICE_NODE, practice } from '../../edits/sheets.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Draft, Hacker } from '../../model/scenario.js';
import { listed, percent } from '../../model/words.js';
import { oddsCard } from '../../prep/odds-card.js';
import { openingView } from '../../views/seat-view.js';
import type { HackerView } from '../../views/view.js';
import { FactLine, Paper, Part, Tracks } from './parts.js';

interface HackerCardPageProps {
  readonly rules: RuleSet;
  readonly sheet: Draft | Hacker;
  readonly setting?: Draft;
}

export function HackerCardPage({ rules, sheet, setting }: HackerCardPageProps): ReactNode {
  const { hacker, panel, card } = useMemo(() => {
    const scenario = practice(rules, sheet, setting);
    const hacker = scenario.hackers[0] as Hacker;
    return {
      hacker,
      panel: openingView(rules, scenario, 'crew').hackers[0] as HackerView,
      card: oddsCard(rules, hacker, setting),
    };
  }, [rules, sheet, setting]);
  const [rolled, others] = partition(card.rows, ({ chances }) => chances.some(Boolean));
  const modifiers = hacker.modifiers.map(({ label, value, actions }) => ({
    label,
    value: `${signed(value)}${actions.length > 0 ? ` on ${listed(actions)}` : ''}`,
  }));
  return (
    <Paper title={hacker.name} kind={rules.name}>
      <p>
        <FactLine facts={[...panel.sheet.filter(({ value }) => value !== PRACTICE_NODE), ...modifiers]} />
      </p>
      <div className="two-up">
        <Tracks meters={panel.meters} />
      </div>
      <Part title="Actions and odds">
        <table>
          <caption>
            The chance that one roll goes well against a stock node, while unnoticed and unharmed, and before rerolls. A
            dash: they seldom get that far unnoticed.
          </caption>
          <thead>
            <tr>
              <td />
              {card.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rolled.map(({ label, help, chances }) => (
              <tr key={label}>
                <th scope="row">
                  <b>{label}.</b> {help}
                </th>
                {chances.map((chance, place) => (
                  <td key={card.columns[place]}>{chance === undefined ? '–' : percent(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Part>
      <Part title="Other actions">
        <div className="two-up fine-print">
          {others.map(({ label, help }) => (
            <p key={label}>
              <b>{label.replace(/…$/, '')}.</b> {help}
            </p>
          ))}
        </div>
      </Part>
    </Paper>
  );
}
