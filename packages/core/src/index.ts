export * from './bootstrap/index.ts';
export * from './classic/index.ts';
export * from './identity/index.ts';
export * from './plugins/index.ts';
export * from './scripts/index.ts';
export * from './setup/index.ts';
export * from './states/index.ts';
export * from './suppression/index.ts';
export * from './templates/index.ts';
export type { BaselineUse } from './baseline/baselines.ts';
export { fingerprintsOf } from './baseline/fingerprint.ts';
export { oncePerBlock, type Block } from './cloud/blocks.ts';
export { lostKeys, MAX_INCLUDE_DEPTH } from './cloud/config-reader.ts';
export type { CloudConfig } from './cloud/config.ts';
export { FATAL } from './cloud/consequences.ts';
export { holdsAnchor, type Definition } from './cloud/definitions.ts';
export type { SkipReason } from './cloud/discovery/layout.ts';
export type { DriverUse } from './cloud/drivers.ts';
export { holdsFor } from './cloud/fault-situations.ts';
export { matchFaults, type FaultMatch } from './cloud/faults.ts';
export { flatSyntaxCrashes } from './cloud/flat-syntax.ts';
export { iterated } from './cloud/iterated.ts';
export { deploys, missingProfileKeys, placeOfMachine, type Machine } from './cloud/machines.ts';
export { overridesOf, RENAMED_OVERRIDES, type CloudMap, type MapHost } from './cloud/maps.ts';
export { everyDriverOption, forEachDescribed, optionNamesFor } from './cloud/options.ts';
export type { Profile } from './cloud/profiles.ts';
export { MAX_ANCESTORS } from './cloud/provider-extends.ts';
export { missingProviderKeys, type Provider } from './cloud/providers.ts';
export { isPlaceholder, isSdbReference, isStandIn } from './cloud/stand-ins.ts';
export { valueText } from './cloud/value-text.ts';
export { violationsOf, type Violation } from './cloud/violations.ts';
export { findCycles, groupBy, lazy, memoize, remember } from './collections.ts';
export { coverage, type CoverageChange, type CoverageResult, type CoverageRow } from './engine/coverage.ts';
export { withoutDoubles } from './engine/doubles.ts';
export { fileStatus } from './engine/file-status.ts';
export { rank, type Finding } from './engine/finding.ts';
export { planFixes, type FixedFile } from './engine/fix.ts';
export { idReport, type FleetReport, type IdsResult } from './engine/ids.ts';
export { lint, LintRun, type LintRequest, type LintResult } from './engine/lint.ts';
export { configurationFor } from './engine/nearest-configuration.ts';
export type { Parcel } from './engine/parcel.ts';
export { defineRule, type Problem, type Rule, type RuleContext } from './engine/rule.ts';
export type { Outcome, Request } from './engine/run.ts';
export type { ShellCheckJob, ShellCheckResults } from './engine/script-checks.ts';
export { Session } from './engine/session.ts';
export { show, type ShownMachine, type ShowResult } from './engine/show.ts';
export type { Stop } from './engine/upgrade-route.ts';
export type { Cause } from './engine/upgrade-summary.ts';
export { upgrade, type UpgradeResult } from './engine/upgrade.ts';
export {
  daemonRegressions,
  defaultChanges,
  differingDefaults,
  removedOption,
  removedValues,
  skewBetween,
} from './knowledge/daemons.ts';
export {
  driverHistory,
  driverNames,
  driverOfFile,
  masterOptionNames,
  minionOptionNames,
  optionReleases,
  sdbDriverReleases,
  sharedOptions,
  type DriverHistory,
} from './knowledge/drivers.ts';
export { mayHaveReturned, replacementAdvice, replacementOf } from './knowledge/extensions.ts';
export { faultsOn, vmNameRules } from './knowledge/faults.ts';
export { releaseThatFixed } from './knowledge/fixed-issues.ts';
export { nounOfKind, type ModuleKind } from './knowledge/module-kinds.ts';
export { knowsModulesOf, type Absence } from './knowledge/module-records.ts';
export { argumentAbsence, findModule, moduleAbsence } from './knowledge/modules.ts';
export { allPlatforms, supportOf, type Platform } from './knowledge/platforms.ts';
export {
  builtinSuccessor,
  droppedKeywords,
  maskingBy,
  missingName,
  runsOnlyOn,
  type MissingName,
} from './knowledge/python.ts';
export { knownReleases } from './knowledge/releases.ts';
export {
  globalArguments,
  readsJinjaHeader,
  refusesStatelessSls,
  renamedFunction,
  renamedModule,
  type CallNote,
} from './knowledge/states.ts';
export { targetFor, type Python, type Target } from './knowledge/target.ts';
export { compareVersions, inRange, parseRange } from './knowledge/version.ts';
export { SetupError } from './setup-error.ts';
export { SEVERITIES, type Severity } from './severity.ts';
export type { Edit, Fix } from './source/edits.ts';
export { HIDDEN, isSecretName, secretsWithin, withoutSecrets } from './source/secrets.ts';
export { perSource, placeKey, type Span } from './source/source-file.ts';
export { jinjaOf, jinjaTextOf, type Expression, type ExpressionOf } from './syntax/jinja/index.ts';
export type { OldSyntax, Reference } from './syntax/python/index.ts';
export {
  findLeaves,
  forEachLeaf,
  isScalar,
  isSet,
  isTruthy,
  itemsOf,
  pathName,
  sameValue,
  stringOf,
  toPlain,
  valueOf,
  type Entry,
  type Leaf,
  type Mapping,
  type Scalar,
  type Value,
} from './syntax/yaml/value.ts';
export { fieldsOf, isObject, messageOf } from './untyped.ts';
export { count, describe, joinWords, named, quote, quoteSome, readable } from './wording/phrases.ts';
export { nearestName } from './wording/suggest.ts';
export { CONFIGURATION_KEYS, CONFIGURATION_NAME, FILE_KINDS, type Configuration } from './workspace/configuration.ts';
export type { DirectoryEntry, EntryKind, FileSystem } from './workspace/file-system.ts';
export { OverlayFileSystem } from './workspace/overlay.ts';
export { ancestors, basename, dirname, isWithin, relative, sharedDepth } from './workspace/paths.ts';
export { NO_PYTHON_RULES } from './workspace/read-configuration.ts';
export { familyOf, pagePathOf, type ClassicSeverity } from './workspace/rule-metadata.ts';
export { isWithdrawn, selectorProblem, selects, type Selection } from './workspace/rule-selection.ts';
export { Workspace } from './workspace/workspace.ts';
