import data from '../../data/curated/extensions.json' with { type: 'json' };
import type { ModuleKind } from './module-kinds.ts';
import type { Target } from './target.ts';
import { compareVersions } from './version.ts';

const EVIDENCE = ['holds', 'namedFor', 'lacked'] as const;

export interface Replacement {
  readonly extension: string;
  /** The package was seen to hold the module, only matches it by name, or is the obvious one but lacked it. */
  readonly evidence: (typeof EVIDENCE)[number];
  /** What the extension calls the module, if that differs. */
  readonly renamedTo?: string;
}

type PackageRecord = Partial<Record<Replacement['evidence'], string>> & {
  readonly renames?: Readonly<Partial<Record<string, string>>>;
  readonly source?: string;
};

export function replacementOf(kind: ModuleKind, name: string): Replacement | undefined {
  const packages: Readonly<Record<string, PackageRecord>> = data.packages;
  for (const [extension, record] of Object.entries(packages)) {
    const evidence = EVIDENCE.find((list) => ` ${record[list] ?? ''} `.includes(` ${kind}.${name} `));
    if (evidence) return { extension, evidence, renamedTo: record.renames?.[name] };
  }
  return undefined;
}

/** Whether `extensions` in `.salt-lint` accounts for the module. `saltext-x` is taken to bring `x` and `x_*`. */
export function isDeclared(extensions: ReadonlySet<string>, kind: ModuleKind, name: string): boolean {
  if (extensions.size === 0) return false;
  if (extensions.has(`${kind}.${name}`)) return true;
  const replacement = replacementOf(kind, name);
  return [...extensions].some((written) => {
    const subject = /^saltext[-_.](.+)/i.exec(written)?.[1]?.toLowerCase().replace(/[-.]/g, '_');
    if (subject === undefined) return false;
    const isReplacement = replacement?.extension === `saltext-${subject.replaceAll('_', '-')}`;
    return isReplacement ? replacement.renamedTo === undefined : `${name}_`.startsWith(`${subject}_`);
  });
}

/** Whether a release that is newer than the data may have the module back. */
export function mayHaveReturned(kind: ModuleKind, name: string, { label, version }: Target): boolean {
  if (label === version) return false;
  return data.mayReturn.some(({ module, after }) => module === `${kind}.${name}` && compareVersions(label, after) > 0);
}

/** The way out for a module that has left Salt, as a finding's help. */
export function replacementAdvice(kind: ModuleKind, name: string): string {
  const copy = `copy the module from an earlier release into _${kind}`;
  const replacement = replacementOf(kind, name);
  if (!replacement) return `no extension is known to replace it; ${copy}`;
  const { extension, evidence, renamedTo } = replacement;
  if (evidence === 'lacked') return `${extension} did not hold it when last seen; check that package, or ${copy}`;
  const check = evidence === 'namedFor' ? ', check that it has the module' : '';
  const rename = renamedTo === undefined ? '' : `, write "${renamedTo}" instead`;
  return `install ${extension} with salt-pip${check}${rename}, and list it under extensions in .salt-lint`;
}
