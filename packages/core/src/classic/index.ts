export { configurationFor } from '../engine/nearest-configuration.ts';
export { CONFIGURATION_KEYS, type Configuration } from '../workspace/configuration.ts';
export { NO_PYTHON_RULES } from '../workspace/read-configuration.ts';
export { Workspace } from '../workspace/workspace.ts';
export { familyOf, pagePathOf, type ClassicSeverity } from './metadata.ts';
export type { Place } from './places.ts';
export type { WrittenText } from './written-text.ts';
export { isWithdrawn, selectorProblem, selects, type Selection } from './selection.ts';
