import {
  compareVersions,
  defineRule,
  DEPLOY_SCRIPT_NAMES,
  jinjaPassOf,
  joinWords,
  type Problem,
  type RuleContext,
  type Script,
} from '@salt-lint/core';

/** Earlier releases hand Jinja bytes, which Python 2 reads as ASCII. */
const FIRST_TO_DECODE = '2018.3.0';
const RAW = 'wrap shell code such as ${#name} in {% raw %} and {% endraw %}';

export default defineRule({
  id: 'script/not-renderable',
  summary: 'salt-cloud would crash while it renders a script as Jinja',
  severity: 'error',
  script(script, context) {
    const { report, salt } = context;
    const { isDeployed, isBootstrap, machines } = script;
    if (!isDeployed && !isBootstrap) return;
    const { syntaxError, failures } = jinjaPassOf(script);
    const crash = ({ message, ...problem }: Problem, certain: boolean): void => {
      const when = machines.length > 0 ? 'once the VM exists' : 'if a profile deploys with it';
      report({
        ...problem,
        severity: !isDeployed ? 'info' : certain && machines.length > 0 ? 'error' : 'warning',
        message: `${salt} renders deploy scripts with plain Jinja, and crashes on this one ${when}: ${message}`,
      });
    };
    // For a script that some VM is deployed with, cloud/script-not-renderable says this and names the VMs.
    if (syntaxError && machines.length === 0) {
      crash({ span: syntaxError.span, message: syntaxError.reason, help: RAW }, true);
    }
    if (!isDeployed) return;
    const help = `a deploy script has only ${joinWords(DEPLOY_SCRIPT_NAMES)}, and Jinja's own filters; if a state renders it first, list it under \`templates\` in .salt-lint`;
    for (const { span, reason, certain } of failures) crash({ span, message: reason, help }, certain);
    const undecodable = decodingProblem(script, context);
    if (undecodable) crash(undecodable, context.target.pythons.length === 1 && !script.mayBeStateTemplate);
  },
});

function decodingProblem({ file: { source, foreignEncoding } }: Script, { target }: RuleContext): Problem | undefined {
  if (foreignEncoding && foreignEncoding.kind !== 'binary') {
    const { offset, kind } = foreignEncoding;
    const span = source.span(offset, kind === 'utf-16' ? offset : offset + 1);
    return { span, message: 'it is not UTF-8', help: 'save it as UTF-8' };
  }
  if (!target.pythons.includes(2) || compareVersions(target.version, FIRST_TO_DECODE) >= 0) return undefined;
  const offset = source.text.search(/[\x80-\uFFFF]/);
  if (offset === -1) return undefined;
  return {
    span: source.span(offset, offset + 1),
    message: 'on Python 2 it reads only ASCII',
    help: `keep to ASCII, even in comments, or use ${FIRST_TO_DECODE} or later`,
  };
}
