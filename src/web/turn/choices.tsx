import { type ReactNode, useState } from 'react';
import type { ChoiceView, PromptView } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { ConfirmMove } from './confirm-move.js';
import { OddsBar } from './odds.js';
import { WordsSheet } from './words-sheet.js';

interface ChoicesProps {
  readonly prompt: PromptView & { kind: 'choice' };
  /** The answer that the guide points at. */
  readonly marked?: string;
  readonly send: Send;
}

/** Answers this short stand several to a row, or two to a phone's. */
const LONGEST = { brief: 5, short: 36 };

/** An answer is one tap, unless it has to be confirmed or put into words. */
export function Choices({ prompt: { options, help }, marked, send }: ChoicesProps): ReactNode {
  const [opened, setOpened] = useState<ChoiceView>();
  const close = (): void => setOpened(undefined);
  const choose = ({ id }: ChoiceView, words?: string): void => void send({ type: 'choose', option: id, words });
  const longest = Math.max(...options.map(({ label }) => label.length));
  const isShort = longest <= LONGEST.short && options.every(({ odds }) => !odds);
  return (
    <div className="options" data-brief={longest <= LONGEST.brief} data-short={isShort}>
      {options.map((option) => (
        <button
          key={option.id}
          type="button"
          className={option.id === marked ? 'button primary' : 'button'}
          onClick={() => (option.warning || option.asks ? setOpened(option) : choose(option))}
        >
          {option.label}
          <OddsBar odds={option.odds} />
        </button>
      ))}
      {opened?.warning && (
        <ConfirmMove name={opened.label} move={opened} onClose={close} onConfirm={() => choose(opened)} />
      )}
      {opened?.asks && (
        <WordsSheet
          title={opened.label}
          asks={opened.asks}
          help={help}
          verb="Tell the table"
          onSubmit={(words) => choose(opened, words)}
          onClose={close}
        />
      )}
    </div>
  );
}
