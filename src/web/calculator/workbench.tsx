import { Dices } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import type { OutcomeOdds, Resolution } from '../../forecast/calculator.js';
import type { Calculation } from '../../forecast/catalog.js';
import { listed } from '../../model/words.js';
import { RollCard } from '../log/roll-card.js';
import { RuleLink } from '../manual/with-manual.js';
import type { BackgroundCalculator } from './background-calculator.js';
import { Chart } from './chart.js';
import { asSentence, Field, keyBlamed, type Values } from './form.js';
import type { Reply } from './worker.js';

interface Props {
  readonly game: string;
  readonly calculation: Calculation;
  readonly values: Values;
  readonly onChange: (values: Values) => void;
  readonly roller: BackgroundCalculator;
  readonly solver: BackgroundCalculator;
}

type Result = OutcomeOdds[] | number | string;

/** `asked` is the parameters that it answers, as JSON. */
type Answer<Value> = Reply<Value> & { readonly asked: string };

/** One check or formula: its form, and the answer to what is in it. */
export function Workbench({ game, calculation, values, onChange, roller, solver }: Props): ReactNode {
  const { id, title, kind, summary, parameters } = calculation;
  const [answer, setAnswer] = useState<Answer<Result>>();
  const [rolled, setRolled] = useState<Answer<Resolution> & { readonly at: number }>();
  const faultId = useId();
  const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== ''));
  const asked = JSON.stringify(given);

  useEffect(() => {
    const params = JSON.parse(asked);
    void solver.ask<Result>(
      (jobs) => (kind === 'check' ? jobs.odds(id, params) : jobs.calculate(id, params)),
      (reply) => setAnswer({ ...reply, asked }),
    );
  }, [solver, id, kind, asked]);

  const missing = parameters.filter(({ key, required }) => required && !(key in given)).map(({ label }) => label);
  const busy = answer?.asked !== asked;
  // A blank that is not filled in yet is no mistake.
  const problems = (answer?.problems ?? []).filter((problem) => {
    const key = keyBlamed(problem);
    return !busy && (key === undefined || key in given);
  });
  const ready = missing.length === 0 && problems.length === 0;
  const result = ready ? answer?.value : undefined;

  const roll = (event: FormEvent): void => {
    event.preventDefault();
    const at = event.timeStamp;
    if (kind === 'check')
      void roller.ask(
        (jobs) => jobs.roll(id, given),
        (reply) => setRolled({ ...reply, asked, at }),
      );
  };

  return (
    <main className="stack">
      <form className="calculator-panel" onSubmit={roll}>
        <hgroup>
          <p className="eyebrow accent">{game}</p>
          <h2>{title}</h2>
          <p className="muted">
            {summary} <RuleLink help={summary} />
          </p>
        </hgroup>
        {kind === 'check' && (
          <button type="submit" className="button primary" disabled={!ready}>
            <Dices className="icon" /> Roll
          </button>
        )}
        {parameters.length > 0 && (
          <div className="calculator-fields">
            {parameters.map((parameter) => (
              <Field
                key={parameter.key}
                parameter={parameter}
                value={values[parameter.key] ?? ''}
                faultId={problems.some((problem) => keyBlamed(problem) === parameter.key) ? faultId : undefined}
                onChange={(value) => onChange({ ...values, [parameter.key]: value })}
              />
            ))}
          </div>
        )}
        <div id={faultId} role="alert" className="bad">
          {problems.map((problem) => (
            <p key={problem}>{asSentence(problem, parameters)}</p>
          ))}
        </div>
      </form>
      <div aria-live="polite" className="calculator-rolled">
        {ready && rolled?.asked === asked && <Rolled key={rolled.at} reply={rolled} calculation={calculation} />}
      </div>
      <section className="calculator-panel" aria-label="Answer" aria-busy={busy}>
        <h3 className="eyebrow">{kind === 'check' ? 'Exact odds' : 'Result'}</h3>
        {busy && ready && <p className="calculator-wait muted small">Working it out…</p>}
        {missing.length > 0 && <p className="muted">Fill in {listed(missing)}.</p>}
        {missing.length === 0 && !ready && <p className="muted">No answer for these values.</p>}
        {Array.isArray(result) && <Chart odds={result} outcomes={calculation.outcomes} />}
        {result !== undefined && !Array.isArray(result) && (
          <output className="number accent">{result.toLocaleString('en')}</output>
        )}
      </section>
    </main>
  );
}

function Rolled({ reply, calculation }: { reply: Reply<Resolution>; calculation: Calculation }): ReactNode {
  if (reply.problems)
    return (
      <p className="calculator-panel bad">
        {reply.problems.map((problem) => asSentence(problem, calculation.parameters)).join(' ')}
      </p>
    );
  const { outcome, rolls } = reply.value;
  const named = calculation.outcomes?.find(({ id }) => id === outcome);
  return (
    <section className="calculator-panel" aria-label="Your roll">
      <h3>
        <span className="muted">Rolled:</span> <span className={named?.tone}>{named?.label ?? outcome}</span>
      </h3>
      {rolls.map((roll, place) => (
        <RollCard key={place} roll={roll} />
      ))}
    </section>
  );
}
