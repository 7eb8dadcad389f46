import { ArrowLeft, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly className?: string;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, disabled, className = 'quiet', onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button square ${className}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon className="icon" />
    </button>
  );
}

export function BackLink({ href, label = 'Back to the scenarios' }: { href: string; label?: string }): ReactNode {
  return (
    <a className="button square quiet" href={href} aria-label={label} title={label}>
      <ArrowLeft className="icon" />
    </a>
  );
}
