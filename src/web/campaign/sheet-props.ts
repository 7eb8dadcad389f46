import type { CampaignView, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';

/** What each of the downtime sheets is given. */
export interface CampaignSheetProps {
  readonly view: View;
  readonly campaign: CampaignView;
  readonly send: Send;
  onClose(): void;
}
