import type { ReactNode } from 'react';
import type { Invitations } from '../../table/protocol.js';
import type { View } from '../../views/view.js';
import { SoundButton } from '../highlights/sound-button.js';
import { ThemeButton } from '../ui/theme.js';
import { DiscordButton, EndRunButton, ForecastButton, PrintTableButton, QuickResolveButton } from './gm-buttons.js';
import { MoreGroup, MoreMenu } from './more-menu.js';
import { ReferenceButtons } from './reference-buttons.js';
import { SeeAs } from './see-as.js';
import type { Send } from './use-table.js';

interface GmMenuProps {
  readonly view: View;
  readonly send: Send;
  readonly invitations?: Invitations;
  /** More ways to seat the players. */
  readonly buttons?: ReactNode;
  readonly onGuide?: () => void;
}

/** All that a GM does not need in the next ten seconds. */
export function GmMenu({ view, send, invitations, buttons, onGuide }: GmMenuProps): ReactNode {
  return (
    <MoreMenu>
      {!view.debrief && (
        <MoreGroup title="This run">
          <ForecastButton />
          <QuickResolveButton send={send} />
          {!view.tools?.unwinnable && <EndRunButton send={send} />}
        </MoreGroup>
      )}
      {invitations && (
        <MoreGroup title="Seats">
          <SeeAs invites={invitations.invites} />
          {buttons}
          <DiscordButton />
        </MoreGroup>
      )}
      <MoreGroup title="Paper and help">
        <PrintTableButton />
        <ReferenceButtons view={view} onGuide={onGuide} />
      </MoreGroup>
      <div className="row more-foot">
        <SoundButton className="quiet narrow-only" />
        <ThemeButton />
      </div>
    </MoreMenu>
  );
}
