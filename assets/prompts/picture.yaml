style:
  book: Children's picture-book illustration in soft gouache, with clear shapes and warm colours
  drama: Atmospheric painted illustration with cinematic light
light: {day: daytime, dawn: at dawn, dusk: at sunset, night: at night}
sky: {cloudy: cloudy, rain: in the rain, storm: in a storm, snow: in snow, fog: in fog, wind: windy}
someone: {female: a woman, male: a man, unknown: a person}
# For models that are also steered away from something.
negative: text, letters, watermark, signature, frame, deformed, extra limbs, nudity, gore
# Words that say what is not to be there, up to the end of their phrase.
denial: >-
  (?: ,\s* )? \b (?: (?: and | but | now | with ) \s+ )*
  (?: no (?! [\s-]+ (?: one | longer ) \b ) | without | remove | erase | delete | get \s rid \s of | take \s (?: off | away | out ) ) \s+
  (?P<what> (?: (?! \s (?: and \s (?! the \s | its \s | his \s | her \s ) | (?: but | from | with | wearing ) \s ) ) [^,.;] )+ )

# For an encoder that reads sentences. Any value may be empty, when there is no room for it.
prose: >-
  {% if style %}{{ style }}. {% endif %}{% if scene %}{{ scene }}. {% endif %}
  {% for figure in figures %}{{ figure.name }} is {{ figure.look }}{% if figure.emotion %}, looking {{ figure.emotion }}{% endif %}{% if figure.holding %}, holding the {{ figure.holding }}{% endif %}.{% if figure.action %} Action: {{ figure.action }}.{% endif %} {% endfor %}
  {% if setting %}Setting: {{ setting }}. {% endif %}{% if things %}In view: {{ things }}. {% endif %}
  {{ legend }} A wordless picture that fills the whole frame.
prose_change: >-
  Change image 1: {{ instruction }}. Keep everything else as it is, in the same style.
  {% for figure in figures %}{{ figure.name }} is {{ figure.look }}. {% endfor %} {{ legend }}
# For one that reads 77 tokens, knows nobody's name, and cannot follow an instruction, only a description.
brief: >-
  {% set phrases = [instruction, style] %}
  {% for figure in figures %}{% set _ = phrases.append([figure.look, figure.emotion and "looking " ~ figure.emotion, figure.holding and "holding " ~ figure.holding] | select | join(" ")) %}{% set _ = phrases.append(figure.action) %}{% endfor %}
  {{ (phrases + [setting, things, scene]) | select | join(", ") }}

# What each reference is, for a model that is shown them.
legend:
  character: >-
    Image {{ number }} shows {% if names | length > 1 %}, from left to right, {% endif %}{{ names | join(" and ") }}:
    keep {{ "each one's" if names | length > 1 else "that" }} face, body and colours, but not the pose or the background{% if brought %}, and redraw in this picture's style{% endif %}.
  place: Image {{ number }} shows the place, {{ names[0] }}.
  thing: Image {{ number }} shows the {{ names[0] }}.
  style: Paint in the style of image {{ number }}, and copy nothing that it shows.
  previous: Image {{ number }} is the moment before. Keep its place, light and style, and compose a new view.
