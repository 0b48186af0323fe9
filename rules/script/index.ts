import type { Rule } from '@salt-lint/core';
import badEncoding from './bad-encoding.ts';
import closedHost from './closed-host.ts';
import curlWithoutFail from './curl-without-fail.ts';
import depsWithoutInstall from './deps-without-install.ts';
import insecureDownload from './insecure-download.ts';
import jinjaDropsText from './jinja-drops-text.ts';
import knownFault from './known-fault.ts';
import missingFindutils from './missing-findutils.ts';
import notChecked from './not-checked.ts';
import notRenderable from './not-renderable.ts';
import shellcheck from './shellcheck.ts';
import syntaxError from './syntax-error.ts';
import uncheckedDownload from './unchecked-download.ts';
import undefinedFunction from './undefined-function.ts';
import unknownSeries from './unknown-series.ts';

export const scriptRules: readonly Rule[] = [
  badEncoding,
  closedHost,
  curlWithoutFail,
  depsWithoutInstall,
  insecureDownload,
  jinjaDropsText,
  knownFault,
  missingFindutils,
  notChecked,
  notRenderable,
  shellcheck,
  syntaxError,
  uncheckedDownload,
  undefinedFunction,
  unknownSeries,
];
