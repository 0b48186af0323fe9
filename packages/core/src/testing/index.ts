export { memoryFileSystem, type Files } from './memory-file-system.ts';
export { findingsOf, placeOf, requestFor, ruleTester, type Scenario } from './rule-tester.ts';
