import { defineRule, downloadsOf, expand, outlineOf, type Download, type Problem, type Script } from '@salt-lint/core';
import { reportEach } from './reporting.ts';

const SWITCHES = new Map([
  ['curl', ['-k', '--insecure']],
  ['wget', ['--no-check-certificate']],
]);
/** A test that lets the user ask for it, as bootstrap-salt.sh does with -I. */
const OPT_IN = /insecure|verify|cert|tls|ssl/i;
const LOOPBACK = /:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?![\w.-])/;
const RISK = 'so anyone on the way can choose what the VM gets';

export default defineRule({
  id: 'script/insecure-download',
  summary: 'A script downloads with TLS checks off',
  severity: 'warning',
  script: reportEach((script) => [...downloadsOf(script).flatMap(uncheckedCertificate), ...insecureDefault(script)]),
});

function uncheckedCertificate({ program, name, options, words, call }: Download): Problem | [] {
  const option = SWITCHES.get(program)?.find((each) => options.has(each));
  const isPinned = options.has('--pinnedpubkey');
  const isHarmless = words.some((word) => LOOPBACK.test(word)) || call.conditions.some((each) => OPT_IN.test(each));
  if (option === undefined || isPinned || isHarmless) return [];
  return {
    span: name.span,
    message: `With ${option}, ${program} accepts any certificate, ${RISK}`,
    help: `drop ${option}; for a private authority, install its certificate first`,
  };
}

function insecureDefault(script: Script): Problem[] {
  const setting = outlineOf(script).assignments.findLast(
    ({ name, owner, conditions }) => name === '_INSECURE_DL' && !owner && conditions.length === 0,
  );
  if (!setting || !['1', '$BS_TRUE'].includes(expand(script, setting.value.value, setting))) return [];
  const message = `This script turns certificate checks off even without -I, ${RISK}`;
  return [{ span: setting.span, message, help: 'make $BS_FALSE the default again, and pass -I where it is needed' }];
}
