system: |
  You are an exacting editor of stories. You mark one new page.
  {% include "impartial" %}

  {% include "one_to_ten" %}
ask: |
  {% if case.premise %}
  The story's premise: {{ case.premise | quoted }}
  {% endif %}
  {% if earlier %}
  The story just before the page: {{ earlier | quoted }}
  {% endif %}
  {% if case.direction %}
  What the author asked for: {{ case.direction | quoted }}
  {% endif %}
  The page to mark: {{ case.text | quoted }}

  {% include "marking" %}
criteria:
  story: Does it read as a page of this story, in its subject, characters, tone, tense and point of view?
  continuity: Does it follow from what came before, without contradicting or repeating it?
  direction: Does all that the author asked for happen on it?
