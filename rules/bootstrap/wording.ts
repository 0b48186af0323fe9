import {
  bundledBootstrap,
  knownReleases,
  quote,
  type Bootstrap,
  type Deployment,
  type RuleContext,
  type Verdict,
} from '@salt-lint/core';

export const USE_OWN_SCRIPT = 'put a current bootstrap-salt.sh in cloud.deploy.d';

/** The subject of a message. */
export function scriptName({ invocation: { file } }: Deployment, { pathOf, salt }: RuleContext): string {
  return file
    ? pathOf(file.path)
    : salt === 'Salt'
      ? 'The bundled bootstrap script'
      : `The bootstrap script of ${salt}`;
}

/** Where a script in the tree refuses, to end a message with. */
export function lineNote({ line }: Verdict): string {
  return line === undefined ? '' : ` (line ${line} of the script)`;
}

export function triedNote({ tried, nearest }: Verdict): string | undefined {
  return (
    tried && `it tries ${tried.join(', ')}${nearest === undefined ? '' : `; the nearest that it has is ${nearest}`}`
  );
}

/** An argument is shown only if it looks like a type or a version, since any other may be part of a secret. */
export function shown(noun: string, word: string): string {
  return /^(?:[a-z_-]{1,12}|v?\d{1,4}(?:[.-][a-z\d]{1,6}){0,3})$/i.test(word)
    ? `${noun} ${quote(word)}`
    : `this ${noun}`;
}

/** What `salt-cloud -u` would most likely have put in the bundled script's place. */
export function newestBundled(): Bootstrap | undefined {
  return bundledBootstrap(knownReleases().at(-1)?.version ?? '');
}
