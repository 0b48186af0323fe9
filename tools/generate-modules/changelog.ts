/** The numbers that the entries under each "Fixed" heading link to. */
export function fixedNumbers(changelog: string): string[] {
  // Some releases underline their headings instead.
  const sections = changelog.split(/^(?=#+ |.+\n[-=]{3,}$)/m);
  return sections
    .filter((section) => /^(?:#+ )?Fixed\b/.test(section))
    .flatMap((section) => section.match(/(?<=\[#)\d+(?=\])|(?<=\(#(?:\d+, #)*)\d+(?=[,)])/g) ?? []);
}
