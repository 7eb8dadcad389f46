import { Delete } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { cardNamed, cardText, JOKER, RANKS, SUITS } from '../../dice/cards.js';
import { type Die, dieName, splitFaces } from '../../dice/die.js';
import { faceTotal } from '../../dice/roll.js';
import { faultIn, faultSoFar } from '../../dice/typing.js';
import { DieFace } from '../log/die-face.js';
import { IconButton } from '../ui/icon-button.js';

interface DiceEntryProps {
  readonly dice: readonly Die[];
  /** Without faces, the table rolls instead. */
  readonly onEnter: (faces?: string) => void;
}

const MOST_KEYS = 20;

const DICE_WORDS = { entry: 'What your dice show', back: 'Take back the last die', skip: 'Roll for me' };
const CARD_WORDS = { entry: 'What your cards show', back: 'Take back the last card', skip: 'Draw for me' };

/** Real dice go in by keypad or keyboard. Both write the one line of text that is sent, such as `6+3 4`. */
export function DiceEntry({ dice, onEnter }: DiceEntryProps): ReactNode {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const faces = splitFaces(text);
  const unsound = faultIn(dice, faces);
  const fault = isRefused ? unsound : faultSoFar(dice, text);
  // A die that has exploded, or a card with a rank and no suit yet, takes another key.
  const last = dice[faces.length - 1];
  const unfinished =
    last?.kind === 'card' ? RANKS.includes(faces.at(-1)?.toUpperCase() ?? '') : text.trimEnd().endsWith('+');
  const current = dice[faces.length - (unfinished ? 1 : 0)];

  const words = dice[0]?.kind === 'card' ? CARD_WORDS : DICE_WORDS;

  const write = (written: string): void => {
    setText(written);
    setRefused(false);
  };
  const press = (key: string): void => write(`${text.trimEnd()}${unfinished ? '' : ' '}${key}`.trimStart());
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (unsound) setRefused(true);
    else onEnter(text);
  };

  return (
    <form className="stack" onSubmit={submit}>
      <div className="row">
        <span className="dice">
          {dice.map((die, place) => (
            <DieFace key={place} die={die} face={shownFace(die, faces[place])} />
          ))}
        </span>
        <span className="small" role="status">
          {current ? !fault && instruction(current, unfinished) : !unsound && 'That is all of them.'}
        </span>
      </div>
      {current && (
        <div className="keypad" data-repeats>
          {keysFor(current, unfinished).map((key) => (
            <button key={key} type="button" className="button number" onClick={() => press(key)}>
              <KeyFace die={current} face={key} />
            </button>
          ))}
        </div>
      )}
      <div className="entry-line">
        <input
          type="text"
          className="number"
          aria-label={words.entry}
          placeholder="or type"
          autoComplete="off"
          value={text}
          onChange={({ target }) => write(target.value)}
        />
        <IconButton
          icon={Delete}
          className=""
          label={words.back}
          repeats
          onClick={() => write(faces.slice(0, -1).join(' '))}
        />
        {faces.length > 0 ? (
          <button type="submit" className="button primary">
            Enter
          </button>
        ) : (
          <button type="button" className="button" onClick={() => onEnter()}>
            {words.skip}
          </button>
        )}
      </div>
      {fault && (
        <p className="bad small" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

function KeyFace({ die, face }: { die: Die; face: string }): ReactNode {
  if (die.kind === 'symbols') return <DieFace die={die} face={face} />;
  if (die.kind === 'card') return face === JOKER ? 'Joker' : cardText(face);
  return die.mayStop ? face : face.replace('+', '');
}

function instruction(die: Die, unfinished: boolean): string {
  if (die.kind === 'card') return unfinished ? 'Which suit?' : 'Which card? Tap its rank, or type it like AS or 10H.';
  if (die.kind === 'symbols') return `What does the ${die.label} die show?`;
  if (unfinished) return `It explodes. Roll the d${die.sides} again.`;
  return `What does the ${dieName(die)} show?${die.mayStop ? ` Tap ${die.sides}+ to add a reroll.` : ''}`;
}

/** An unfinished die's top face leaves a `+`, and so asks for the same die again. */
function keysFor(die: Die, unfinished: boolean): string[] {
  if (die.kind === 'symbols') return [...new Set(die.faces)];
  if (die.kind === 'card') return unfinished ? SUITS : [...RANKS, JOKER];
  if (die.sides > MOST_KEYS) return [];
  const { sides, explodes, mayStop } = die;
  const standing = Array.from({ length: explodes && !mayStop ? sides - 1 : sides }, (_, place) => String(place + 1));
  return explodes ? [...standing, `${sides}+`] : standing;
}

function shownFace(die: Die, written?: string): string | undefined {
  if (die.kind === 'symbols') return written?.toLowerCase();
  if (written === undefined || die.kind === 'card') return written && (cardNamed(written) ?? written.toUpperCase());
  return faultSoFar([die], written) ? '?' : String(faceTotal(written.split('+')));
}
