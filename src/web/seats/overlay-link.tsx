import type { ReactNode } from 'react';
import { overlayLink } from '../links.js';
import { Disclosure } from '../ui/disclosure.js';

/** `link` is the shared screen's. */
export function OverlayLink({ link }: { link: string }): ReactNode {
  return (
    <Disclosure summary="Overlay for a stream">
      <p className="muted small">
        Add this to OBS as a browser source of 1920 by 1080. The page is transparent, and never shows the code. Keep the
        link itself off the stream, since it lets people join.
      </p>
      <input
        type="text"
        readOnly
        aria-label="The overlay's address"
        value={overlayLink(link)}
        onFocus={({ target }) => target.select()}
      />
    </Disclosure>
  );
}
