import { Globe, QrCode, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reach } from '../../table/protocol.js';

/** The Invite button's icon, which shows whether remote play is open. */
export function InviteIcon({ route, remoteTroubles = [] }: Reach): ReactNode {
  if (!route) return <QrCode className="icon" />;
  const [Icon, tone, words] =
    remoteTroubles.length > 0
      ? [TriangleAlert, 'bad', 'Remote play has trouble']
      : [Globe, 'good', 'Remote play is open'];
  return (
    <span className={`row ${tone}`} role="img" aria-label={words} title={words}>
      <Icon className="icon" />
    </span>
  );
}
