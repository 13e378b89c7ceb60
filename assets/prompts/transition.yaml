# A transition's metadata and condition, in the places where a writer is told of a story.
premise: >-
  {% for name, value in book.items() %}{{ name | capitalize }}: {{ value }}. {% endfor %}
direction: |
  {{ condition.text_instruction }}
  {% if condition.scene not in condition.text_instruction %}The picture shows: {{ condition.scene }}
  {% endif %}
  {% for name, part in parts %}
  - {{ name }}{% for field, value in part.items() %}; {{ field }}: {{ value }}{% endfor +%}
  {% endfor %}
  {% if condition.ambient_sound %}Heard around them: {{ condition.ambient_sound }}{% endif %}
guidance: |
  {% if "narrative tense" in book %}The book's tense is: {{ book["narrative tense"] }}.
  {% endif %}
  {% if "narrative perspective" in book %}Its point of view is: {{ book["narrative perspective"] }}.
  {% endif %}
  Write in the voice of the latest page, with about as many words as it has, which is {{ words }}.
  {# The studio's own tags are "said Bo", in any tense, and whatever the book calls him. #}
  Unlike the example, put any speech in "narration", with its quotation marks and a tag such as this book would use, and leave "says" empty.
# For a picture, when no writer has seen the book's own.
style: Children's picture-book illustration
