import type { ReactNode } from 'react';
import type { ActionView, ChoiceView } from '../../views/view.js';
import { Confirm } from '../ui/sheet.js';
import { OddsTable } from './odds.js';

interface ConfirmMoveProps {
  /** With its target, if it has one. */
  readonly name: string;
  readonly move: ActionView | ChoiceView;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** What an action or an answer with a warning asks first. */
export function ConfirmMove({ name, move: { label, warning, odds }, ...answers }: ConfirmMoveProps): ReactNode {
  return (
    <Confirm title={`${name}?`} verb={label} {...answers}>
      <p>{warning}</p>
      <OddsTable odds={odds} />
    </Confirm>
  );
}
