# What a reference picture shows. One subject on a plain ground leaves nothing else to be copied.
ground: a plain white background
character: One character alone, standing, the whole body seen from the front
place: A wide view of the place, empty and still, in even light
thing: One object alone, whole and centred
# How one that the story has outgrown is brought up to date.
alteration: >-
  {% if gone %}Remove the {{ gone | join(" and the ") }}. {% endif %}Show {{ words }}
# What is added to a look where it cannot be.
outgrown: >-
  {% if gone %}, now with no {{ gone | join(" and no ") }}{% endif %}
