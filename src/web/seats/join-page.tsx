import './seats.css';
import { pick } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Newcomer } from '../../edits/crew.js';
import { CREW_SKILLS, type CrewSkill } from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import { listed } from '../../model/words.js';
import type { CrewOffer } from '../../table/crew-seats.js';
import type { MemberView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { neighbourLink } from '../links.js';
import { FromCharacter } from '../sheet/from-character.js';
import type { Claim } from '../table/use-table.js';
import { Disclosure } from '../ui/disclosure.js';
import { Field, Form } from '../ui/form.js';
import { Picks } from '../ui/picks.js';
import { earlierClaim, useClaiming } from './use-claiming.js';

interface JoinPageProps {
  readonly view: View;
  /** The secret of the link that leads here. */
  readonly shared: string;
  readonly offer: CrewOffer;
  readonly claim: Claim;
  onWatch(): void;
}

export function hasRoom({ heist }: View): boolean {
  return (heist?.crew.filter(({ seated }) => seated).length ?? 0) < LIMITS.crew;
}

export function JoinPage({ view, shared, offer, claim, onWatch }: JoinPageProps): ReactNode {
  const { ask, refusal } = useClaiming(shared, claim);
  const [earlier] = useState(() => earlierClaim(shared));
  const crew = view.heist?.crew ?? [];
  const own = crew.find(({ seat }) => seat === earlier?.seat);
  const free = crew.filter((member) => !member.seated && member !== own);
  return (
    <main className="join stack">
      <header>
        <p className="eyebrow accent">{view.title}</p>
        <h1>Join the crew</h1>
      </header>
      {earlier && own && (
        <a className="button primary" href={neighbourLink(earlier.secret)}>
          Go back to playing {own.name}
        </a>
      )}
      {crew.length < LIMITS.crew ? (
        <NewcomerForm ruleset={view.ruleset.id} offer={offer} onSubmit={ask} />
      ) : (
        <p>The crew is full: it has room for {LIMITS.crew}.</p>
      )}
      {refusal && (
        <p className="bad" role="alert">
          {refusal}
        </p>
      )}
      {free.length > 0 && (
        <section className="stack">
          <h2 className="eyebrow">Or take over from the autopilot</h2>
          {free.map((member) => (
            <FreeMember key={member.id} member={member} onPick={() => ask({ member: member.id })} />
          ))}
          <p className="muted small">To give them your own numbers, tap their name once you are in.</p>
        </section>
      )}
      <p className="muted small">
        To play{' '}
        {listed(
          view.hackers.map(({ name }) => name),
          'or',
        )}
        , ask the GM for the hacker's own code.
      </p>
      <button type="button" className="button quiet" onClick={onWatch}>
        Just watch
      </button>
    </main>
  );
}

interface NewcomerFormProps {
  readonly ruleset: string;
  readonly offer: CrewOffer;
  onSubmit(newcomer: Newcomer): void;
}

function NewcomerForm({ ruleset, offer: { skills, expert, ordinary }, onSubmit }: NewcomerFormProps): ReactNode {
  const [best, setBest] = useState<CrewSkill>('sneak');
  const [name, setName] = useState('');
  const [imported, setImported] = useState<{ times: number; skills: Record<string, string> }>();
  const take = ({ name: read, ...skills }: Record<string, string>): void => {
    setName(read ?? name);
    setImported({ times: (imported?.times ?? 0) + 1, skills });
  };
  const submit = (typed: Record<string, string>): void =>
    onSubmit({ name: typed.name ?? '', best, skills: pick(typed, CREW_SKILLS) });
  return (
    <Form name="A new crew member" verb="Join" onSubmit={submit}>
      <label className="join-name">
        <span className="eyebrow">Your name</span>
        <input
          type="text"
          name="name"
          value={name}
          onChange={({ target }) => setName(target.value)}
          required
          maxLength={80}
          autoComplete="off"
          autoCapitalize="words"
        />
      </label>
      {!imported && (
        <Picks label="You are best at" options={skills} picked={best} onPick={(id) => setBest(id as CrewSkill)} />
      )}
      <Disclosure key={imported?.times} summary="Type my own numbers" open={imported && true}>
        <div className="stack">
          {skills.map((skill) => (
            <Field
              key={skill.id}
              {...skill}
              initial={imported?.skills[skill.id]}
              hint={skill.id === best ? expert : ordinary}
            />
          ))}
        </div>
      </Disclosure>
      <FromCharacter ruleset={ruleset} onRead={take} />
    </Form>
  );
}

function FreeMember({ member: { name, skills }, onPick }: { member: MemberView; onPick(): void }): ReactNode {
  return (
    <button type="button" className="button free-member" onClick={onPick}>
      Play {name}
      <span className="muted small">{skills.map(({ label, value }) => `${label}\u00a0${value}`).join(' · ')}</span>
    </button>
  );
}
