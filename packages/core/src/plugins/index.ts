export {
  isDeclared,
  mayHaveReturned,
  replacementAdvice,
  replacementOf,
  type Replacement,
} from '../knowledge/extensions.ts';
export { nounOfKind, type ModuleKind } from '../knowledge/module-kinds.ts';
export { knowsModulesOf, type Absence } from '../knowledge/module-records.ts';
export {
  argumentAbsence,
  findModule,
  functionAbsence,
  moduleAbsence,
  moduleHistory,
  moduleNames,
  type SaltModule,
  type Signature,
} from '../knowledge/modules.ts';
export { customModulesOf, type CustomModule, type CustomModules } from './custom-modules.ts';
export type { PluginSubjects } from './model.ts';
export {
  daemonRegressions,
  defaultChanges,
  differingDefaults,
  removedOption,
  removedValues,
  skewBetween,
  type Skew,
} from '../knowledge/daemons.ts';
export { releaseThatFixed } from '../knowledge/fixed-issues.ts';
export {
  builtinSuccessor,
  droppedKeywords,
  maskingBy,
  missingName,
  runsOnlyOn,
  type MissingName,
} from '../knowledge/python.ts';
export type { OldSyntax, Reference } from '../syntax/python/index.ts';
export type { CustomCode } from './custom-code.ts';
export type { Unsupplied } from './names.ts';
export { isInPlatformBranch } from './platform-branch.ts';
export { needlessSince } from './patch-notes.ts';
export type { Shadow } from './shadows.ts';
