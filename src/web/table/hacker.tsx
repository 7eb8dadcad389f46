import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Effect, Meter } from '../../model/view-parts.js';
import type { HackerView } from '../../views/view.js';
import { RuleLink } from '../manual/with-manual.js';
import { PrintButton } from '../paper/print-button.js';
import { Chips, EffectList, FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import type { Send } from './use-table.js';

const MOST_PIPS = 6;

interface VitalsProps {
  readonly hacker: HackerView;
  /** It has one line, so one chip stands for all. */
  readonly isFolded?: boolean;
}

export function Vitals({ hacker: { meters, effects }, isFolded }: VitalsProps): ReactNode {
  return (
    <>
      {meters.map((meter) => (
        <Gauge key={meter.label} meter={isFolded ? withoutTerm(meter) : meter} />
      ))}
      {isFolded ? <FoldedChips effects={effects} /> : <Chips facts={effects} />}
    </>
  );
}

/** The rulebook's term, in brackets after the plain one, is a tap away. */
function withoutTerm(meter: Meter): Meter {
  return { ...meter, label: meter.label.replace(/ \(.+\)$/, '') };
}

/** The first that does harm, and how many more there are. */
function FoldedChips({ effects }: { effects: readonly Effect[] }): ReactNode {
  const first = effects.find(({ tone }) => tone === 'bad') ?? effects[0];
  if (!first) return null;
  return (
    <>
      <Chips facts={[first]} />
      {effects.length > 1 && <span className="more-chips number small">+{effects.length - 1}</span>}
    </>
  );
}

function Gauge({ meter: { label, value, max, tone } }: { meter: Meter }): ReactNode {
  return (
    <span className="gauge">
      <span className="muted">{label}</span>
      {max !== undefined && max <= MOST_PIPS ? (
        <span className={`pips ${tone}`} role="img" aria-label={`${value} of ${max}`}>
          {Array.from({ length: max }, (_, place) => place + 1).map((pip) => (
            <i key={pip} data-filled={pip <= value} />
          ))}
        </span>
      ) : (
        <strong className={`number ${tone === 'bad' && value > 0 ? tone : ''}`}>
          {max === undefined ? value : `${value}/${max}`}
        </strong>
      )}
    </span>
  );
}

/** Without `onOpen`, or for a teammate whose sheet is not known, it only shows. */
export function HackerCard({ hacker, onOpen }: { hacker: HackerView; onOpen?: () => void }): ReactNode {
  return (
    <section className="hacker">
      <div className="hacker-top">
        <h2>{hacker.name}</h2>
        {onOpen && hacker.controls && (
          <button type="button" className="button quiet small accent" onClick={onOpen}>
            Sheet and dice
          </button>
        )}
      </div>
      {hacker.exit && <p className="muted small">{`${hacker.name} ${hacker.exit}.`}</p>}
      <div className="vitals">
        <Vitals hacker={hacker} />
      </div>
    </section>
  );
}

interface HackerSheetProps {
  readonly hacker: HackerView;
  readonly send: Send;
  readonly ruleset: string;
  readonly onEdit: () => void;
  readonly onClose: () => void;
}

export function HackerSheet({ hacker, ruleset, send, onEdit, onClose }: HackerSheetProps): ReactNode {
  const { id, name, meters, effects, sheet, controls } = hacker;
  return (
    <Sheet title={name} onClose={onClose}>
      {controls && (
        <div className="row small">
          <button type="button" className="button" onClick={onEdit}>
            <Pencil className="icon" /> Change the sheet
          </button>
          <PrintButton
            label="Print a card"
            load={() => ({ ruleset, sheet: controls.written, setting: controls.setting })}
          />
        </div>
      )}
      {controls && (
        <label className="switch">
          <input
            type="checkbox"
            checked={controls.realDice}
            onChange={({ target }) => send({ type: 'use-dice', hacker: id, real: target.checked })}
          />
          I roll real dice
        </label>
      )}
      {controls?.preferences.map(({ id: preference, label, help, options, chosen }) => (
        <label key={preference} className="setting">
          <span>{label}</span>
          <select
            value={chosen}
            onChange={({ target }) => send({ type: 'prefer', hacker: id, preference, option: target.value })}
          >
            {options.map((option) => (
              <option key={option.id} value={option.id}>
                {option.label}
              </option>
            ))}
          </select>
          <span className="muted small">
            {help} <RuleLink help={help} />
          </span>
        </label>
      ))}
      <FactTable facts={sheet} />
      <EffectList
        effects={[...meters.map(({ label, help, value }) => ({ label, help, value: String(value) })), ...effects]}
      />
    </Sheet>
  );
}
