import { type ReactNode, useState } from 'react';
import { RuleLink } from '../manual/with-manual.js';
import { Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';

interface WordsSheetProps {
  readonly title: string;
  readonly asks: string;
  readonly help: string;
  readonly verb: string;
  readonly onSubmit: (words: string) => void;
  readonly onClose: () => void;
}

/** Asks for a line in someone's own words. A blank one is not sent, since the whole table would wait on it. */
export function WordsSheet({ title, asks, help, verb, onSubmit, onClose }: WordsSheetProps): ReactNode {
  const [isBlank, setBlank] = useState(false);
  const submit = ({ words = '' }: Record<string, string>): void => (words.trim() ? onSubmit(words) : setBlank(true));
  return (
    <Sheet title={title} onClose={onClose}>
      <Form name={title} verb={verb} onChange={() => setBlank(false)} onSubmit={submit}>
        <input
          type="text"
          name="words"
          aria-label={asks}
          aria-invalid={isBlank}
          placeholder={asks}
          maxLength={200}
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: the dialog was opened in order to type here.
          autoFocus
        />
        {isBlank && (
          <p className="bad small" role="alert">
            Write a few words first.
          </p>
        )}
        <p className="muted small">
          {help} <RuleLink help={help} />
        </p>
      </Form>
    </Sheet>
  );
}
