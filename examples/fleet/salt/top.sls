base:
  '*':
    - common
  'web* or shop*':
    - nginx
  'reports.*':
    - reporting
  'db-* and G@os_family:Debian':
    - postgres
  tills:
    - match: nodegroup
    - checkout
