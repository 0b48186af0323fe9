/** The script depends on something that is not modelled. The message is a noun phrase for it. */
export class Unmodelled extends Error {
  constructor(
    message: string,
    /** Where the unknown came from, if that is not the command being run. */
    readonly offset?: number,
  ) {
    super(message);
  }
}

export type Resource = 'steps' | 'memory' | 'depth' | 'matching';

export class OutOfBudget extends Error {
  constructor(readonly resource: Resource) {
    super(resource);
  }
}

/** A round of a loop changed nothing, so the next will not either. */
export class EndlessLoop extends Error {}

/** Ends the shell or the subshell: `exit`, or an error that the shell takes as fatal. */
export class ShellExit extends Error {
  constructor(
    readonly status: number,
    readonly error?: string,
  ) {
    super('exit');
  }
}
