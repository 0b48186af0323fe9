import {
  defineRule,
  hasTemplateTrait,
  pathVariablesOn,
  quote,
  readTemplate,
  relative,
  templateTraitLink,
} from '@salt-lint/core';

/** Releases on either side of the correction, and clear of the regression in 3000. */
const [BEFORE, AFTER] = ['3004', '3005'];

export default defineRule({
  id: 'template/path-variable',
  summary: 'tpldir, slspath or one of their kin has another value on other releases',
  severity: 'warning',
  template(subject, { report, salt, target }) {
    const { file, tree, kind } = subject;
    if (kind === 'library' || kind === 'template' || !/tpl|sls/.test(file.source.text)) return;
    const path = relative(tree.roots.of(file.source.path).path, file.source.path);
    const isCorrected = hasTemplateTrait(target.version, 'correctPathVariables');
    const [here, elsewhere] = [
      pathVariablesOn(target.version, path),
      pathVariablesOn(isCorrected ? BEFORE : AFTER, path),
    ];
    const template = readTemplate(subject, target);
    const noted = new Set<string>();
    for (const node of template.expressions('name')) {
      const { name } = node;
      if (template.shapeOf(node).origin !== `name:${name}` || here[name] === elsewhere[name] || noted.has(name)) {
        continue;
      }
      noted.add(name);
      const isRegression = hasTemplateTrait(target.version, 'slspathNamesFile');
      const others = isRegression
        ? 'later releases give'
        : isCorrected
          ? `releases before ${AFTER} give`
          : `releases from ${AFTER} give`;
      report({
        span: template.span(node),
        severity: isCorrected ? 'info' : 'warning',
        variety: here[name],
        message: `In this file ${salt} sets ${name} to ${quote(here[name] ?? '')}, where ${others} ${quote(elsewhere[name] ?? '')}`,
        help: isRegression
          ? 'use 3000.1 or later'
          : 'write the path out, or use slspath, which gives the folder on both',
        topic: 'Path variables in templates',
        link: templateTraitLink(isRegression ? 'slspathNamesFile' : 'correctPathVariables'),
      });
    }
  },
});
