# A TextMate grammar; the build turns it into JSON and puts each of `variables` in place of its <NAME>.
# Jinja can stand anywhere, so YAML is read a line at a time, and no rule passes over text without looking for a tag.
name: Salt
scopeName: source.salt

variables:
  TAG: '\{\{(?:(?!\}\}).)*+\}\}|\{%(?:(?!%\}).)*+%\}|\{#(?:(?!#\}).)*+#\}'
  QUOTED: '"(?:<TAG>|\\.|[^"\\])*+"|''(?:<TAG>|''''|[^''])*+'''
  PLAIN_START: '\{\{|[^\s\[\]{}#&*!|>''",:-]|[:-]\S'
  KEY: '(?:<QUOTED>|(?=<PLAIN_START>)(?:<TAG>|:(?=\S)|(?<=\S)#|\{(?![{%#])|[^:#{\n])++)[ \t]*:(?=\s|$)'
  FLOW_KEY: '(?:(?:<QUOTED>)[ \t]*:|(?=<PLAIN_START>)(?:<TAG>|:(?=\S)|[^:#,\[\]{}\n])++:(?=\s|$))'
  BLOCK_HEADER: '((?:[&!]\S*[ \t]+)*)([|>][-+0-9]{0,2})((?:[ \t]+#.*|[ \t]*(?:<TAG>))*+)[ \t]*$'
  # Lines that leave no text of their own at their indentation, and so do not end a block scalar.
  NO_TEXT: '\s*$|\s*\{[%#]|\s*\{\{-?(?:(?!\}\}).)*+(?:\}\})?\s*$'
  VALUE_END: '(?=[ \t]*$|[ \t]+#|[ \t]*\{[%#])'
  CONSTANT: '(?:[Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF|[Nn]ull|NULL|~)'
  NUMBER: '[-+]?(?:0x\h+|\d[\d_]*(?:\.\d*)?)'

patterns:
  - include: '#python'
  - include: '#block-scalar'
  - include: '#line'

repository:
  python:
    begin: '\A#![ \t]*(?:py|pydsl|pyobjects)[ \t]*$'
    beginCaptures: { 0: { name: comment.line.number-sign.salt } }
    end: '(?!)'
    contentName: meta.embedded.block.python
    patterns: [{ include: source.python }]

  line:
    patterns:
      - { match: '^(?:---|\.\.\.)(?=\s|$)', name: entity.other.document.salt }
      - include: '#comment'
      - { match: '-(?=\s|$)', name: punctuation.definition.block.sequence.item.salt }
      - include: '#salt-key'
      - begin: '(?=<KEY>)'
        end: '[ \t]*(:)(?=\s|$)|$'
        endCaptures: { 1: { name: punctuation.separator.key-value.salt } }
        contentName: entity.name.tag.salt
        patterns: [{ include: '#jinja' }, { include: '#quoted-key' }]
      - { match: '<CONSTANT><VALUE_END>', name: constant.language.salt }
      - { match: '<NUMBER><VALUE_END>', name: constant.numeric.salt }
      - include: '#node'
      - begin: '(?!\{[%#])(?=\S)'
        end: '(?=[ \t]*$|[ \t]+#)'
        name: string.unquoted.plain.salt
        patterns: [{ include: '#jinja' }]
      - include: '#jinja'

  salt-key:
    patterns:
      - match: '(?<=- )((?:require|watch|onchanges|onfail|prereq|listen|use)(?:_in|_any|_all)?|unless|onlyif|creates)(:)(?=\s|$)'
        captures: { 1: { name: keyword.control.requisite.salt }, 2: { name: punctuation.separator.key-value.salt } }
      - match: '^(include|extend|exclude)(:)(?=\s|$)'
        captures: { 1: { name: keyword.control.import.salt }, 2: { name: punctuation.separator.key-value.salt } }
      - match: '^ +([a-z_][a-z0-9_]*\.[a-z_][a-z0-9_]*)(?:(:)(?=[ \t]*$|[ \t]+[#\[])|[ \t]*$)'
        captures: { 1: { name: entity.name.function.state.salt }, 2: { name: punctuation.separator.key-value.salt } }

  # The text is what is indented further than the key, which stands after the dash of a list item.
  block-scalar:
    patterns:
      - begin: '^( *)(- +<KEY>[ \t]+)<BLOCK_HEADER>'
        end: '^(?!\1   |<NO_TEXT>)'
        beginCaptures: &header
          2: { patterns: [{ include: '#line' }] }
          3: { patterns: [{ include: '#line' }] }
          4: { name: keyword.control.flow.block-scalar.salt }
          5: { patterns: [{ include: '#line' }] }
        contentName: string.unquoted.block.salt
        patterns: [{ include: '#jinja' }]
      - begin: '^( *)((?:- +)*(?:<KEY>[ \t]+)?)<BLOCK_HEADER>'
        end: '^(?!\1 |<NO_TEXT>)'
        beginCaptures: *header
        contentName: string.unquoted.block.salt
        patterns: [{ include: '#jinja' }]

  node:
    patterns:
      - { match: '[&*][\w-]+', name: variable.other.anchor.salt }
      - { match: '![\w!/:.-]*(?=\s|$)', name: storage.type.tag.salt }
      - begin: '"'
        end: '"'
        name: string.quoted.double.salt
        patterns: [{ include: '#jinja' }, { match: '\\(?!\{[{%#]).', name: constant.character.escape.salt }]
      - begin: "'"
        end: "'(?!')"
        name: string.quoted.single.salt
        patterns: [{ include: '#jinja' }, { match: "''", name: constant.character.escape.salt }]
      - { begin: '\[', end: '\]', name: meta.flow-sequence.salt, patterns: [{ include: '#flow' }] }
      - { begin: '\{(?![{%#])', end: '\}', name: meta.flow-mapping.salt, patterns: [{ include: '#flow' }] }

  flow:
    patterns:
      - include: '#comment'
      - { match: ',', name: punctuation.separator.sequence.salt }
      - begin: '(?=<FLOW_KEY>)'
        end: ':(?=\s|$)|(?<=["'']):|$'
        endCaptures: { 0: { name: punctuation.separator.key-value.salt } }
        contentName: entity.name.tag.salt
        patterns: [{ include: '#jinja' }, { include: '#quoted-key' }]
      - { match: '<CONSTANT>(?=\s*(?:[,\]}]|$))', name: constant.language.salt }
      - { match: '<NUMBER>(?=\s*(?:[,\]}]|$))', name: constant.numeric.salt }
      - include: '#node'
      - begin: '(?!\{[%#])(?=[^\s,\]}])'
        end: '(?=[ \t]*(?:[,\]}]|$)|[ \t]+#)'
        name: string.unquoted.plain.salt
        patterns: [{ include: '#jinja' }]
      - include: '#jinja'

  # It may hold a colon that does not end the key.
  quoted-key:
    match: '\G(?:<QUOTED>)'
    captures: { 0: { patterns: [{ include: '#jinja' }] } }

  # Jinja runs first, so a tag in a YAML comment is live.
  comment:
    begin: '(?<![^\s}])#'
    end: '$'
    name: comment.line.number-sign.salt
    patterns: [{ include: '#jinja' }]

  # A tag that is not closed yet ends where the next one starts. Themes reset their colours at meta.embedded.
  jinja:
    patterns:
      - { begin: '\{#', end: '#\}', name: comment.block.jinja }
      - begin: '(\{%[-+]?)\s*(raw)\s*(-?%\})'
        end: '(\{%[-+]?)\s*(endraw)\s*([-+]?%\})'
        captures:
          1: { name: punctuation.definition.template-expression.begin.jinja }
          2: { name: keyword.control.jinja }
          3: { name: punctuation.definition.template-expression.end.jinja }
        contentName: string.unquoted.raw.jinja
      - begin: '(\{%[-+]?)\s*(\w+)?'
        end: '[-+]?%\}|(?=\{[{%])'
        beginCaptures:
          1: { name: punctuation.definition.template-expression.begin.jinja }
          2: { name: keyword.control.jinja }
        endCaptures: { 0: { name: punctuation.definition.template-expression.end.jinja } }
        name: meta.embedded.statement.jinja
        patterns: [{ include: '#expression' }]
      - begin: '\{\{[-+]?'
        end: '-?\}\}|(?=\{[{%])'
        beginCaptures: { 0: { name: punctuation.definition.template-expression.begin.jinja } }
        endCaptures: { 0: { name: punctuation.definition.template-expression.end.jinja } }
        name: meta.embedded.expression.jinja
        patterns: [{ include: '#expression' }]

  expression:
    patterns:
      - begin: '(["''])'
        end: '\1'
        name: string.quoted.jinja
        patterns: [{ match: '\\.', name: constant.character.escape.jinja }]
      - { begin: '\{', end: '\}|(?=%\}|\{%)', patterns: [{ include: '#expression' }] }
      - match: '(\|)\s*([A-Za-z_]\w*)'
        captures: { 1: { name: keyword.operator.jinja }, 2: { name: support.function.filter.jinja } }
      - match: '(?<!\.)\b(?:if|else|in|is|not|and|or|as|import|with|without|context|recursive|ignore missing)\b'
        name: keyword.control.jinja
      - { match: '(?<!\.)\b(?:[Tt]rue|[Ff]alse|[Nn]one)\b', name: constant.language.jinja }
      - { match: '(?<!\.)\b(?:salt|grains|pillar|opts|saltenv|sls|slspath|tpldir|loop)\b', name: support.class.jinja }
      - { match: '[A-Za-z_]\w*(?=\()', name: entity.name.function.jinja }
      - { match: '[A-Za-z_]\w*', name: variable.other.jinja }
      - { match: '\d[\d_]*(?:\.\d+)?', name: constant.numeric.jinja }
      - { match: '[-+*/%~<>=!]', name: keyword.operator.jinja }
