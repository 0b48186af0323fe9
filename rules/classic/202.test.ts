import { testRule } from '../testing.ts';
import rule from './202.ts';
import { faulty, sls } from './testing.ts';

const message = 'statement lacks a space';

testRule(rule, {
  valid: {
    'markers, several spaces and line breaks': sls('{%-  set a = 1 -%}\n{%+\n  set b = 2\n%}\n'),
    'strings, comments and raw blocks': sls('{% set a = "{%b%}" %}\n{# {%c%} #}\n{% raw %}d: "{%e%}"{% endraw %}\n'),
    'a comment line': sls('# {%set a = 1%}\n'),
    'a file in Python': sls('#!py\ndef run():\n    return {"a": "{%s%}"}\n'),
    'a tag that does not parse': sls('{%set a = (1%}\n'),
  },
  invalid: {
    'either side, and a tab': faulty('{%-if a %}\n{% else-%}\n{%\tendif%}\n', ['1:1', '2:1', '3:1'], message, {
      fixed: '{%- if a %}\n{% else -%}\n{% endif %}\n',
    }),
    'each end of a long tag': faulty('{%set a = [\n  1]%}\n', ['1', '2'], message, {
      fixed: '{% set a = [\n  1] %}\n',
    }),
    'code between raw blocks': faulty('{% raw %}{% endraw %}\n{%do a%}\n{% raw %}{% endraw %}\n', ['2'], message, {
      fixed: '{% raw %}{% endraw %}\n{% do a %}\n{% raw %}{% endraw %}\n',
    }),
  },
});
