import { codeOf, defineRule, knownScriptFaults, lineOf, outlineOf } from '@salt-lint/core';
import { reportEach } from './reporting.ts';

export default defineRule({
  id: 'script/known-fault',
  summary: 'A bootstrap script has a known fault that shows after it has chosen its functions',
  severity: 'info',
  script: reportEach((script) => {
    if (!script.isBootstrap) return [];
    return knownScriptFaults().flatMap((fault) => {
      const [name, at] = [new RegExp(fault.function ?? ''), new RegExp(fault.at)];
      const call = outlineOf(script).calls.find((each) => {
        if (!each.owner || !name.test(each.owner.name.value) || !at.test(lineOf(each))) return false;
        const code = codeOf(each.owner);
        const holds = (pattern: string): boolean => new RegExp(pattern).test(code);
        return fault.with.every(holds) && (fault.without === undefined || !holds(fault.without));
      });
      const { id, result, wayOut, source } = fault;
      return call ? { span: call.name.span, variety: id, message: result, help: wayOut, link: source } : [];
    });
  }),
});
