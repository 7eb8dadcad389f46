import './more-menu.css';
import { Ellipsis } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId } from 'react';

/** Holds what can wait. Its buttons stay mounted while it is closed, since each owns the sheet that it opens. */
export function MoreMenu({ children }: { children: ReactNode }): ReactNode {
  const id = useId();
  const closeOnPick = ({ target, currentTarget }: MouseEvent<HTMLElement>): void => {
    if ((target as Element).closest('.button')) currentTarget.hidePopover();
  };
  return (
    <>
      <button type="button" className="button quiet" popoverTarget={id}>
        <Ellipsis className="icon" /> <span className="wide-label">More</span>
      </button>
      <section id={id} className="more-menu cornered" aria-label="More" popover="auto" onClickCapture={closeOnPick}>
        {children}
      </section>
    </>
  );
}

export function MoreGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="more-group">
      <h2 className="eyebrow">{title}</h2>
      {children}
    </div>
  );
}
