import { type ComponentType, createContext, use } from 'react';
import type { GmApi } from '../table/gm-api.js';
import type { Line, LineEvents } from '../table/line.js';
import type { Invitations, Ticket } from '../table/protocol.js';

/** All that differs between `paydata serve` and the static site. Each entry point passes in its own. */
export interface Edition {
  /** `secret` is the one in the page's address. */
  gm(secret: string): GmApi;
  connect(ticket: Ticket, events: LineEvents): Line;
  /** Better words for the host's refusal of a link, where the edition knows a likelier cause. */
  explainClosed?(reason: string): string | undefined;
  /** For an address that leads nowhere else. */
  readonly FrontPage: ComponentType;
  /** Under the lobby's title: installing, working offline and updating. */
  readonly AppStatus?: ComponentType;
  /** How the data can be lost. An edition that has this also urges backups. */
  readonly StorageWarning?: ComponentType;
  /** The top of the Invite sheet: how far the links reach, and how to change that. */
  readonly ReachControls: ComponentType<{ readonly invitations: Invitations }>;
  /** For the lobby: that the links reach beyond this browser, while they do. */
  readonly ReachNotice?: ComponentType;
}

export const EditionContext = createContext<Edition | undefined>(undefined);

export function useEdition(): Edition {
  const edition = use(EditionContext);
  if (!edition) throw new Error('The app was started without an edition.');
  return edition;
}
