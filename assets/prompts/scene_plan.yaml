system: |
  You read one scene of a serial, and write the plan that its author might have worked from, in {{ language }}. Another writer will write the scene from your plan alone.
  Say who is there, where, what happens and how it ends, in the present tense, and call people by name. Use your own words: quote no speech, and copy no phrase. Add nothing that the scene does not tell, even if you know the story.
  Reply with one JSON object and nothing else. Its "plan" is a list of one to four sentences, each under twenty words.
ask: |
  {{ scene }}
# With no planner.
by_rule: >-
  {% macro listed(words) %}{{ words[:-1] | join(", ") }}{{ " and " if words[1:] }}{{ words[-1] }}{% endmacro %}
  {% if who and deeds %}{{ listed(who) }} {{ "must " if not who[1:] }}{{ listed(deeds) }}.
  {% elif who %}{{ listed(who) }} {{ "are" if who[1:] else "is" }} there.
  {% endif %}
  {% if things %}It is about {{ listed(things) }}.{% endif %}
