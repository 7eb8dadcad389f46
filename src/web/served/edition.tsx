import type { ReactNode } from 'react';
import type { Edition } from '../edition.js';
import { calculatorLink } from '../links.js';
import { Notice } from '../ui/notice.js';
import { PhoneControls } from './phone-controls.js';
import { gmOverHttp } from './requests.js';
import { socketLine } from './socket-line.js';

/** The app as `paydata serve` sends it. */
export const SERVED_EDITION: Edition = {
  gm: gmOverHttp,
  connect: (_, events) => socketLine(events),
  FrontPage,
  ReachControls: PhoneControls,
};

function FrontPage(): ReactNode {
  return (
    <Notice title="You need a link to sit down">
      Players get theirs from the GM. The GM's is printed in the terminal where Paydata runs. The{' '}
      <a href={calculatorLink()}>calculator</a> needs none.
    </Notice>
  );
}
