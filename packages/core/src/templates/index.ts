export { contentsOf, holdsList, keysToNewline, printedContainer, type PrintedContainer } from './containers.ts';
export {
  callableNames,
  grainChange,
  grainLoss,
  hasTemplateTrait,
  replacedGrainValue,
  supplyOf,
  templateTraitLink,
  type CallableKind,
} from './facts.ts';
export type { Print, Site } from './frame.ts';
export { isTextMethod } from './methods.ts';
export { pathVariablesOn } from './path-variables.ts';
export { forEachTemplate, readTemplate, type TemplateReading } from './reading.ts';
export { isOnly, nameIn, type Shape, type View } from './shape.ts';
export { treeSets } from './tree-options.ts';
