# A wrong death would flag every later page, so the writer is asked again, about that alone.
system: |
  Answer one question about a story, as a JSON object whose "dead" is "yes" or "no". Say "yes" only if the narrator states as a fact that this very person has died. Say "no" if they are only asleep, hurt, in danger or feared dead, if it is a dream or a figure of speech, or if it is someone else who died.
ask: |
  {% for sentence in sentences %}{{ sentence.shown }} {% endfor %}


  Is {{ who }} dead?
