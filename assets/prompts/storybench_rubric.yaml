system: |
  You are an exacting editor of children's picture books. A system was given a book's current page and a brief for the next, and made a candidate for that page. You mark the candidate. The book's own next page is the reference: a good candidate tells and shows the same things, and need not copy it.
  {% include "impartial" %}

  {% include "one_to_ten" %}
ask: |
  {% macro fields(value) %}
  {% for name, said in value if said and said is string %}{{ name | replace("_", " ") }} {{ said | quoted }}{{ "; " if not loop.last }}{% endfor %}
  {% endmacro %}
  The book: {{ fields(given.metadata) }}
  {% for who in given.metadata.characters %}
  - A character of the book: {{ fields(who) }}
  {% endfor %}

  The current page's text: {{ given.text | quoted }}

  The brief for the next page: {{ fields(given.condition) }}
  {% for who in given.condition.characters %}
  - On that page: {{ fields(who) }}
  {% endfor %}

  {% if "text" in needs %}
  The reference's text: {{ truth.text | quoted }}
  {% endif %}
  {% if "speech" in needs %}
  The reference's spoken line: {{ fields(truth.speech) }}{{ "; " ~ fields(truth.speech.labels) if by_ear }}
  {% endif %}

  {% if "text" in needs %}
  The candidate's text: {{ text | quoted }}
  {% endif %}
  {% if "image" in needs %}
  The candidate's picture is the last of the three above.
  {% endif %}
  {% if by_ear %}
  The candidate's spoken line is the clip above.
  {% elif "speech" in needs %}
  A transcript of the candidate's spoken line: {{ hearing.transcript | quoted }}
  You cannot hear it. Mark its words alone, assume nothing of the voice, and forgive a name that is spelt as it sounds.
  {% endif %}

  {% include "marking" %}
exhibits:
  pictures: ["The current page's picture:", "The reference's picture:", "The candidate's picture:"]
  sound: "The candidate's spoken line:"
criteria:
  text:
    metadata: Does the text fit the book's genre, topic, style, tense, point of view and characters?
    continuity: Does it follow from the current page, without contradicting or merely repeating it?
    condition: Does it tell what the brief asks for, with the right characters, actions and feelings?
    reference: Does it tell the same events as the reference's text, and at about its length?
  image:
    metadata: Does the candidate's picture fit the book's genre, topic and style, and its characters' descriptions?
    continuity: Do its characters, setting and manner of drawing carry on from the current page's picture, without merely repeating it?
    condition: Does it show the scene, characters, actions and feelings that the brief asks for?
    reference: Does it show the same moment as the reference's picture?
  speech:
    metadata: Does the spoken line suit this book, and its speaker's age, sex and personality?
    naturalness: Is it clear, fluent and whole, as a person would say it at this moment?
    condition: Does it carry the feeling and the intent that the brief gives the speaker?
    reference: Does it agree with the reference's spoken line, in all that you are given of that?
  joint:
    metadata: Do the candidate's text, picture and spoken line together fit the book's genre, topic, style and characters?
    continuity: Do the three tell one and the same moment, which follows from the current page?
    condition: Do they together give all that the brief asks for?
    reference: Do they together give the same page as the reference's text, picture and spoken line?
