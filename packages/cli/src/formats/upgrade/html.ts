import { isHostFinding, SEVERITIES, type Cause, type Finding, type UpgradeResult } from '@salt-lint/core';
import { excerptOf } from '../code-frame.ts';
import type { CoverageReport } from '../coverage/report.ts';
import { locationText, type Style } from '../finding-text.ts';
import { answerText, hostsIn, type HostView } from '../ids/hosts.ts';
import { routeChart } from './chart.ts';
import { markup, Markup } from './markup.ts';
import { FILTERS, STYLES } from './page-assets.ts';
import {
  alreadyWrong,
  causeSize,
  extensionLines,
  HEADINGS,
  omissions,
  SECTIONS,
  titleOf,
  VERDICTS,
  verdictSentences,
} from './wording.ts';

/** Beyond this many in one list, a browser gets slow and a reader lost. */
const ROWS_SHOWN = 1000;
const OPEN_UP_TO = 5;

interface Page {
  readonly cwd: string;
  readonly limit: number;
}

/** One page that needs nothing else. `coverage` is that of the bootstrap script which the new release bundles. */
export function upgradeHtml(
  result: UpgradeResult,
  { cwd }: Style,
  { all }: HostView,
  coverage?: CoverageReport,
): string {
  const page = { cwd, limit: all ? Infinity : ROWS_SHOWN };
  const { verdict, causes, steps, notAnalysed } = result.summary();
  const extensions = extensionLines(result);
  const sections = SECTIONS.map(([severity, title]) => {
    const own = causes.filter((cause) => cause.severity === severity);
    return (
      own.length > 0 &&
      markup`<section class="filtered"><h2>${title}</h2>${own.map((cause) => causeMarkup(cause, page))}</section>`
    );
  });
  const stepItems = steps.map(
    ({ text, cautions }) =>
      markup`<li>${text}${cautions.length > 0 && markup`<ul>${cautions.map((caution) => markup`<li>${caution}</li>`)}</ul>`}</li>`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${titleOf(result)}</title>
<style>${new Markup(STYLES)}</style>
</head>
<body><main>
<h1>${titleOf(result)}</h1>
<div class="card verdict ${verdict}"><strong>${VERDICTS[verdict]}</strong>${verdictSentences(result).map((sentence) => markup`<p>${sentence}</p>`)}</div>
<h2>What the files would meet on the way</h2>
<div class="card">${routeChart(result.route())}</div>
${steps.length > 0 && markup`<h2>${HEADINGS.steps}</h2><div class="card"><ol>${stepItems}</ol></div>`}
${extensions.length > 0 && markup`<h2>${HEADINGS.extensions}</h2><div class="card"><ul>${extensions.map((text) => markup`<li>${text}</li>`)}</ul></div>`}
${filtersMarkup([...result.findings, ...result.fixed, ...result.existing])}
${sections}
<h2>Background</h2>
${folded(HEADINGS.notAnalysed, notAnalysed, page)}
${folded(HEADINGS.fixed, result.fixed, page)}
${folded(HEADINGS.existing, alreadyWrong(result), page)}
${hostsMarkup(result, page)}
${coverage && coverageMarkup(coverage)}
${omissions(result).map((text) => markup`<p class="faint">${text}</p>`)}
</main>
<script>${new Markup(FILTERS)}</script>
</body>
</html>`.text;
}

function areaOf({ rule }: Finding): string {
  return rule.slice(0, rule.indexOf('/'));
}

function filtersMarkup(findings: readonly Finding[]): Markup {
  const areas = [...new Set(findings.map(areaOf))].sort();
  return markup`<form id="filters" class="card" hidden>
<input type="search" name="words" placeholder="Filter by file, host or word" aria-label="Filter">
${SEVERITIES.toReversed().map((severity) => markup`<label><input type="checkbox" name="${severity}" checked> ${severity}</label>`)}
<select name="area" aria-label="Area"><option value="">every area</option>${areas.map((area) => markup`<option>${area}</option>`)}</select>
<output name="shown" class="faint"></output>
</form>`;
}

function causeMarkup(cause: Cause, page: Page): Markup {
  const { severity, title, findings } = cause;
  return markup`<details class="filtered ${severity}"${severity === 'error' && findings.length <= OPEN_UP_TO && ' open'}><summary>${title}<span class="size">${causeSize(cause)}</span></summary>${findingsMarkup(findings, page)}</details>`;
}

function folded(title: string, findings: readonly Finding[], page: Page): Markup | false {
  return (
    findings.length > 0 &&
    markup`<details class="filtered"><summary>${title}<span class="size">${findings.length}</span></summary>${findingsMarkup(findings, page)}</details>`
  );
}

function findingsMarkup(findings: readonly Finding[], { cwd, limit }: Page): Markup {
  const items = findings.slice(0, limit).map((finding) => {
    const { rule, severity, span, message, help, link } = finding;
    const onHost = isHostFinding(finding);
    const excerpt = onHost || span.end === 0 ? undefined : excerptOf(span);
    return markup`<div class="finding ${severity}" data-severity="${severity}" data-area="${areaOf(finding)}">
<p><span class="label">${severity}</span><span class="place">${onHost ? finding.hosts[0]?.name : locationText(span, cwd)}</span><code class="rule">${rule}</code></p>
<p>${message}</p>
${excerpt && markup`<pre>${excerpt.text}\n<span class="marker">${excerpt.marker}</span></pre>`}
<p class="faint">${help} ${link?.startsWith('https://') && markup`<a href="${link}" rel="noreferrer">Source</a>`}</p>
</div>`;
  });
  return markup`${items}${moreMarkup(findings.length - items.length)}`;
}

function hostsMarkup({ hosts, findings, existing }: UpgradeResult, { limit }: Page): Markup | undefined {
  if (!hosts) return undefined;
  const flagged = hostsIn([...findings, ...existing].filter(isHostFinding));
  const forecasts = hosts.fleet.forecasts.toSorted((a, b) => Number(flagged.has(b.host)) - Number(flagged.has(a.host)));
  const rows = forecasts.slice(0, limit).map(({ host, before, after, rebuilt }) => {
    const [now, kept, lost] = [answerText(before), answerText(after), answerText(rebuilt)];
    return markup`<tr class="host" data-area="id"><th scope="row">${host.name}</th><td>${now}</td><td class="${kept !== now && 'bad'}">${kept}</td><td class="${lost !== now && 'doubtful'}">${lost}</td><td class="faint">${after.reason}</td></tr>`;
  });
  return markup`<details class="filtered" id="hosts"><summary>Minion IDs by host<span class="size">${forecasts.length}</span></summary>${tableMarkup(['Host', 'Now', 'After', 'With the cache lost', 'Why'], rows)}${moreMarkup(forecasts.length - rows.length)}</details>`;
}

function coverageMarkup({ title, header, table }: CoverageReport): Markup {
  const rows = table.map(
    (cells) => markup`<tr>${cells.map(({ text, tone }) => markup`<td class="${tone}">${text}</td>`)}</tr>`,
  );
  return markup`<details id="coverage"><summary>${title}, by platform</summary>${tableMarkup(header, rows)}</details>`;
}

function tableMarkup(header: readonly string[], rows: readonly Markup[]): Markup {
  return markup`<div class="rows"><table><thead><tr>${header.map((name) => markup`<th>${name}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function moreMarkup(amount: number): Markup | false {
  return amount > 0 && markup`<p class="card faint">And ${amount} more; --all lists them.</p>`;
}
