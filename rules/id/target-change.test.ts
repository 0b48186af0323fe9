import rule from './target-change.ts';
import { debian, testFleetRule } from './testing.ts';

/** The host goes from web1.example.com to web1. */
const move = (files) => ({
  hosts: [debian('web1', { config: { minion_id_caching: 'False', minion_id_remove_domain: 'True' } })],
  from: '2019.2.8',
  files,
});
const top = (text) => move({ 'salt/top.sls': `base:\n${text}` });

testFleetRule(rule, {
  valid: {
    'a target for both IDs': top("  'web*': [nginx]\n"),
    'a target on grains alone': top("  'G@os:Debian': [apt]\n  'os:Debian': [{match: grain}, apt]\n"),
    'one state under a target for each ID': top("  web1: [nginx]\n  '*.com': [nginx]\n"),
    "nothing but another host's pillar, which has its own rule": {
      ...move({ 'pillar/top.sls': "base:\n  'web?': [keys]\n" }),
      hosts: [...move().hosts, debian('web2', { config: { id: 'web2' } })],
    },
    'items with two keys, which Salt passes over': move({
      master: "publisher_acl:\n  ann:\n    - '*.com': [test.ping]\n      db1: [test.ping]\n",
    }),
    'a nodegroup that is out of sight': top('  webs: [{match: nodegroup}, nginx]\n'),
  },
  invalid: {
    'a lost state': {
      ...top("  '*.example.com': [nginx]\n"),
      findings: [['error', 'loses state nginx (salt/top.sls:2)']],
    },
    'a gained state': {
      ...top("  'web1,web2': [{match: list}, nginx]\n"),
      findings: [['warning', 'gains state nginx']],
    },
    'a loss that depends on a grain': {
      ...top("  '*.com and G@os:Debian': [apt]\n"),
      findings: [['warning', 'may lose state apt']],
    },
    'a loss under an unknown condition': {
      ...top("  x: [y]\n{% if pillar.a %}\n  '*.com': [apt]\n{% endif %}\n"),
      findings: [['warning', 'may lose state apt']],
    },
    'a condition on the ID in Jinja': {
      ...top("  '*':\n    - base\n{% if grains.id.endswith('.com') %}\n    - apt\n{% endif %}\n"),
      findings: [['error', 'loses state apt']],
    },
    'an included top file, in another environment': {
      ...move({ 'salt/top.sls': 'include: [more]\n', 'salt/more.sls': "dev:\n  '*.com': [apt]\n" }),
      findings: [['error', 'state dev:apt (salt/more.sls:2)']],
    },
    'pillar in a folder of any name': {
      ...move({ 'data/top.sls': "base:\n  '*.com':\n    - users\n", 'data/users.sls': 'users:\n  ann: 1\n' }),
      findings: [['error', 'loses pillar users']],
    },
    'a nodegroup, and the state behind it': {
      ...move({
        'salt/top.sls': 'base:\n  webs: [{match: nodegroup}, nginx]\n',
        'master.d/n.conf': 'nodegroups:\n  webs: [web1.example.com, web2]\n',
      }),
      findings: [['error', 'state nginx (salt/top.sls:2) and nodegroup webs (master.d/n.conf:2)']],
    },
    ...Object.fromEntries(
      [
        ['peer', "peer:\n  '.*\\.com': [test.ping]\n", 'peer .*\\.com'],
        ['an access list', "publisher_acl:\n  ann:\n    - '*.com': [test.ping]\n", 'publisher_acl ann on *.com'],
        ['a reactor', "reactor:\n  - 'salt/minion/*.com/start': [a.sls]\n", 'reactor salt/minion/*.com/start'],
        ["a peer's targets", "peer:\n  db1:\n    - '*.com': [test.ping]\n", 'peer db1 on *.com'],
        ['a reactor to returns', "reactor:\n  - 'salt/job/*/ret/*.com': [a.sls]\n", 'reactor salt/job/*/ret/*.com'],
        ['autosign', 'autosign_file: /etc/salt/autosign.conf\n', 'autosign_file (autosign.conf:2)'],
      ].map(([name, master, lost]) => [
        name,
        {
          ...move({ master, 'autosign.conf': '# ours\nweb\\d\\.example\\.com\n' }),
          findings: [['error', `loses the master's ${lost}`]],
        },
      ]),
    ),
    'a change that takes a lost cache': {
      hosts: [debian('web1', { idCache: 'web1' })],
      files: { 'top.sls': 'base:\n  web1: [nginx]\n' },
      findings: [['warning', 'if the cache is lost']],
    },
  },
});
