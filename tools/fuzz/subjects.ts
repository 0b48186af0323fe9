import { jinja } from './jinja.ts';
import { findings, fixes, order, standstill } from './lint.ts';
import { python } from './python.ts';
import { shell } from './shell.ts';
import type { Subject } from './subject.ts';
import { targets } from './targets.ts';
import { yaml } from './yaml.ts';

export const SUBJECTS: Readonly<Record<string, Subject>> = {
  jinja,
  shell,
  python,
  targets,
  yaml,
  lint: findings,
  fixes,
  standstill,
  order,
};
