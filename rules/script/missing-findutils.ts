import {
  codeOf,
  defineRule,
  expand,
  invocationOf,
  outlineOf,
  withCallers,
  type Problem,
  type Script,
} from '@salt-lint/core';
import { andMore, isAlwaysGiven, reportEach } from './reporting.ts';

/** The other members of the RHEL family hand over to these. */
const RPM_DEPENDENCIES = /^install_(?:centos|amazon_linux_ami\w*)_onedir_deps$/;
const PACKAGE_MANAGER = /^(?:yum|dnf|microdnf)$/;
/** With no version, the repository decides. */
const SALT_PACKAGE = /^salt(?:-(?:minion|master|syndic|api|ssh|cloud))?(?:-3006\S*)?$/;
const WHY = "Salt 3006's rpms run find as they install, and fail on a minimal image that lacks it";
const link = 'https://github.com/saltstack/salt-bootstrap/issues/1991';

export default defineRule({
  id: 'script/missing-findutils',
  summary: "A script installs Salt 3006's rpms without the find that they need",
  severity: 'warning',
  script: reportEach((script) => (script.isBootstrap ? inBootstrapScript(script) : inDeployScript(script))),
});

function inBootstrapScript(script: Script): Problem[] {
  if (isAlwaysGiven(script, /\bfindutils\b/)) return [];
  const functions = [...outlineOf(script).functions.values()];
  const installers = functions.filter((each) => codeOf(each).includes('findutils'));
  const provided = withCallers(script, installers);
  const lacking = functions.filter((each) => RPM_DEPENDENCIES.test(each.name.value) && !provided.has(each));
  return lacking.slice(0, 1).map(({ name }) => ({
    span: name.span,
    message: `This function does not install findutils${andMore(lacking.length)}: ${WHY}`,
    help: 'update the script, or pass -p findutils',
    link,
  }));
}

/** The images of most clouds have find, so here it is only a note. */
function inDeployScript(script: Script): Problem[] {
  const installs = outlineOf(script).calls.flatMap((call) => {
    const { program, name, args } = invocationOf(call);
    if (!PACKAGE_MANAGER.test(program)) return [];
    const words = args.flatMap(({ value }) => expand(script, value, call).split(/\s+/));
    return words.includes('install') ? { name, words } : [];
  });
  if (installs.some(({ words }) => words.includes('findutils'))) return [];
  const salt = installs.find(({ words }) => words.some((word) => SALT_PACKAGE.test(word)));
  if (!salt) return [];
  const message = `This installs Salt without findutils: ${WHY}`;
  return [{ span: salt.name.span, severity: 'info', message, help: 'install findutils first', link }];
}
