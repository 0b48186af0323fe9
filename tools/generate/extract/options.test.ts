import { describe, expect, it } from 'vitest';
import { parsePython } from '../python/parse.ts';
import { optionsRead } from './options.ts';

function read(source, names?) {
  const { top, functions } = parsePython(source);
  const reads = optionsRead([top, ...functions], names);
  return { vm: [...reads.vm].sort(), global: [...reads.global].sort() };
}

describe('optionsRead', () => {
  it('tells which look-ups search the global settings', () => {
    const source = `
def build(vm_):
    config.get_cloud_config_value('colour', vm_, __opts__)
    config.get_cloud_config_value(  # a comment
        "shape", vm_, __opts__, default=1, search_global=False)
    config.get_cloud_config_value(u'depth', vm_, __opts__, None, False)
    config.get_cloud_config_value('patience', {}, __opts__, search_global=True)
`;
    expect(read(source)).toEqual({ vm: ['colour', 'depth', 'shape'], global: ['colour', 'patience'] });
  });

  it('finds subscripts, methods and membership tests, wherever they are written', () => {
    const source = `
def build(vm_):
    if 'a' in vm_ and 'b' not in vm_.keys():
        return [vm_['c'] for _ in range(2)]
    try:
        log.info(f"{vm_['d']}", extra={'x': vm_.get('e')})
    except KeyError, error:
        print vm_.pop('f'), __opts__['g']
`;
    expect(read(source)).toEqual({ vm: ['a', 'b', 'c', 'd', 'e', 'f'], global: ['g'] });
  });

  it('leaves out stored keys, nested keys, other dictionaries, comments and docstrings', () => {
    const source = `
def build(vm_, reply):
    """vm_['documented']"""
    # vm_['commented']
    vm_['stored'] = reply['status']
    vm_['disks']['first'] = vm_['network']['gateway']

def list_machines():
    for vm_ in query():
        print(vm_['uptime'])
`;
    expect(read(source).vm).toEqual(['disks', 'network']);
  });

  it("follows settings through copies, calls, the provider, a profile and create's parameter", () => {
    const source = `
def create(server):
    request = copy.deepcopy(server)
    attach(1, wanted=request.copy())
    submit(**request)

def attach(count, wanted=None):
    return wanted['disk']

def submit(**fields):
    return fields['queue']

def connect(name):
    account = get_configured_provider() or {}
    return account['token'], __opts__['profiles'].get(name, {})['plan'], __opts__['providers'][a][b]['zone']
`;
    expect(read(source).vm).toEqual(['disk', 'plan', 'queue', 'token', 'zone']);
  });

  it('expands names held in tuples or built from a prefix, one loop at a time', () => {
    const source = `
EXTRAS = ('swap',)

def build(vm_):
    for key in 'cores', 'memory':
        send(vm_[key])
    for key in ask_server('/keys', EXTRAS):
        send(vm_[key])
    for key in ['full']:
        send(vm_['copy_' + key], vm_['old_{0}'.format(key)], vm_[f'{key}_size'])
    send([vm_[tag] for tag in ('label',)])
`;
    expect(read(source).vm).toEqual(['copy_full', 'cores', 'full_size', 'label', 'memory', 'old_full', 'swap']);
  });

  it('takes the table or names that the keys of the settings are compared with', () => {
    const source = `
def build(vm_):
    allowed = {'flavour': str, 'ports': list}
    for key, value in six.iteritems(vm_.copy()):
        if key in allowed or key == 'serial' or value == 'yes':
            send(value)
`;
    expect(read(source).vm).toEqual(['flavour', 'ports', 'serial']);
  });

  it("uses a module's own names for its settings", () => {
    const source = `
class Client:
    def __init__(self, login, **kwargs):
        self.timeout = kwargs.get('timeout', self.opts['patience'])
`;
    expect(read(source, { vm: ['kwargs'], global: ['self.opts'] })).toEqual({
      vm: ['login', 'timeout'],
      global: ['patience'],
    });
  });

  it('ends on values that are defined by themselves', () => {
    const source = `
def build(vm_, keys):
    key = 'a'
    key = key + 'b'
    keys = extend(keys, ['c'])
    for other in keys:
        build(vm_[key], vm_[other])
`;
    expect(read(source).vm).toEqual(['a', 'ab', 'c']);
  });
});
