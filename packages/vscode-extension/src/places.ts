/** A `file:line` in a report. */
interface Place {
  readonly row: number;
  readonly start: number;
  readonly end: number;
  readonly file: string;
  readonly line: number;
}

/** In a title it stands in brackets. In a row it is the last column but one, which tells it from a `host:port`. */
const IN_TITLE = /^\S.*" \((?<place>.+:\d+)\), as Salt /d;
const IN_ROW = /^ .* {2}(?<place>\S(?:(?! {2}).)*:\d+) {2,}(?:(?! {2}).)+$/d;

/** Where the output of `salt-lint show` says that each setting came from. */
export function placesIn(report: string): Place[] {
  return report.split('\n').flatMap((text, row) => {
    const [start, end] = (IN_TITLE.exec(text) ?? IN_ROW.exec(text))?.indices?.groups?.place ?? [];
    if (start === undefined || end === undefined) return [];
    const colon = text.lastIndexOf(':', end - 1);
    return { row, start, end, file: text.slice(start, colon), line: Number(text.slice(colon + 1, end)) };
  });
}
