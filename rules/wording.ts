import { named, quote, type Block, type Machine, type Profile, type Span } from '@salt-lint/core';

export { FATAL } from '@salt-lint/core';

export function didYouMean(suggestion: string | undefined): string | undefined {
  return suggestion === undefined ? undefined : `did you mean ${quote(suggestion)}?`;
}

export function blockName({ level, name }: Block): string {
  return level === 'global' ? 'the global settings' : `${level} ${quote(name)}`;
}

/** Profiles stand for the hosts that maps make of them. */
export function machineNames(machines: readonly Machine[]): string {
  const profiles = new Set(machines.flatMap(({ host, profile }) => (host ? [] : profile)));
  const hosts = machines.filter(({ host, profile }) => host && !profiles.has(profile));
  const groups = [
    ['profile', [...profiles]],
    ['host', hosts],
  ] as const;
  return groups
    .flatMap(([noun, members]) =>
      members.length === 0
        ? []
        : named(
            noun,
            members.map(({ name }) => name),
          ),
    )
    .join(' and ');
}

/** Ends a sentence about a provider that Salt drops. */
export function alongWith(profiles: readonly Profile[]): string {
  return profiles.length === 0
    ? ''
    : `, and with it ${named(
        'profile',
        profiles.map(({ name }) => name),
      )}`;
}

export function placesOf(definitions: readonly { readonly nameSpan: Span }[]): Span[] {
  return definitions.map(({ nameSpan }) => nameSpan);
}

/** `"a" -> "b" -> "a"`, with the middle of a long one left out. */
export function cycleText(names: readonly string[]): string {
  const steps = [...names, names[0] ?? ''].map(quote);
  return (steps.length > 10 ? [...steps.slice(0, 5), '...', ...steps.slice(-3)] : steps).join(' -> ');
}
