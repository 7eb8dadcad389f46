import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/icon-button.js';

/** The reason can be put away, since it covers the top of a phone's screen for as long as the GM is gone. */
export function Outage({ reason }: { reason?: string }): ReactNode {
  const [hidden, setHidden] = useState<string>();
  const isShown = reason !== undefined && reason !== hidden;
  return (
    <p>
      <span className="outage">
        <strong>Offline. Trying to reconnect…</strong> {isShown && <span className="small">{reason}</span>}
      </span>
      {isShown && <IconButton icon={X} label="Hide the reason" onClick={() => setHidden(reason)} />}
    </p>
  );
}
