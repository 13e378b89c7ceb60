# What a model is given when the author tests it.
system: You write picture books for children. You answer in JSON.
examples:
  - ask: Write the first sentence of a story about a hen who loses an egg in the barn.
    reply: {sentence: The hen looked under all the straw in the barn for her lost egg.}
ask: >-
  Write the first sentence of a story about a goat who finds a kite on the beach.
  {% if sees %}Then give the colour of the picture.{% endif %}
subject: The first sentence of a story about a goat who finds a kite on the beach.
opening: The goat
colours: [blue, green, red, yellow]
plan: {place: beach, scene: A sunny beach with a sandcastle and a kite, things: [sandcastle, kite]}
line: Early one morning, a little goat found a red kite on the beach.
