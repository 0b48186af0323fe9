import { callsByName, defineRule, joinWords, perScript } from '@salt-lint/core';

/** How the top level tells a series from an exact version. */
const SERIES_PATTERN = /^\^\(latest((?:\|3\d{3})+)\)\$$/;

const seriesListOf = perScript((script) => {
  const patterns = (callsByName(script).get('grep') ?? []).flatMap(({ owner, args }) => (owner ? [] : args));
  const lists = patterns.flatMap(({ value, span }) => {
    const series = SERIES_PATTERN.exec(value)?.[1]?.split('|').slice(1);
    // Older scripts have such a list too, but only for the packages that came before onedir.
    return series?.includes('3007') ? { series, span } : [];
  });
  return lists[0];
});

export default defineRule({
  id: 'script/unknown-series',
  summary: 'A bootstrap script takes the series of your release for an exact version',
  severity: 'info',
  script(script, { report, target: { line, version } }) {
    const list = script.isBootstrap ? seriesListOf(script) : undefined;
    if (!list || list.series.some((each) => Number(each) >= Number(line))) return;
    report({
      span: list.span,
      variety: 'series',
      message: `This script knows only the series ${joinWords(list.series)}, so it takes "${line}" for an exact version and finds no such package`,
      help: `ask for a full version, such as stable ${version}`,
      link: 'https://github.com/saltstack/salt-bootstrap/issues/2113',
    });
  },
});
