import './campaign.css';
import type { ReactNode } from 'react';
import { quoteFor } from '../../campaign/tasks.js';
import { filledIn } from '../../kit/form-values.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { byId } from '../../model/vocabulary.js';
import type { CampaignHackerView } from '../../views/view.js';
import { useRuleSets } from '../rule-sets.js';
import { Vitals } from '../table/hacker.js';
import { EffectList } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import { type CampaignSheetProps, ChoreForm } from './chore-form.js';

/** A hacker's page: how they stand, what they can do until the next run, and what they have done. */
export function VeteranSheet({
  view,
  campaign,
  veteran,
  send,
  onClose,
}: CampaignSheetProps & { veteran: CampaignHackerView }): ReactNode {
  const ruleSets = useRuleSets();
  const { id, name, standing, tasks, runs } = veteran;
  const rules = rulesOf(ruleSets, { ruleset: view.ruleset.id });
  const hacker = byId(view.hackers, id);
  const sheet = rules.preparation.sheetSchema.parse(hacker.controls?.written);
  return (
    <Sheet title={name} onClose={onClose}>
      <p className="muted">It is {campaign.date}.</p>
      <div className="vitals">
        <Vitals hacker={{ ...hacker, effects: [] }} />
      </div>
      <EffectList effects={standing} />
      <div>
        {tasks.map((chore) => {
          const rule = byId(rules.campaign.tasks, chore.id);
          return (
            <ChoreForm
              key={chore.id}
              chore={chore}
              quote={rule.quote && ((values) => quoteFor(rules, rule, sheet, filledIn(chore.fields, values)))}
              onSubmit={(values) => send({ type: 'chore', chore: chore.id, hacker: id, values })}
            />
          );
        })}
      </div>
      {tasks.length === 0 && <p className="muted">{name} has nothing to see to before the next run.</p>}
      {runs.length > 0 && <h3 className="eyebrow">Runs and loot</h3>}
      {runs.map(({ title, date, won, notes, loot }, place) => (
        <section key={runs.length - place} className="past-run">
          <h4>
            {title} <span className={`chip ${won ? 'good' : 'bad'}`}>{won ? 'Won' : 'Lost'}</span>
          </h4>
          <p className="muted small">{[`${date}.`, ...notes].join(' ')}</p>
          {loot.map((file) => (
            <p key={file.name} className="small prose">
              <strong>{file.name}</strong> {file.text && <q>{file.text}</q>}
            </p>
          ))}
        </section>
      ))}
    </Sheet>
  );
}
