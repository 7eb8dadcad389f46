import { ChevronRight, Info } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Move } from '../../model/vocabulary.js';
import { percent } from '../../model/words.js';
import type { ActionView } from '../../views/view.js';
import { DieFace } from '../log/die-face.js';
import { Disclosure } from '../ui/disclosure.js';
import { Sheet } from '../ui/sheet.js';
import { ConfirmMove } from './confirm-move.js';
import { OddsBar, OddsTable } from './odds.js';
import { WordsSheet } from './words-sheet.js';

interface ActionListProps {
  readonly actions: readonly ActionView[];
  /** The autopilot's pick, which is never folded away. */
  readonly hinted?: ActionView;
  readonly onAct: (move: Move) => void;
}

interface Section {
  readonly label: string;
  readonly folded: boolean;
  readonly first?: boolean;
  readonly actions: ActionView[];
}

export function ActionList({ actions, hinted, onAct }: ActionListProps): ReactNode {
  const [explained, setExplained] = useState<ActionView>();
  const [doubted, setDoubted] = useState<ActionView>();
  const [described, setDescribed] = useState<ActionView>();
  const take = (action: ActionView): void => {
    if (action.asks) setDescribed(action);
    else if (action.warning) setDoubted(action);
    else onAct(action.move);
  };
  const rows = (members: readonly ActionView[]): ReactNode => (
    <ul className="actions">
      {members.map((action) => (
        <ActionRow
          key={`${action.move.action} ${action.move.target}`}
          action={action}
          onAct={() => take(action)}
          onTick={() => action.tick && onAct(action.tick.move)}
          onExplain={() => setExplained(action)}
        />
      ))}
    </ul>
  );
  const sections = sectionsOf(actions, hinted);
  return (
    <>
      {rows(sections.filter(({ folded }) => !folded).flatMap((section) => section.actions))}
      {sections
        .filter(({ folded }) => folded)
        .map(({ label, actions: members }) => (
          <Disclosure
            key={label}
            summary={
              <>
                {label} <span className="number small">{members.length}</span>
              </>
            }
            className="fold"
            onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
          >
            {rows(members)}
          </Disclosure>
        ))}
      {doubted && (
        <ConfirmMove
          name={nameOf(doubted)}
          move={doubted}
          onClose={() => setDoubted(undefined)}
          onConfirm={() => onAct(doubted.move)}
        />
      )}
      {described?.asks && (
        <WordsSheet
          title={described.label}
          asks={described.asks}
          help={described.help}
          verb="Ask the GM"
          onSubmit={(words) => onAct({ ...described.move, words })}
          onClose={() => setDescribed(undefined)}
        />
      )}
      {explained && (
        <Sheet title={nameOf(explained)} onClose={() => setExplained(undefined)}>
          <p>{explained.help}</p>
          {explained.cost && <p className="muted">{explained.cost}</p>}
          {explained.closed && <p className="bad">{explained.closed}</p>}
          <OddsTable odds={explained.odds} />
        </Sheet>
      )}
    </>
  );
}

/** What finishes an objective comes first, then what leads to one. What is closed comes last. */
function sectionsOf(actions: readonly ActionView[], hinted?: ActionView): Section[] {
  const objectives: Section = { label: 'Objectives', folded: false, actions: [] };
  const leads: Section = { label: 'Leads', folded: false, actions: [] };
  const closed: Section = { label: 'Not possible now', folded: true, actions: [] };
  const groups = new Map<string, Section>();
  for (const action of actions) {
    const { label, folded = false, first } = action.group;
    const group = groups.get(label) ?? { label, folded, first, actions: [] };
    groups.set(label, group);
    const leading = action.lead || (folded && action === hinted);
    (action.closed ? closed : action.objective ? objectives : leading ? leads : group).actions.push(action);
  }
  const all = [...groups.values()];
  const urgent = all.filter(({ first }) => first);
  return [...urgent, objectives, leads, ...all.filter(({ first }) => !first), closed].filter(
    (section) => section.actions.length > 0,
  );
}

function nameOf({ label, target }: ActionView): string {
  return target ? `${label} ${target}` : label;
}

interface ActionRowProps {
  readonly action: ActionView;
  readonly onAct: () => void;
  readonly onTick: () => void;
  readonly onExplain: () => void;
}

function ActionRow({ action, onAct, onTick, onExplain }: ActionRowProps): ReactNode {
  const { label, target, cost, closed, odds, objective, lead, tick } = action;
  const { pool, risk } = typeof odds === 'object' ? odds : {};
  const mark = !closed && (objective ? 'Objective' : lead && 'Next step');
  return (
    <li className="action" data-objective={objective && !closed}>
      {tick && (
        <label className="action-tick">
          <input type="checkbox" aria-label={`Combine: ${nameOf(action)}`} checked={tick.ticked} onChange={onTick} />
        </label>
      )}
      <button type="button" className="action-main" disabled={closed !== undefined} onClick={onAct}>
        <span className="action-words">
          <span>
            <strong>{label}</strong> {target}
          </span>
          <span className="muted small">
            {mark && <span className="accent">{cost ? `${mark} · ` : mark}</span>}
            {closed ?? cost}
          </span>
          {pool && (
            <span className="row pool">
              {pool.map((die, place) => (
                <DieFace key={place} die={die} />
              ))}
              {risk && <span className="muted small">{`${risk.label} ${percent(risk.probability)}`}</span>}
            </span>
          )}
        </span>
        {!closed && (action.opens ? <ChevronRight className="icon muted" /> : <OddsBar odds={odds} />)}
      </button>
      <button type="button" className="action-help" aria-label={`About ${nameOf(action)}`} onClick={onExplain}>
        <Info className="icon" />
      </button>
    </li>
  );
}
