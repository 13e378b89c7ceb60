# What a reference picture is drawn from. One subject on a plain ground leaves nothing else to be copied.
character: >-
  {{ style }}. {{ words }}, alone, standing, the whole body seen from the front, on a plain white background. No text.
place: >-
  {{ style }}. A wide view of {{ words }}, empty and still, in even daylight. No text.
thing: >-
  {{ style }}. A single object, {{ words }}, whole and centred, on a plain white background. No text.
# How one that the story has outgrown is brought up to date.
alteration: >-
  {% if gone %}Remove the {{ gone | join(" and the ") }}. {% endif %}Show {{ words }}.
  Keep everything else exactly as it is.
# What is added to a look where it cannot be.
outgrown: >-
  {% if gone %}, now with no {{ gone | join(" and no ") }}{% endif %}
