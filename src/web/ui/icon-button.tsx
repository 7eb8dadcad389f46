import { ArrowLeft, type LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly className?: string;
  /** Each click of a double click counts. */
  readonly repeats?: boolean;
  onClick(): void;
}

export function IconButton({
  icon: Icon,
  label,
  disabled,
  className = 'quiet',
  repeats,
  onClick,
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button square ${className}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon className="icon" />
    </button>
  );
}

interface BackLinkProps {
  readonly href: string;
  readonly label?: string;
  onClick?(event: MouseEvent): void;
}

export function BackLink({ href, label = 'Back to the scenarios', onClick }: BackLinkProps): ReactNode {
  return (
    <a className="button square quiet" href={href} aria-label={label} title={label} onClick={onClick}>
      <ArrowLeft className="icon" />
    </a>
  );
}
