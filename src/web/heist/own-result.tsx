import { type ReactNode, useState } from 'react';
import type { Line } from '../../model/log.js';
import { RollCard } from '../log/roll-card.js';
import { Sheet } from '../ui/sheet.js';

interface OwnResultProps {
  readonly lines: readonly Line[];
}

/** What came of a player's own step, with its dice. */
export function OwnResult({ lines }: OwnResultProps): ReactNode {
  return lines.map(({ roll, text, tone, quote }, place) => (
    <div key={place} className="stack tight">
      {roll ? <RollCard roll={roll} /> : <p className={tone}>{text}</p>}
      {quote && <blockquote className="quote">{quote}</blockquote>}
    </div>
  ));
}

/** As much of it as fits above the actions, with the rest a tap away. */
export function OwnResultButton({ lines }: OwnResultProps): ReactNode {
  const [open, setOpen] = useState(false);
  const rolled = lines.findLastIndex(({ roller }) => roller);
  const roll = lines[rolled]?.roll;
  // Only a few words fit, so they start at the outcome, such as the GM's answer to an idea.
  const outcome = lines.slice(roll ? rolled : -1);
  return (
    <>
      <button type="button" className="own-result" onClick={() => setOpen(true)}>
        <span className="round-words">
          <span className="status-name">Last:</span> {roll && <strong className={roll.tone}>{roll.verdict}. </strong>}
          {outcome.flatMap((line) => (line.roll ? [] : [line.text, line.quote ?? []].flat())).join(' ')}
        </span>
      </button>
      {open && (
        <Sheet title="Your last move" onClose={() => setOpen(false)}>
          <OwnResult lines={lines} />
        </Sheet>
      )}
    </>
  );
}
