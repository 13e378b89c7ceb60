# What tells who speaks, as log odds. docs/speakers.md says how they were fitted.

# A guess with less chance than this is doubtful.
sure: 0.85

# For the last speaker going on, and for the one before them answering, against anyone else.
# One of the first eight applies, and is added to any of the rest.
moves:
  open: [7, 0]                   # The last quotation was left open.
  within: [1.1, 1]               # Same paragraph, with a sign of another speaker.
  next: [-1.5, 1.6]              # The next paragraph.
  near: [0, 1.4]                 # The same, with some narration.
  aside: [1.3, 1.1]              # A short paragraph of narration between.
  pause: [1, 1]                  # A longer one.
  break: [0.5, 0.6]              # A long stretch of it.
  chapter: [0, -0.3]
  bare: [-0.9, 0.8]              # No tag and no action, straight after a speech.
  untagged: [0.3, -0.2]          # Any other without a tag.
  plain: [0.3, -0.3]             # "said"
  goes_on: [1.9, -0.1]           # "added"
  replies: [-1.2, 0]             # "answered"
  after a question: [-0.7, 0.4]
  unanswered: [2, 0.1]           # "Bo said nothing."

# For one who might speak.
signs:
  nobody: -2.1            # None of the others.
  seen: 1.5               # How lately they were mentioned,
  acted: 0.7              # were a subject,
  spoke: 0.2              # and were tagged.
  will speak: 0.5         # How soon they are tagged,
  will be seen: 0         # and mentioned.
  present: 0.1            # How much they were mentioned lately.
  only named: -0.5        # The narration has not had them yet.
  talkative: 0.9          # How many tags name them.
  sounds like: 1.1        # The words are favourites of theirs.
  answers to: 0.9         # The turn beside this one calls someone what they are often called.
  faceless: -1.6          # They have no known sex, and no tag.
  unnamed: -1.2
  narrator: -1
  spoken of: -2.7         # In this speech,
  spoken of before: -1.4  # the last one,
  spoken of after: -0.9   # or the next.

# What a name, noun or pronoun can be to them.
relations:
  - is        # Their name.
  - is the    # "The waiter", who has no other name.
  - is a      # "The doctor", for Dr. Quill.
  - is kin    # "Her mother", for Mrs. Pell, when another Pell is about.
  - may be a  # The same, when none is.
  - means     # "She", for the latest woman.
  - fits      # "She", for any other.
  - vague     # "The girl", taken for someone new.
  - is not a
  - clashes   # The other sex.

# Where it stands, with a weight for each of those relations.
clues:
  tag: [7, 5.6, 6.4, 4.9, 3.3, 1.1, 0.9, 2.2, -0.7, -5.8]       # "she said"
  lead: [5.1, 5, 4, 3, 2, 1.8, 1.2, 2, -1, -4]                  # The subject of a long clause that leads in.
  beat: [3.3, 3.8, 3.1, 2, 1, 1.3, 0.6, 1.5, -0.4, -2.2]        # Who acts before it in its paragraph,
  gesture: [1.4, 1.5, 0, 0, 0, 0.2, 0, 0, 0, -1]                # in a short sentence that opens it,
  after: [1.1, 2, 1.5, 1, 0.5, 0.4, 0.5, 0.7, 0.1, -1.2]        # or after it.
  earlier: [0.6, 1.1, 0.8, 0.5, 0, 0.2, 0.1, 0.3, 0, -0.3]      # Who acts in the paragraph before,
  taken up: [1.2, 1.1, 0, 0, 0, 0.9, 0, 0, 0, 0]                # if the tag is a pronoun,
  later: [-1.5, -0.5, -0.3, 0, 0, -0.5, 0.3, 0, 0, 0.2]         # or in the one after.
  silent: [-1.3, 0, 0, 0, 0, -1, 0, 0, 0, 0]                    # Who has just not answered.
  self: [3.3, 0, 0, 0, 0, 0, 0, 0, 0, 0]                        # "I am Bo."
  to: [-4, -3, -2, -1, 0, -0.5, 0, -1, 0, 0.5]                  # "said to Bo",
  to before: [2, 2, 1.5, 1, 0.5, 0.4, 0.1, 0, 0, -1]            # in the last turn,
  to after: [1.4, 1.5, 1, 0.5, 0.5, 0.5, 0, 0, 0, -1]           # or the next.
  called: [-4.8, -3, -2, -1.5, -1, 0, 0, -1, 0.1, 0]            # "Come here, Bo",
  called before: [1.3, 2.4, 1.9, 2, 0.9, 0, 0.5, 0, 0.2, -1.4]  # in the last turn,
  asked: [1.1, 0, 1, 1, 0, 0, 0, 0, 0, -1]                      # which this one answers,
  called after: [1.9, 1.9, 1.7, 1.5, 1.1, 0, 1.2, 0, 0, -2.1]   # or in the next.
