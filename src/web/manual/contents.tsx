import { contents } from 'virtual:manual/contents';
import type { ReactNode } from 'react';
import { manualLink } from './address.js';
import type { Page, Place } from './parts.js';

export function titleOf({ page }: Place): string {
  return contents.flatMap(({ pages }) => pages).find(({ name }) => name === page)?.title ?? 'Manual';
}

/** Every page. `children` go under the one that is open. */
export function Contents({ open, children }: { open?: string; children?: ReactNode }): ReactNode {
  return (
    <nav className="manual-contents" aria-label="Contents">
      {contents.map(({ title, pages }) => (
        <div key={title}>
          <p className="eyebrow">{title}</p>
          <ul>
            {pages.map(({ name, title }) => (
              <li key={name}>
                <a href={manualLink({ page: name })} aria-current={name === open && 'page'}>
                  {title}
                </a>
                {name === open && children}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

export function Sections({ page, sections }: { page: string; sections: Page['sections'] }): ReactNode {
  return (
    <ul className="manual-sections">
      {sections.map(({ anchor, title }) => (
        <li key={anchor}>
          <a href={manualLink({ page, section: anchor })}>{title}</a>
        </li>
      ))}
    </ul>
  );
}
