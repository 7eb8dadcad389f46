import type { Quote } from '../../kit/campaign-rules.js';
import { percent } from '../../model/words.js';
import { oddsOf } from '../../referees/odds.js';
import './campaign.css';
import { attempt } from 'es-toolkit';
import type { ReactNode } from 'react';
import { quoteFor } from '../../campaign/tasks.js';
import { filledIn } from '../../kit/forms.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { byId } from '../../model/vocabulary.js';
import type { CampaignHackerView } from '../../views/view.js';
import { useRuleSets } from '../rule-sets.js';
import { Vitals } from '../table/hacker.js';
import { FoldedForm, type Typed } from '../tools/short-form.js';
import { EffectList, FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import type { CampaignSheetProps } from './sheet-props.js';

/** A hacker's status, what they can do until the next run, and what they have done. */
export function HackerPage({
  view,
  campaign,
  hacker,
  send,
  onClose,
}: CampaignSheetProps & { hacker: CampaignHackerView }): ReactNode {
  const ruleSets = useRuleSets();
  const { id, name, status, tasks, runs } = hacker;
  const rules = rulesOf(ruleSets, { ruleset: view.ruleset.id });
  const panel = byId(view.hackers, id);
  const sheet = rules.preparation.sheetSchema.parse(panel.controls?.written);
  return (
    <Sheet title={name} onClose={onClose}>
      <p className="muted">It is {campaign.date}.</p>
      <div className="vitals">
        <Vitals hacker={{ ...panel, effects: [] }} />
      </div>
      <EffectList effects={status} />
      <div>
        {tasks.map((form) => {
          const task = byId(rules.campaign.tasks, form.id);
          const quote = (values: Typed): Quote => quoteFor(rules, task, sheet, filledIn(form.fields, values));
          return (
            <FoldedForm
              key={form.id}
              form={form}
              preview={task.quote && ((values) => <Terms quote={() => quote(values)} />)}
              onSubmit={(values) => send({ type: 'form', form: form.id, hacker: id, values })}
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

function Terms({ quote }: { quote(): Quote }): ReactNode {
  const [refusal, terms] = attempt<Quote, Error>(quote);
  const chance = terms?.attempt ? [{ label: 'Chance', value: percent(oddsOf(terms.attempt).probability) }] : [];
  return (
    <div role="status">
      {refusal ? <p className="bad small">{refusal.message}</p> : <FactTable facts={[...chance, ...terms.facts]} />}
    </div>
  );
}
