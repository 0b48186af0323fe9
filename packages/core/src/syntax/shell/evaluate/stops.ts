/** Ends a run or a part of it. Stops are routine, so none pays for a stack trace. */
export class Stop extends Error {
  constructor(message?: string) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The script depends on something that is not modelled. The message is a noun phrase for it. */
export class Unmodelled extends Stop {
  constructor(
    message: string,
    /** Where the unknown came from, if that is not the command being run. */
    readonly offset?: number,
  ) {
    super(message);
  }
}

export type Resource = 'steps' | 'memory' | 'depth' | 'matching';

export class OutOfBudget extends Stop {
  constructor(readonly resource: Resource) {
    super(resource);
  }
}

/** A round of a loop changed nothing, so the next will not either. */
export class EndlessLoop extends Stop {}

/** Ends the shell or the subshell: `exit`, or an error that the shell takes as fatal. */
export class ShellExit extends Stop {
  constructor(
    readonly status: number,
    readonly error?: string,
  ) {
    super('exit');
  }
}
