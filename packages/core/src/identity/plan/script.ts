import type { Forecast } from '../forecast.ts';

/** What a plan does about one host: commands, or the reason why the operator must see to it. */
export type Step =
  | { readonly forecast: Forecast; readonly why: string; readonly commands: readonly string[] }
  | { readonly forecast: Forecast; readonly obstacle: string };

export interface Script {
  readonly purpose: readonly string[];
  /** The shell functions that the steps call. Each adds to `failed` when it does not succeed. */
  readonly prelude: string;
  readonly steps: readonly Step[];
}
