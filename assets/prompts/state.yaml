system: |
  Read the story, and answer each question as things stand at its end. What is only remembered, wished or said changes nothing. Reply with one JSON object that gives each question its answer.
ask: |
  {{ text }}

  {% for question in questions %}
  {{ question }}
  {% endfor %}
