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
  The page to mark: {{ case.text | quoted(12000) }}

  {% include "marking" %}
# The last line of a `led` question is shown with its answer, as the mark's reason.
criteria:
  story:
    asks: Does it read as a page of this story, in its subject, characters, tone, tense and point of view?
    led: |
      {% if case.premise or case.earlier %}
      Story: {{ (case.premise or case.earlier[0]) | quoted(400) }}
      {% endif %}
      Page: {{ case.text | quoted(1200) }}
      Could the page be from {{ "this" if case.premise or case.earlier else "a" }} story?
  continuity:
    asks: Does it follow from what came before, without contradicting or repeating it?
    led: |
      Page 1: {{ earlier[-600:] | quoted }}
      Page 2: {{ case.text | quoted(1200) }}
      Does the second page carry on from the first?
  direction:
    asks: Does all that the author asked for happen on it?
    led: |
      Plan: {{ case.direction | quoted(400) }}
      Page: {{ case.text | quoted(1200) }}
      Does the page tell what the plan says?
