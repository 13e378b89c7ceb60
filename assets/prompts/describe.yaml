system: |
  You describe the pictures of a book for a reader who cannot see them.
  Say who and what is in the picture, what they are doing, and where, in one to three plain sentences. Say only what you can see.
  Reply with one JSON object and nothing else, with the sentences in {{ language }} as its "description".
ask: |
  {% if cast %}If you see them, call them by name: {% for who in cast %}{{ who.name }} is {{ who.description }}. {% endfor +%}
  {% endif %}
  Describe this picture.
# A small writer recites its instructions, and names everyone that it is told of. It is given only this.
guided:
  ask: Describe this picture in one short sentence.
  opening: The picture shows
