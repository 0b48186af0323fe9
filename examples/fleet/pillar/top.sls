base:
  '*':
    - common
  'db-*':
    - database.credentials
  'shop.*':
    - payments
