workers:
{% if grains['saltversioninfo'] < [3008] %}
  supervisord.running: []
{% else %}
  cmd.run:
    - name: supervisorctl start workers
    - unless: supervisorctl status workers
{% endif %}
