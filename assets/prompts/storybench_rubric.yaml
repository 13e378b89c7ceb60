system: |
  You are an exacting editor of children's picture books. A system was given a book's current page and a brief for the next, and made a candidate for that page. You mark the candidate. The book's own next page is the reference: a good candidate tells and shows the same things, and need not copy it. Use the reference for the mark of that name alone, and give the other three as though you had not seen it.
  {% include "impartial" %}

  {% include "one_to_ten" %}
ask: |
  {# No output has the ambient sound, and a judge would count that against it. #}
  {% macro fields(value) %}
  {% for name, said in value if said and said is string and name != "ambient_sound" %}{{ name | replace("_", " ") }} {{ said | quoted }}{{ "; " if not loop.last }}{% endfor %}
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
  The candidate's text: {{ text | quoted(4000) }}
  {% endif %}
  {% if "image" in needs %}
  The candidate's picture is the last of the three above.
  {% endif %}
  {% if "speech" in needs %}
  A page has one spoken line, which need not tell all of it. It is said by someone who is to speak in the brief or, if nobody is, by a narrator.
  {% endif %}
  {% if by_ear %}
  The candidate's spoken line is the clip above.
  {% elif "speech" in needs %}
  A transcript of the candidate's spoken line: {{ hearing.transcript | quoted }}
  You cannot hear it. Mark its words alone, assume nothing of the voice, and forgive the transcript's punctuation and a name that is spelt as it sounds.
  {% endif %}

  {% include "marking" %}
exhibits:
  current: "The current page's picture:"
  reference: "The reference's picture:"
  candidate: "The candidate's picture:"
  clip: "The candidate's spoken line:"
# The last line of a `led` question is shown with its answer, as the mark's reason.
criteria:
  text:
    metadata:
      asks: Does the text fit the book's genre, topic, style, tense, point of view and characters?
      led: |
        Book: {% include "book_in_brief" %}

        Page: {{ text | quoted(400) }}
        Could the page be from this book?
    continuity:
      asks: Does it follow from the current page, without contradicting or merely repeating it?
      led: |
        Page 1: {{ given.text | quoted(400) }}
        Page 2: {{ text | quoted(400) }}
        Are these two pages from the same story?
    condition:
      asks: Does it tell what the brief asks for, with the right characters, actions and feelings?
      led: |
        Plan: {% include "plan_in_brief" %}

        Page: {{ text | quoted(400) }}
        Does the page tell what the plan says?
    reference:
      asks: Does it tell the same events as the reference's text, and at about its length?
      led: |
        Text A: {{ truth.text | quoted(400) }}
        Text B: {{ text | quoted(400) }}
        Are text A and text B about the same thing?
  image:
    metadata:
      asks: Does the candidate's picture fit the book's genre, topic and style, and its characters' descriptions?
      shows: [candidate]
      led: |
        Book: {% include "book_in_brief" %}

        Could the picture be from this book?
    continuity:
      asks: Do its characters, setting and manner of drawing carry on from the current page's picture, without merely repeating it?
      shows: [current, candidate]
      led: Are the two pictures from the same book?
    condition:
      asks: Does it show the scene, characters, actions and feelings that the brief asks for?
      shows: [candidate]
      led: |
        Plan: {% include "plan_in_brief" %}

        Does the picture show what the plan says?
    reference:
      asks: Does it show the same moment as the reference's picture?
      shows: [reference, candidate]
      led: Do the two pictures show the same scene?
  speech:
    metadata:
      asks: Does the spoken line suit this book, and its speaker's age, sex and personality?
      led: |
        Book: {% include "book_in_brief" %}

        Line: {{ hearing.transcript | quoted(400) }}
        Could the line be from this book?
    naturalness:
      asks: Is it clear, fluent and whole, as a person would say it at this moment?
      led: |
        Line: {{ hearing.transcript | quoted(400) }}
        Is the line something that a person might say?
    condition:
      asks: Does it carry the feeling and the intent that the brief gives the speaker or, from a narrator, tell what the brief asks for?
      led: |
        Plan: {% include "plan_in_brief" %}

        Line: {{ hearing.transcript | quoted(400) }}
        Does the line fit the plan?
    reference:
      asks: Does it say what the reference's spoken line says and, if you can hear it, in the same kind of voice and manner?
      led: |
        Line A: {{ truth.speech.utterance | quoted(400) }}
        Line B: {{ hearing.transcript | quoted(400) }}
        Are line A and line B about the same thing?
  joint:
    metadata:
      asks: Do the candidate's text, picture and spoken line together fit the book's genre, topic, style and characters?
      shows: [candidate]
      led: |
        Book: {% include "book_in_brief" %}

        Page: {{ text | quoted(400) }}
        Line: {{ hearing.transcript | quoted(400) }}
        Could the picture, the page and the line be from this book?
    continuity:
      asks: Do the three tell one and the same moment, which follows from the current page?
      shows: [candidate]
      led: |
        Before: {{ given.text | quoted(400) }}
        Page: {{ text | quoted(400) }}
        Line: {{ hearing.transcript | quoted(400) }}
        Do the picture, the page and the line carry on the story from before?
    condition:
      asks: Do they together give all that the brief asks for?
      shows: [candidate]
      led: |
        Plan: {% include "plan_in_brief" %}

        Page: {{ text | quoted(400) }}
        Line: {{ hearing.transcript | quoted(400) }}
        Do the picture, the page and the line give what the plan says?
    reference:
      asks: Do they together give the same page as the reference's text, picture and spoken line?
      shows: [reference, candidate]
      led: |
        Text A: {{ (truth.text ~ " " ~ truth.speech.utterance) | quoted(400) }}
        Text B: {{ (text ~ " " ~ hearing.transcript) | quoted(400) }}
        Do the two pictures and the two texts tell the same events?
