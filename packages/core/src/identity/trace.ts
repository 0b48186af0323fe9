import { answerOf, type Answer } from './derivation/answer.ts';
import type { Derivation } from './derivation/eras.ts';
import { Minion } from './derivation/minion.ts';
import type { Forecast } from './forecast.ts';

export interface TracedStart {
  readonly title: string;
  readonly release: Derivation;
  readonly steps: readonly { readonly step: string; readonly outcome: string }[];
  readonly answer: Answer;
}

/** The starts behind a forecast, step by step. */
export function traceStarts(forecast: Forecast, isUpgrade: boolean): TracedStart[] {
  const { host, from, to } = forecast;
  const traced: TracedStart[] = [];
  /** Returns each cache that the start may leave. */
  const run = (title: string, release: Derivation, caches: readonly (string | null)[]): (string | null)[] => {
    const steps: TracedStart['steps'][number][] = [];
    const starts = caches.flatMap((cache) =>
      new Minion(host, release, (step, outcome) => steps.push({ step, outcome })).start(cache),
    );
    traced.push({ title, release, steps, answer: answerOf(starts) });
    return [...new Set(starts.map(({ cache }) => cache))];
  };
  if (host.fromGrains) return [{ title: `On Salt ${to.label}`, release: to, steps: [], answer: forecast.after }];

  const found = isUpgrade ? run(`On Salt ${from.label}`, from, [host.idCache]) : [host.idCache];
  const left = run(`On Salt ${to.label}${isUpgrade ? ', with the cache kept' : ''}`, to, found);
  if (forecast.restarted.id !== forecast.after.id) run(`On the next start of Salt ${to.label}`, to, left);
  if (isUpgrade || host.idCache !== null) run(`On Salt ${to.label}, with the cache lost`, to, [null]);
  return traced;
}
