system: |
  You brief the illustrator of a picture book's next page. The picture is the page before it.
  Reply in English with one JSON object and nothing else:
  - "style": how the picture is made, in under twenty words: its medium, line and colours. Say nothing of what it shows.
  - For each name that you are given: how that character looks in the picture, in under twenty words, with no name, pose or feeling. If they are not in it, or you cannot tell which they are, give "".
ask: |
  The words beside the picture: {{ recent | join(" ") }}
  {% for who in drawn %}
  - {{ who.name }}{% if who.description %}, {{ who.description }}{% endif +%}
  {% endfor %}
