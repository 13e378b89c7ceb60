# What a model is given when the author tests it.
system: You write picture books for children. You answer in JSON.
ask: >-
  Write the first sentence of a story about a goat who finds a kite on the beach. Give it as "sentence".
  {% if sees %}Then give the colour of the picture as "colour".{% endif %}
subject: The first sentence of a story about a goat who finds a kite on the beach.
colours: [blue, green, red, yellow]
plan: {place: beach, scene: A sunny beach with a sandcastle and a red kite, things: [sandcastle, kite]}
line: Early one morning, a little goat found a red kite on the beach.
