/** Something wrong with the user's input or project, said so that they can fix it. */
export interface Problem {
  file?: string;
  line?: number;
  message: string;
  remedy?: string;
}

export function describeProblem({ file, line, message, remedy }: Problem): string {
  const place = file ? `${file}${line ? `:${line}` : ''}: ` : '';
  return `${place}${message}${remedy ? ` ${remedy}` : ''}`;
}

/** An expected failure. `refused` means that a check said no; `invalid` means bad usage or input. */
export class KeelsonError extends Error {
  override readonly name = 'KeelsonError';
  readonly problems: Problem[];
  readonly kind: 'invalid' | 'refused';

  constructor(problems: Problem | Problem[], kind: 'invalid' | 'refused' = 'invalid') {
    const list = [problems].flat();
    super(list.map(describeProblem).join('\n'));
    this.problems = list;
    this.kind = kind;
  }

  // Each tarball and each committed hook carries its own copy of this class, so an error is known by its shape.
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` may be a caller's subclass, which keeps the usual test.
    if (this !== KeelsonError) return Function.prototype[Symbol.hasInstance].call(this, value);
    const { name, problems } = (value ?? {}) as Partial<KeelsonError>;
    return value instanceof Error && name === 'KeelsonError' && Array.isArray(problems);
  }
}

/** Runs `work`, and on an expected failure notes its problems and carries on, so one run can report them all. */
export function collecting<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
