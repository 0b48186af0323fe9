import { Stop, type Observer, type ShellState } from '../syntax/shell/evaluate/index.ts';
import type { Shell } from '../syntax/shell/index.ts';

export const INSTALL_VARIABLE = 'INSTALL_FUNC';
export const DEPS_VARIABLE = 'DEPS_INSTALL_FUNC';

const OPTIONAL_PHASE = /^(?:config_|preseed_|daemons_running)|_(?:post|restart_daemons|check_services)$/;

export type Phase = 'deps' | 'install';

export function phaseOf(name: string): Phase | undefined {
  if (!name.startsWith('install_') || OPTIONAL_PHASE.test(name)) return undefined;
  return name.endsWith('_deps') ? 'deps' : 'install';
}

/** Ends a run once the script has made its choice. */
export class Dispatched extends Stop {}

/** Follows one run up to the call of an install function whose name the script worked out. */
export class DispatchWatcher implements Observer {
  readonly tried: Record<Phase, string[]> = { deps: [], install: [] };
  /** The first function of each phase that a lookup found, or the one that the script settled on. */
  readonly found: Partial<Record<Phase, string>> = {};
  flags: string | undefined;

  /** @param callers The top-level statements that may call a chosen function. */
  constructor(
    private readonly callers: ReadonlySet<Shell.Statement>,
    readonly guess: NonNullable<Observer['guess']>,
  ) {}

  lookedUp(name: string, isFunction: boolean): void {
    const phase = phaseOf(name);
    if (!phase || this.found[phase] !== undefined) return;
    this.tried[phase].push(name);
    if (isFunction) this.found[phase] = name;
  }

  parsingOptions(specification: string): void {
    this.flags ??= specification;
  }

  calling(name: string, isComputed: boolean, shell: ShellState): boolean {
    if (!isComputed) return false;
    const phase = name === shell.variables.get(DEPS_VARIABLE) ? 'deps' : phaseOf(name);
    if (!phase) return OPTIONAL_PHASE.test(name);
    const hasSettled = this.settle(shell);
    this.found[phase] = name;
    if (hasSettled || phase === 'install') throw new Dispatched();
    return true;
  }

  /** With `-b` or `-C` the script passes a call by, though it has chosen. */
  finishedTopLevel(statement: Shell.Statement, shell: ShellState): void {
    if (this.callers.has(statement) && this.settle(shell)) throw new Dispatched();
  }

  /** Takes the choice from the variables that hold it, if it has been made. */
  settle({ variables, functions }: ShellState): boolean {
    const [install, deps] = [INSTALL_VARIABLE, DEPS_VARIABLE].map((variable) => {
      const name = variables.get(variable) ?? '';
      return functions.get(name) ? name : undefined;
    });
    if (install === undefined) return false;
    Object.assign(this.found, { install, deps: variables.get(DEPS_VARIABLE) === undefined ? this.found.deps : deps });
    return true;
  }
}
