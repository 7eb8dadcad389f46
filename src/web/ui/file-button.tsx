import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';

interface FileButtonProps {
  readonly className?: string;
  readonly multiple?: boolean;
  onFile(file: File): void;
  readonly children: ReactNode;
}

export function FileButton({ className = 'quiet small', multiple, onFile, children }: FileButtonProps): ReactNode {
  return (
    <FileTrigger allowsMultiple={multiple} onSelect={(files) => [...(files ?? [])].map((file) => onFile(file))}>
      <Button className={`button ${className}`}>{children}</Button>
    </FileTrigger>
  );
}
