import { checkstyle } from './checkstyle.ts';
import { github } from './github.ts';
import { gitlab } from './gitlab.ts';
import { junit } from './junit.ts';
import type { Report, Setting } from './report.ts';
import { sarif } from './sarif.ts';

export const CI_FORMATS = { sarif, github, gitlab, junit, checkstyle };

/** The formats that CI systems read, by name. `setting` is worked out only if one of them is used. */
export function ciFormats(setting: () => Setting): Record<string, (report: Report) => string> {
  return Object.fromEntries(
    Object.entries(CI_FORMATS).map(([name, format]) => [name, (report: Report) => format(report, setting())]),
  );
}
