import { count, type Stop } from '@salt-lint/core';
import { markup, type Markup } from './markup.ts';

/** A bar for each release on the way: errors, and warnings after them. */
export function routeChart(stops: readonly Stop[]): Markup {
  const most = Math.max(1, ...stops.map(({ errors, warnings }) => errors + warnings));
  const bar = (kind: string, amount: number): Markup | false =>
    amount > 0 && markup`<span class="bar ${kind}" style="width:${((amount / most) * 100).toFixed(1)}%"></span>`;
  const rows = stops.map(
    ({ release, errors, warnings }) =>
      markup`<tr><th scope="row">${release}</th><td><div class="track" aria-hidden="true">${bar('error', errors)}${bar('warning', warnings)}</div></td><td>${count(errors, 'error')}, ${count(warnings, 'warning')}</td></tr>`,
  );
  return markup`<table class="chart">${rows}</table>`;
}
