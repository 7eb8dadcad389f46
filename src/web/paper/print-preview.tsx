import './paper.css';
import { Printer, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';
import type { PaperRules } from '../../kit/paper.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import type { Draft, Hacker, Scenario } from '../../model/scenario.js';
import { useRuleSets } from '../rule-sets.js';
import { IconButton } from '../ui/icon-button.js';
import { Pending } from '../ui/notice.js';
import { Picks } from '../ui/picks.js';
import { RELOAD_ADVICE } from '../ui/reload-advice.js';
import { useLoaded } from '../ui/use-loaded.js';
import { GmPage } from './gm-page.js';
import { HackerCardPage } from './hacker-card-page.js';
import { HandoutPage } from './handout-page.js';

export type Printable =
  | { readonly scenario: Scenario }
  | { readonly ruleset: string; readonly sheet: Draft | Hacker; readonly setting?: Draft };

export interface PrintPreviewProps {
  load(): Printable | Promise<Printable>;
  onClose(): void;
}

interface Page {
  readonly id: string;
  readonly label: string;
  readonly contents: ReactNode;
}

const PAPERS = import.meta.glob<PaperRules>('../../rulesets/*/paper/index.ts', { import: 'paper' });

/** Shows one page at a time, so that a handout is never printed on the back of the secrets. */
export function PrintPreview({ load, onClose }: PrintPreviewProps): ReactNode {
  const ruleSets = useRuleSets();
  const loaded = useLoaded(async () => pagesOf(ruleSets, await load()));
  const { value } = loaded;
  const [picked, setPicked] = useState<string>();
  const page = value?.find(({ id }) => id === picked) ?? value?.[0];
  return (
    <Modal className="desk" isOpen onOpenChange={onClose}>
      <Dialog>
        <header className="row desk-top">
          <Heading slot="title" className="grow">
            On paper
          </Heading>
          <button type="button" className="button primary" disabled={!page} onClick={() => print()}>
            <Printer className="icon" /> Print
          </button>
          <IconButton icon={X} label="Close" onClick={onClose} />
          {page && value && value.length > 1 && (
            <Picks label="Page" options={value} picked={page.id} onPick={setPicked} />
          )}
          {!page && <Pending loaded={loaded}>Laying out the pages…</Pending>}
        </header>
        {page?.contents}
      </Dialog>
    </Modal>
  );
}

async function pagesOf(ruleSets: RuleSets, printable: Printable): Promise<Page[]> {
  const card = (ruleset: string, sheet: Draft | Hacker, setting?: Draft): Page => ({
    id: `card ${sheet.id}`,
    label: `${sheet.name}'s card`,
    contents: <HackerCardPage rules={rulesOf(ruleSets, { ruleset })} sheet={sheet} setting={setting} />,
  });
  if ('sheet' in printable) return [card(printable.ruleset, printable.sheet, printable.setting)];
  const { scenario } = printable;
  const { id, campaign } = rulesOf(ruleSets, scenario);
  const setting = campaign.sheetSetting?.(scenario);
  const paper = await paperOf(id);
  return [
    ...(paper ? [{ id: 'gm', label: "GM's sheet", contents: <GmPage scenario={scenario} paper={paper} /> }] : []),
    { id: 'handout', label: "Players' handout", contents: <HandoutPage scenario={scenario} /> },
    ...scenario.hackers.map((sheet) => card(scenario.ruleset, sheet, setting)),
  ];
}

/** A game that has none gets the other pages. */
async function paperOf(ruleset: string): Promise<PaperRules | undefined> {
  return PAPERS[`../../rulesets/${ruleset}/paper/index.ts`]?.().catch(() => {
    throw new Error(RELOAD_ADVICE);
  });
}
