import { noop } from 'es-toolkit';
import { Check, Copy, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';

/** Buttons that get a seat's link into a chat. */
export function SendLink({ name, link }: { name: string; link: string }): ReactNode {
  const [copied, setCopied] = useState<boolean>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  const Icon = copied ? Check : Copy;
  return (
    <div className="row">
      <button
        type="button"
        className="button primary"
        aria-label={`Copy ${name}'s link`}
        onClick={copy}
        onBlur={() => setCopied(undefined)}
      >
        <Icon className="icon" /> Copy
      </button>
      {'share' in navigator && (
        <button
          type="button"
          className="button"
          aria-label={`Share ${name}'s link`}
          // It rejects when the person thinks better of it.
          onClick={() => navigator.share({ title: `Paydata: ${name}`, url: link }).catch(noop)}
        >
          <Share2 className="icon" /> Share
        </button>
      )}
      <span className={`small ${copied ? 'good' : 'bad'}`} role="status">
        {copied !== undefined && (copied ? 'Copied' : 'Select the link, and copy it yourself.')}
      </span>
    </div>
  );
}
