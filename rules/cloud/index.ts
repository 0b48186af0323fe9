import type { Rule } from '@salt-lint/core';
import aliasedProfile from './aliased-profile.ts';
import ambiguousProvider from './ambiguous-provider.ts';
import badExtends from './bad-extends.ts';
import badInclude from './bad-include.ts';
import badName from './bad-name.ts';
import behaviourChange from './behaviour-change.ts';
import deprecatedKey from './deprecated-key.ts';
import driverConstraint from './driver-constraint.ts';
import duplicateDefinition from './duplicate-definition.ts';
import duplicateDriver from './duplicate-driver.ts';
import extendsChangesParent from './extends-changes-parent.ts';
import extendsOrder from './extends-order.ts';
import invalidValue from './invalid-value.ts';
import jinjaNotRendered from './jinja-not-rendered.ts';
import knownRegression from './known-regression.ts';
import malformedDefinition from './malformed-definition.ts';
import malformedFile from './malformed-file.ts';
import misplacedOption from './misplaced-option.ts';
import missingDriver from './missing-driver.ts';
import missingProfileKey from './missing-profile-key.ts';
import missingProvider from './missing-provider.ts';
import missingProviderKey from './missing-provider-key.ts';
import misspeltOption from './misspelt-option.ts';
import optionNotInRelease from './option-not-in-release.ts';
import plainTextSecret from './plain-text-secret.ts';
import providerNamedAfterDriver from './provider-named-after-driver.ts';
import providerOutOfSight from './provider-out-of-sight.ts';
import providerWithDriver from './provider-with-driver.ts';
import providersInTwoPlaces from './providers-in-two-places.ts';
import scriptNotFound from './script-not-found.ts';
import scriptNotRenderable from './script-not-renderable.ts';
import settingChange from './setting-change.ts';
import skippedFile from './skipped-file.ts';
import unavailableDriver from './unavailable-driver.ts';
import unknownDriver from './unknown-driver.ts';
import unknownProvider from './unknown-provider.ts';
import unresolvedSdb from './unresolved-sdb.ts';
import valueChangesType from './value-changes-type.ts';

export const cloudRules: readonly Rule[] = [
  aliasedProfile,
  ambiguousProvider,
  badExtends,
  badInclude,
  badName,
  behaviourChange,
  deprecatedKey,
  driverConstraint,
  duplicateDefinition,
  duplicateDriver,
  extendsChangesParent,
  extendsOrder,
  invalidValue,
  jinjaNotRendered,
  knownRegression,
  malformedDefinition,
  malformedFile,
  misplacedOption,
  missingDriver,
  missingProfileKey,
  missingProvider,
  missingProviderKey,
  misspeltOption,
  optionNotInRelease,
  plainTextSecret,
  providerNamedAfterDriver,
  providerOutOfSight,
  providerWithDriver,
  providersInTwoPlaces,
  scriptNotFound,
  scriptNotRenderable,
  settingChange,
  skippedFile,
  unavailableDriver,
  unknownDriver,
  unknownProvider,
  unresolvedSdb,
  valueChangesType,
];
