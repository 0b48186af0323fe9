import {
  closedHosts,
  defineRule,
  hostSuccessors,
  invocationOf,
  outlineOf,
  type Call,
  type ClosedHost,
  type Script,
  type Span,
  type Word,
} from '@salt-lint/core';
import { andMore, isAlwaysGiven, reportEach } from './reporting.ts';

/** These name a host to look for it or to replace it. */
const SEARCHES = /^(?:sed|awk|perl|[ef]?grep|test|\[)$/;
const PRINTS = /^(?:_*(?:echo|printf|log|warn|info|error|die|usage)\w*|cat)$/;
/** A mirror, repositories that are already set up, and git all do without Salt's package host. */
const OWN_SOURCE = /(?:^|\s)(?:-[a-zA-Z]*[rR]\s(?!\s*packages\.broadcom)|-[a-zA-Z]*r$|git\b)/;

export default defineRule({
  id: 'script/closed-host',
  summary: 'A script downloads from a host that has closed',
  severity: 'warning',
  script: reportEach((script) => {
    const present = closedHosts().filter(({ host }) => script.file.source.text.includes(host));
    const uses = present.flatMap((closed) => usesOf(script, closed).map((span) => ({ closed, span })));
    const setting = outlineOf(script).assignments.findLast(
      ({ name, owner, conditions }) => name === '_REPO_URL' && !owner && conditions.length === 0,
    );
    // The names of one service are one cause.
    return ['packages', 'script'].flatMap((serves) => {
      const alike = uses.filter(({ closed }) => closed.serves === serves);
      const inSetting = alike.find(
        ({ span }) => setting && span.start >= setting.span.start && span.end <= setting.span.end,
      );
      const use = inSetting ?? alike[0];
      if (!use) return [];
      const isUpstreamPackages = script.isBootstrap && serves === 'packages';
      const isBypassed = isUpstreamPackages && ((setting && !inSetting) ?? false);
      const isSpared = isBypassed || (isUpstreamPackages && isAlwaysGiven(script, OWN_SOURCE));
      const what = serves === 'packages' ? "Salt's packages" : 'bootstrap-salt.sh';
      return {
        span: use.span,
        severity: isSpared ? 'info' : 'warning',
        message: `${isBypassed ? 'Some of this' : 'This'} script gets ${what} from ${use.closed.host}, which ${use.closed.fate}${andMore(inSetting ? 1 : alike.length)}`,
        help: wayOut(script, serves),
        link: use.closed.source,
      };
    });
  }),
});

function usesOf(script: Script, { host }: ClosedHost): Span[] {
  const { calls, assignments } = outlineOf(script);
  const address = new RegExp(`(?:^|://|@|:-)${host.replaceAll('.', '\\.')}(?![\\w.-])(?!\\s+[a-z])`);
  const words: Word[] = [
    ...assignments.map(({ value }) => value),
    ...calls.filter(mayUseHost).flatMap(({ args, hereDocuments }) => [...args, ...hereDocuments]),
  ];
  return words
    .filter(({ value }) => value.includes(host) && address.test(value))
    .map(({ span: { file, start, end } }) => {
      const at = file.text.slice(start, end).indexOf(host);
      return at === -1 ? file.span(start, end) : file.span(start + at, start + at + host.length);
    })
    .sort((a, b) => a.start - b.start);
}

function mayUseHost(call: Call): boolean {
  const { program } = invocationOf(call);
  const isKept = call.pipedInto.length > 0 || !(call.output ?? '/dev/').startsWith('/dev/');
  return !SEARCHES.test(program) && (isKept || !PRINTS.test(program));
}

function wayOut({ isBootstrap }: Script, serves: string): string {
  const { packages, script, firstScript } = hostSuccessors();
  if (serves === 'script') return `use ${script}`;
  return isBootstrap
    ? `update the script to ${firstScript} or later, or pass -R with a mirror of the old layout; -R ${packages} does not work, as its paths differ`
    : `use ${packages}, which has other paths, and nothing older than Salt 3006`;
}
