# Pieces that several prompts include.
story: |
  Title: {{ story.title }}
  {% if story.premise %}Premise: {{ story.premise }}
  {% endif %}
  {% if cast %}Cast:
  {% for who in cast %}- {{ who.name }}{% if who.description %}, {{ who.description }}{% endif %}{% if who.sex != "unknown" %} ({{ who.sex }}){% endif +%}
  {% endfor %}
  {% endif %}
  {% if facts %}True so far, and not to be contradicted:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}
  {% endif %}
  {% if passages %}Told earlier:
  {% for passage in passages %}- {{ passage }}
  {% endfor %}
  {% endif %}
  {% if threads %}Still open, and to be settled only when the direction says so:
  {% for thread in threads %}- {{ thread }}
  {% endfor %}
  {% endif %}
  {% if recent %}The latest {{ unit }}s:
  {% for text in recent %}{{ text }}
  ---
  {% endfor %}
  {% else %}This is the first {{ unit }}.
  {% endif %}
  {% if slips %}A first try at this {{ unit }} contradicted the story. Agree with the story this time:
  {% for slip in slips %}- It said: {{ slip.quote }} But the story has: {{ slip.earlier_quote }}
  {% endfor %}
  {% endif %}
work: >-
  {% if story.form == "book" %}a picture book for children{% else %}an audio drama{% endif %}
piece: |
  Cast: {% for name, who in piece.people.items() %}{{ name }}{{ {"female": " (she)", "male": " (he)"}.get(who.sex, "") }}{% if who.aliases %} (also called {{ who.aliases[:3] | join(", ") }}){% endif %}{{ "" if loop.last else ", " }}{% else %}nobody{% endfor %}

  {% if piece.before %}
  Before: {{ piece.before | map(attribute="shown") | join(" ") }}
  {% endif %}
  {% for number, sentence in piece.sentences.items() %}
  {{ number }}. {{ sentence.shown }}
  {% endfor %}
