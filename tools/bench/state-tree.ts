/** A file or two from each formula, for benchmarks that edit them. */
export const SAMPLES = {
  state: 'salt/app1/config.sls',
  map: 'salt/app1/map.jinja',
  provider: 'cloud/cloud.providers.d/aws.conf',
  profiles: 'cloud/cloud.profiles.d/group0.conf',
} as const;

const FORMULAS_PER_ROLE = 8;
const PROFILES_PER_FILE = 10;

/**
 * A working repository of about `size` files, by path: formulas with a map.jinja, includes, requisites and templates,
 * their pillars, roles, top files and salt-cloud's files. It names no release, and has no error or warning.
 */
export function stateTree(size: number): Record<string, string> {
  const shared = { '.salt-lint': 'exclude_paths: [vendor]\n', ...base(), [SAMPLES.provider]: PROVIDER };
  const perFormula = Object.keys(formula(0)).length + 2 / FORMULAS_PER_ROLE;
  const formulas = Math.max(2, Math.ceil((size - Object.keys(shared).length - 2) / perFormula));
  const roles = range(Math.ceil(formulas / FORMULAS_PER_ROLE)).map((role) =>
    range(formulas).filter((index) => Math.floor(index / FORMULAS_PER_ROLE) === role),
  );
  const top = (namesOf: (members: number[], role: number) => string[]): string =>
    roles.map((members, role) => `  'role${role}-*':\n${items(namesOf(members, role), 4)}`).join('');
  return Object.fromEntries([
    ...Object.entries(shared),
    ...range(formulas).flatMap((index) => Object.entries(formula(index))),
    ...roles.flatMap((members, role): [string, string][] => [
      [`salt/roles/role${role}.sls`, `include:\n${items(members.map(nameOf), 2)}`],
      [`cloud/cloud.profiles.d/group${role}.conf`, profiles(role)],
    ]),
    ['salt/top.sls', `base:\n  '*':\n    - common\n${top((_, role) => [`roles.role${role}`])}`],
    ['pillar/top.sls', `base:\n${top((members) => members.map(nameOf))}`],
  ]);
}

const PROVIDER = `aws:
  driver: ec2
  id: use-instance-role-credentials
  key: use-instance-role-credentials
  keyname: deployer
  private_key: /srv/keys/deployer.pem
  location: eu-west-1
  minion:
    master: salt.example.com
`;

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function nameOf(index: number): string {
  return `app${index}`;
}

function items(names: readonly string[], indent: number): string {
  return names.map((name) => `${' '.repeat(indent)}- ${name}\n`).join('');
}

function profiles(role: number): string {
  const profile = (index: number): string => `role${role}-size${index}:
  ${index === 0 ? 'provider: aws\n  image: ami-0a1b2c3d\n  ssh_username: admin' : `extends: role${role}-size0`}
  size: t3.${index % 2 === 0 ? 'small' : 'large'}
  minion:
    grains:
      role: role${role}
`;
  return range(PROFILES_PER_FILE).map(profile).join('\n');
}

function base(): Record<string, string> {
  return {
    'salt/common/init.sls': `common-tools:
  pkg.installed:
    - pkgs: [curl, rsync]

common-group:
  group.present:
    - name: services
    - system: True
`,
    'salt/common/macros.jinja': `{% macro owned_by(user, mode='0640') -%}
    - user: {{ user }}
    - group: services
    - mode: '{{ mode }}'
{%- endmacro %}
`,
  };
}

function formula(index: number): Record<string, string> {
  const name = nameOf(index);
  const imported = `{% from "${name}/map.jinja" import ${name} with context %}\n`;
  // Every other formula builds on the one before it.
  const needed = index % 2 === 1 ? nameOf(index - 1) : undefined;
  return {
    [`salt/${name}/init.sls`]: `include:\n${items(['.install', '.config', '.service'], 2)}`,
    [`salt/${name}/defaults.yaml`]: `package: ${name}\nuser: ${name}\nport: ${8000 + index}\nsites: {}\n`,
    [`salt/${name}/map.jinja`]: `{% import_yaml "${name}/defaults.yaml" as defaults %}
{% set by_family = salt['grains.filter_by']({
    'Debian': {'service': '${name}', 'home': '/etc/${name}'},
    'RedHat': {'service': '${name}d', 'home': '/etc/${name}d'},
}, default='Debian') %}
{% do defaults.update(by_family) %}
{% set ${name} = salt['pillar.get']('${name}', default=defaults, merge=True) %}
`,
    [`salt/${name}/install.sls`]: `${imported}
include:
  - common

${name}-package:
  pkg.installed:
    - name: {{ ${name}.package }}
    - require:
      - pkg: common-tools

${name}-user:
  user.present:
    - name: {{ ${name}.user }}
    - shell: /usr/sbin/nologin
    - groups: [services]
    - require:
      - group: common-group
`,
    [`salt/${name}/config.sls`]: `${imported}{% from "common/macros.jinja" import owned_by %}

include:
  - ${name}.install

${name}-config:
  file.managed:
    - name: {{ ${name}.home }}/main.conf
    - source: salt://${name}/files/main.conf.jinja
    - template: jinja
    {{ owned_by(${name}.user) }}
    - require:
      - pkg: ${name}-package

{% for site, settings in ${name}.sites.items() %}
${name}-site-{{ site }}:
  file.serialize:
    - name: {{ ${name}.home }}/sites/{{ site }}.json
    - dataset: {{ settings | json }}
    - makedirs: True
    - require:
      - user: ${name}-user
{% endfor %}
`,
    [`salt/${name}/service.sls`]: `${imported}
include:
${items([`${name}.config`, ...(needed ? [`${needed}.service`] : [])], 2)}
${name}-service:
  service.running:
    - name: {{ ${name}.service }}
    - enable: True
    - watch:
      - file: ${name}-config
${needed ? `    - require:\n      - service: ${needed}-service\n` : ''}
{% if grains['os_family'] == 'Debian' %}
${name}-reload:
  cmd.run:
    - name: systemctl daemon-reload
    - onchanges:
      - file: ${name}-config
{% endif %}
`,
    [`salt/${name}/files/main.conf.jinja`]: `${imported}listen = {{ ${name}.port }}
{% for site in ${name}.sites | sort %}
include sites/{{ site }}.json
{% endfor %}
`,
    [`pillar/${name}.sls`]: `${name}:
  sites:
    main:
      host: ${name}.example.com
      workers: {{ grains['num_cpus'] }}
`,
  };
}
