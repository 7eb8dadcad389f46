import './tools.css';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClockView } from '../../views/heist-view.js';
import type { Send } from '../table/use-table.js';
import { IconButton } from '../ui/icon-button.js';

export function ClockTicks({
  clock: { id, name, filled, segments },
  send,
}: {
  clock: ClockView;
  send: Send;
}): ReactNode {
  const tick = (by: string): void => void send({ type: 'form', form: 'tick', values: { clock: id, by } });
  return (
    <span className="clock-ticks">
      <IconButton icon={Minus} label={`Tick ${name} back`} disabled={filled === 0} repeats onClick={() => tick('-1')} />
      <IconButton icon={Plus} label={`Tick ${name}`} disabled={filled === segments} repeats onClick={() => tick('1')} />
    </span>
  );
}
