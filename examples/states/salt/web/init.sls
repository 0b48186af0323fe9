include:
  - .workers

apache2:
  pkg.installed: []
  service.running:
    - watch:
      - apache_module: rewrite

rewrite:
  apache_module.enabled:
    - require:
      - pkg: apache2

/etc/web.json:
  file.serialize:
    - dataset_pillar: web
    - serializer: json
