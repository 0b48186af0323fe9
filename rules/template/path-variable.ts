import {
  defineRule,
  hasTemplateTrait,
  pathVariablesOn,
  quote,
  readTemplate,
  relative,
  templateTraitLink,
  type Span,
  type Target,
  type Template,
} from '@salt-lint/core';

const CORRECTED = '3005';
const topic = 'Path variables in templates';

interface Difference {
  readonly span: Span;
  readonly name: string;
  readonly here: string;
  readonly there: string;
}

export default defineRule({
  id: 'template/path-variable',
  summary: 'tpldir, slspath or one of their kin has a wrong value, or another after the upgrade',
  severity: 'warning',
  template(template, { report, salt, target }) {
    if (hasTemplateTrait(target.version, 'correctPathVariables')) return;
    const isRegression = hasTemplateTrait(target.version, 'slspathNamesFile');
    for (const { span, name, here, there } of differences(template, target, CORRECTED)) {
      report({
        span,
        variety: here,
        message: `In this file ${salt} sets ${name} to ${quote(here)}, where ${isRegression ? 'later releases' : `releases from ${CORRECTED}`} give ${quote(there)}`,
        help: isRegression
          ? 'use 3000.1 or later'
          : 'write the path out, or use slspath, which gives the folder on both',
        topic,
        link: templateTraitLink(isRegression ? 'slspathNamesFile' : 'correctPathVariables'),
      });
    }
  },
  templateUpgrade({ template, from }, { report, salt, target }) {
    for (const { span, name, here, there } of differences(template, target, from.version)) {
      report({
        span,
        message: `In this file ${salt} sets ${name} to ${quote(here)}, where ${from.label} gives ${quote(there)}`,
        help: 'check what is built from it, or write the path out',
        topic,
        link: templateTraitLink(
          hasTemplateTrait(from.version, 'slspathNamesFile') ? 'slspathNamesFile' : 'correctPathVariables',
        ),
      });
    }
  },
});

/** The first use of each variable that has another value on the other release. */
function differences(subject: Template, target: Target, other: string): Difference[] {
  const { file, tree, kind } = subject;
  if (kind === 'library' || kind === 'template' || !/tpl|sls/.test(file.source.text)) return [];
  const path = relative(tree.roots.of(file.source.path).path, file.source.path);
  const [here, there] = [pathVariablesOn(target.version, path), pathVariablesOn(other, path)];
  const changed = new Set(Object.keys(here).filter((name) => here[name] !== there[name]));
  if (![...changed].some((name) => file.source.text.includes(name))) return [];
  const template = readTemplate(subject, target);
  return [...template.expressions('name')].flatMap((node) => {
    const { name } = node;
    if (template.shapeOf(node).origin !== `name:${name}` || !changed.delete(name)) return [];
    return { span: template.span(node), name, here: here[name] ?? '', there: there[name] ?? '' };
  });
}
