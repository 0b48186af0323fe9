export { VERBS as SUPPRESSION_VERBS } from './directives.ts';
export { suppressionEdit } from './edit.ts';
