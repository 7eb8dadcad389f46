import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { addMember, type Newcomer, requireMember, setSkills, skillOptions, type TypedSkills } from '../edits/crew.js';
import type { RuleSet } from '../kit/rule-set.js';
import { word } from '../model/fields.js';
import { CREW_SKILLS, type CrewSkill } from '../model/heist.js';
import { crewActor, type Option, type Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { handBack, isSeated, withoutAbsent, withSeated } from '../run/seated.js';
import { playOn } from '../run/step.js';
import { SECRET } from './secrets.js';

// How people come to play the crew, and stop.

/** What somebody with the shared link needs in order to join the crew. */
export interface CrewOffer {
  /** These two say how other devices can reach the table, if they can. */
  readonly address?: string;
  readonly route?: string;
  readonly skills: readonly Option<CrewSkill>[];
  /** A newcomer's numbers, in the game's notation. */
  readonly ordinary: string;
  readonly expert: string;
}

/** To join the crew, or to take over a `member` from the autopilot. */
export type SeatWish = Omit<Newcomer, 'at'> | { readonly member: string; readonly skills?: TypedSkills };

/** The page makes up the seat's new secret. So it holds the link even if the reply is lost, and asking twice does no harm. */
export type SeatRequest = SeatWish & { readonly secret: string };

const typedSkills = z.partialRecord(z.enum(CREW_SKILLS), word);

export const crewSeatSchemas = [
  z.object({ type: z.literal('seat'), member: word, seated: z.boolean() }),
  z.object({ type: z.literal('set-skills'), member: word, skills: typedSkills }),
] as const;

export function applyCrewSeatCommand(run: Run, command: z.infer<(typeof crewSeatSchemas)[number]>): Run {
  const { id } = requireMember(run.scenario, command.member);
  if (command.type === 'set-skills') return setSkills(run, id, command.skills);
  return (command.seated ? withSeated : handBack)(run, crewActor(id));
}

const requestFields = { secret: z.string().regex(SECRET), skills: typedSkills.optional() };

export const seatRequestSchema: z.ZodType<SeatRequest> = z.union([
  z.object({ ...requestFields, member: word }),
  z.object({ ...requestFields, name: word, best: z.enum(CREW_SKILLS) }),
]);

/** The run with one more person in its crew, and their seat. */
export function withPlayer(run: Run, request: SeatRequest): [run: Run, seat: Seat] {
  if (!('member' in request)) {
    const [joined, { id }] = addMember(withoutAbsent(run), request);
    return [playOn(withSeated(joined, crewActor(id))), crewActor(id)];
  }
  const { id, name } = requireMember(run.scenario, request.member);
  const seat = crewActor(id);
  if (isSeated(run, seat)) throw new InputError(`Somebody plays ${name} already. Pick another, or join as yourself.`);
  return [setSkills(withSeated(run, seat), id, request.skills ?? {}), seat];
}

export function crewOffer({ heist }: RuleSet): CrewOffer | undefined {
  if (!heist) return undefined;
  const { crew } = heist;
  return { skills: skillOptions(crew), ordinary: crew.written(crew.ordinary), expert: crew.written(crew.expert) };
}
