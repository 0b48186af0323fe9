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
