import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from './limits.js';
import { oneLine, quoted, suggestion } from './words.js';

export type Path = readonly PropertyKey[];

/** An error cannot be run. A warning breaks a game rule or looks like a slip, and the GM may accept it. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly path: Path;
  /** What is wrong, and how to mend it. */
  readonly message: string;
  /** The fault is in the last key of the path, not in its value. */
  readonly inKey?: boolean;
}

export function error(path: Path, message: string): Problem {
  return { severity: 'error', path, message };
}

export function warning(path: Path, message: string): Problem {
  return { severity: 'warning', path, message };
}

export function messagesOf(problems: readonly Problem[], severity: Problem['severity']): string[] {
  return problems.filter((problem) => problem.severity === severity).map(({ message }) => message);
}

/** A name that nothing has. The likeliest is looked for only when the message is read, since few of thousands are. */
export function withSuggestion(problem: Problem, name: string, among: readonly { readonly name: string }[]): Problem {
  return {
    ...problem,
    get message() {
      return `${problem.message}; ${suggestion(
        name,
        among.map((known) => known.name),
      )}`;
    },
  };
}

/** `whole` is what to call the input itself. */
export function schemaProblems({ issues }: z.ZodError, whole: string): Problem[] {
  const problems = issues.flatMap((issue): Problem[] => {
    if (issue.code !== 'unrecognized_keys')
      return [error(issue.path, `${subject(issue.path, whole)} ${issue.message}`)];
    const messages = issue.message.split('\n');
    return issue.keys.slice(0, LIMITS.problems).map((key, index) => ({
      ...error([...issue.path, key], `${quoted(key)} ${messages[index]}`),
      inKey: true,
    }));
  });
  // One value can fail several checks that share a message.
  return [...new Map(problems.map((problem) => [`${problem.path.join()} ${problem.message}`, problem])).values()];
}

function subject(path: Path, whole: string): string {
  const last = path.at(-1);
  if (last === undefined) return whole;
  return typeof last === 'number' ? `entry ${last + 1} of ${subject(path.slice(0, -1), whole)}` : quoted(String(last));
}

/** Outside input becomes a checked type here, or is refused with every problem named. */
export function checked<Output>(schema: z.ZodType<Output>, input: unknown, whole: string): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new InputError(
    schemaProblems(result.error, whole)
      .map(({ message }) => oneLine(message))
      .join('\n'),
  );
}
