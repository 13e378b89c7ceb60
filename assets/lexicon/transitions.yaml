# What the free text in a transition's metadata and condition comes to. Each pattern is searched for, in any case.
blank: '^\W*(none|n/?a|null|unknown|unspecified|not (specified|stated|known|applicable))?\W*$'
unseen: '\b(not|in|non)[- ]?(visible|shown|seen|present|pictured)|\boff[- ]?(screen|page|stage|scene|frame|panel)|\bout of (sight|view|frame)|\b(unseen|absent|false)\b|^\W*(no|none|hidden)\W*$'
silent: '^\W*(no(ne)?|n/?a|silent|silence|no (speech|dialogue|words|line)\b.*|(does not|doesn.t|not) speak.*)?\W*$'
human: '^\W*(human|person|people)( being)?\W*$'
young: '\b(child|kid|baby|infant|toddler|young(?! adult)|teen)|^\D*(1[0-7]|\d)\b'
female: '^\W*(f|female|woman|girl)\b'
male: '^\W*(m|male|man|boy)\b'
# A person's kind, when young and when grown.
people: {female: [girl, woman], male: [boy, man], unknown: [child, person]}
# The protocol has four emotions, and a plan has six.
emotions: {afraid: sad, surprised: neutral}
