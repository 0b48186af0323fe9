import type { Rule } from '@salt-lint/core';
import cloudAliasedProfile from './cloud/aliased-profile.ts';
import cloudAmbiguousProvider from './cloud/ambiguous-provider.ts';
import cloudBadExtends from './cloud/bad-extends.ts';
import cloudBadInclude from './cloud/bad-include.ts';
import cloudBadName from './cloud/bad-name.ts';
import cloudBehaviourChange from './cloud/behaviour-change.ts';
import cloudDeprecatedKey from './cloud/deprecated-key.ts';
import cloudDriverConstraint from './cloud/driver-constraint.ts';
import cloudDuplicateDefinition from './cloud/duplicate-definition.ts';
import cloudDuplicateDriver from './cloud/duplicate-driver.ts';
import cloudExtendsChangesParent from './cloud/extends-changes-parent.ts';
import cloudExtendsOrder from './cloud/extends-order.ts';
import cloudInvalidValue from './cloud/invalid-value.ts';
import cloudJinjaNotRendered from './cloud/jinja-not-rendered.ts';
import cloudKnownRegression from './cloud/known-regression.ts';
import cloudMalformedDefinition from './cloud/malformed-definition.ts';
import cloudMalformedFile from './cloud/malformed-file.ts';
import cloudMisplacedOption from './cloud/misplaced-option.ts';
import cloudMissingDriver from './cloud/missing-driver.ts';
import cloudMissingProfileKey from './cloud/missing-profile-key.ts';
import cloudMissingProviderKey from './cloud/missing-provider-key.ts';
import cloudMissingProvider from './cloud/missing-provider.ts';
import cloudMisspeltOption from './cloud/misspelt-option.ts';
import cloudOptionNotInRelease from './cloud/option-not-in-release.ts';
import cloudPlainTextSecret from './cloud/plain-text-secret.ts';
import cloudProviderOutOfSight from './cloud/provider-out-of-sight.ts';
import cloudProviderWithDriver from './cloud/provider-with-driver.ts';
import cloudProvidersInTwoPlaces from './cloud/providers-in-two-places.ts';
import cloudScriptNotFound from './cloud/script-not-found.ts';
import cloudScriptNotRenderable from './cloud/script-not-renderable.ts';
import cloudSettingChange from './cloud/setting-change.ts';
import cloudSkippedFile from './cloud/skipped-file.ts';
import cloudUnavailableDriver from './cloud/unavailable-driver.ts';
import cloudUnknownDriver from './cloud/unknown-driver.ts';
import cloudUnknownProvider from './cloud/unknown-provider.ts';
import cloudUnresolvedSdb from './cloud/unresolved-sdb.ts';
import cloudValueChangesType from './cloud/value-changes-type.ts';
import fileBadEncoding from './file/bad-encoding.ts';
import fileNotChecked from './file/not-checked.ts';
import fileUnreadable from './file/unreadable.ts';
import jinjaRenderError from './jinja/render-error.ts';
import jinjaSyntaxError from './jinja/syntax-error.ts';
import mapBadProviderOverride from './map/bad-provider-override.ts';
import mapBadRequires from './map/bad-requires.ts';
import mapDuplicateHost from './map/duplicate-host.ts';
import mapInclude from './map/include.ts';
import mapInvalidHostName from './map/invalid-host-name.ts';
import mapMalformedEntry from './map/malformed-entry.ts';
import mapMisindentedOverrides from './map/misindented-overrides.ts';
import mapSecondMaster from './map/second-master.ts';
import mapUnknownProfile from './map/unknown-profile.ts';
import yamlDuplicateKey from './yaml/duplicate-key.ts';
import yamlSyntaxError from './yaml/syntax-error.ts';
import yamlTabSeparator from './yaml/tab-separator.ts';

export const rules: readonly Rule[] = [
  cloudAliasedProfile,
  cloudAmbiguousProvider,
  cloudBadExtends,
  cloudBadInclude,
  cloudBadName,
  cloudBehaviourChange,
  cloudDeprecatedKey,
  cloudDriverConstraint,
  cloudDuplicateDefinition,
  cloudDuplicateDriver,
  cloudExtendsChangesParent,
  cloudExtendsOrder,
  cloudInvalidValue,
  cloudJinjaNotRendered,
  cloudKnownRegression,
  cloudMalformedDefinition,
  cloudMalformedFile,
  cloudMisplacedOption,
  cloudMissingDriver,
  cloudMissingProfileKey,
  cloudMissingProviderKey,
  cloudMissingProvider,
  cloudMisspeltOption,
  cloudOptionNotInRelease,
  cloudPlainTextSecret,
  cloudProviderOutOfSight,
  cloudProviderWithDriver,
  cloudProvidersInTwoPlaces,
  cloudScriptNotFound,
  cloudScriptNotRenderable,
  cloudSettingChange,
  cloudSkippedFile,
  cloudUnavailableDriver,
  cloudUnknownDriver,
  cloudUnknownProvider,
  cloudUnresolvedSdb,
  cloudValueChangesType,
  fileBadEncoding,
  fileNotChecked,
  fileUnreadable,
  jinjaRenderError,
  jinjaSyntaxError,
  mapBadProviderOverride,
  mapBadRequires,
  mapDuplicateHost,
  mapInclude,
  mapInvalidHostName,
  mapMalformedEntry,
  mapMisindentedOverrides,
  mapSecondMaster,
  mapUnknownProfile,
  yamlDuplicateKey,
  yamlSyntaxError,
  yamlTabSeparator,
];
