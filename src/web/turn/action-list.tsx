import { maxBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Move } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import type { ActionView } from '../../views/view.js';
import { RuleLink } from '../manual/with-manual.js';
import { Disclosure } from '../ui/disclosure.js';
import { Sheet } from '../ui/sheet.js';
import { ActionRow, nameOf } from './action-row.js';
import { ConfirmMove } from './confirm-move.js';
import { OddsTable, Pool } from './odds.js';
import { Risk } from './risk.js';
import { rowOf, rowSections } from './sections.js';
import { useArrangement } from './use-arrangement.js';
import { targetsOf, VariantSheet } from './variant-sheet.js';
import { WordsSheet } from './words-sheet.js';

interface ActionListProps {
  readonly actions: readonly ActionView[];
  /** The autopilot's pick, which is never folded away. */
  readonly hinted?: ActionView;
  /** Stays in sight above the list. A list has one where others choose at the same time, and then it holds still. */
  readonly heading?: ReactNode;
  /** Closed actions keep their place in the list, instead of being folded away. */
  readonly listsClosed?: boolean;
  readonly footer?: ReactNode;
  readonly onAct: (move: Move) => void;
}

export function ActionList({ actions, hinted, heading, listsClosed, footer, onAct }: ActionListProps): ReactNode {
  const [explained, setExplained] = useState<ActionView>();
  const [doubted, setDoubted] = useState<ActionView>();
  const [described, setDescribed] = useState<ActionView>();
  const [varied, setVaried] = useState<ActionView>();
  const isSteady = heading !== undefined;
  const [{ sections, late, isHeld }, reorder] = useArrangement(
    actions,
    rowSections(actions, hinted, listsClosed),
    isSteady,
  );
  const news = late.filter(({ closed }) => !closed).length;
  const variantsOf = (action: ActionView): ActionView[] => actions.filter((other) => rowOf(other) === rowOf(action));
  const take = (action: ActionView): void => {
    if (action.variant) setVaried(action);
    else if (action.asks) setDescribed(action);
    else if (action.warning) setDoubted(action);
    else onAct(action.move);
  };
  const rows = (members: readonly ActionView[]): ReactNode => (
    <ul className="actions">
      {members.map((action) => (
        <ActionRow
          key={rowOf(action)}
          action={action.variant ? summaryOf(action, variantsOf(action)) : action}
          isHeld={isHeld}
          onAct={() => take(action)}
          onTick={() => action.tick && onAct(action.tick.move)}
          onExplain={() => (action.variant ? setVaried : setExplained)(action)}
        />
      ))}
    </ul>
  );
  return (
    <>
      {isSteady && (
        <div className="actions-heading">
          {heading}
          {news > 0 && (
            <button type="button" className="button primary" onClick={reorder}>
              {counted(news, 'new action')}
            </button>
          )}
        </div>
      )}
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
      {footer}
      {late.length > 0 && rows(late)}
      {varied && (
        <VariantSheet
          action={varied}
          variants={variantsOf(varied)}
          onAct={onAct}
          onClose={() => setVaried(undefined)}
        />
      )}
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
          title={nameOf(described)}
          asks={described.asks}
          help={described.help}
          verb={described.odds ? 'Roll' : 'Ask the GM'}
          onSubmit={(words) => onAct({ ...described.move, words })}
          onClose={() => setDescribed(undefined)}
        />
      )}
      {explained && (
        <Sheet title={nameOf(explained)} onClose={() => setExplained(undefined)}>
          <p>
            {explained.help} <RuleLink label={nameOf(explained)} help={explained.help} />
          </p>
          {explained.purpose && <p className="action-purpose">{explained.purpose}</p>}
          {explained.cost && <p className="muted">{explained.cost}</p>}
          <Risk risk={explained.risk} />
          {explained.closed && <p className="bad">{explained.closed}</p>}
          <Pool odds={explained.odds} />
          <OddsTable odds={explained.odds} />
        </Sheet>
      )}
    </>
  );
}

/** The one row for an action's variants. It shows the best odds among them. */
function summaryOf(action: ActionView, variants: readonly ActionView[]): ActionView {
  const best = maxBy(variants, ({ odds }) => (typeof odds === 'object' ? odds.probability : 0)) ?? action;
  const cost = variants.length > 1 ? `Pick how · best with ${best.variant?.way}` : best.variant?.way;
  return { ...best, target: listed(targetsOf(variants), 'or'), cost, closed: action.closed };
}
