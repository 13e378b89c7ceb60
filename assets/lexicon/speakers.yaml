sure: 0.85
moves:
  open: [7.0, 0.0]
  within: [1.1, 0.7]
  next: [-1.8, 1.4]
  near: [-0.0, 1.4]
  aside: [1.2, 1.3]
  pause: [0.9, 1.0]
  break: [0.4, 0.5]
  chapter: [0.0, -0.3]
  bare: [-1.0, 0.8]
  untagged: [0.3, -0.3]
  unanswered: [2.0, 0.1]
  plain: [0.1, -0.5]
  goes_on: [1.8, -0.1]
  replies: [-1.4, -0.2]
  after a question: [-0.6, 0.4]
signs: {nobody: -2.1, seen: 1.4, acted: 0.7, spoke: 0.3, will speak: 0.4, will be seen: 0.7, talkative: 0.8, unnamed: -1.6, narrator: -1.1, spoken of: -2.7, spoken of before: -1.5, spoken of after: -1.1,
  sounds like: 0.8, faceless: -0.2, 'asked: is': 1.1, 'asked: is a': 1.0, 'asked: is kin': 1.0, 'asked: clashes': -1.0, 'silent: is': -1.3, 'silent: means': -1.0, 'taken up: is': 1.2, 'taken up: is the': 1.1,
  'taken up: means': 0.9, present: 0.2, only named: -0.5, 'tag: is': 7.0, 'tag: is the': 5.7, 'tag: is a': 6.4, 'tag: is kin': 5.0, 'tag: may be a': 3.3, 'tag: means': 1.4, 'tag: fits': 1.4, 'tag: vague': 2.1,
  'tag: is not a': -0.9, 'tag: clashes': -5.7, 'lead: is': 5.0, 'lead: is the': 5.0, 'lead: is a': 4.0, 'lead: is kin': 3.0, 'lead: may be a': 2.0, 'lead: means': 1.7, 'lead: fits': 1.1, 'lead: vague': 2.0,
  'lead: is not a': -1.0, 'lead: clashes': -4.0, 'beat: is': 3.4, 'beat: is the': 4.1, 'beat: is a': 3.1, 'beat: is kin': 2.0, 'beat: may be a': 1.0, 'beat: means': 1.3, 'beat: fits': 0.6, 'beat: vague': 1.5,
  'beat: is not a': -0.6, 'beat: clashes': -2.4, 'after: is': 0.8, 'after: is the': 2.0, 'after: is a': 1.5, 'after: is kin': 1.0, 'after: may be a': 0.5, 'after: means': 0.4, 'after: fits': 0.7, 'after: vague': 0.7,
  'after: is not a': 0.1, 'after: clashes': -1.4, 'earlier: is': 0.4, 'earlier: is the': 1.1, 'earlier: is a': 0.8, 'earlier: is kin': 0.5, 'earlier: may be a': -0.0, 'earlier: means': 0.3, 'earlier: fits': 0.3,
  'earlier: vague': 0.3, 'earlier: is not a': -0.1, 'earlier: clashes': -0.3, 'later: is': -1.4, 'later: is the': -0.4, 'later: is a': -0.3, 'later: is kin': -0.0, 'later: may be a': 0.0, 'later: means': -0.3,
  'later: fits': 0.2, 'later: vague': -0.0, 'later: is not a': -0.1, 'later: clashes': 0.2, 'to: is': -4.0, 'to: is the': -3.0, 'to: is a': -2.0, 'to: is kin': -1.0, 'to: may be a': 0.0, 'to: means': -0.5,
  'to: fits': -0.0, 'to: vague': -1.0, 'to: is not a': 0.0, 'to: clashes': 0.5, 'self: is': 3.2, 'called: is': -4.9, 'called: is the': -3.0, 'called: is a': -2.0, 'called: is kin': -1.4, 'called: may be a': -1.0,
  'called: means': 0.0, 'called: fits': 0.2, 'called: vague': -1.0, 'called: is not a': -0.2, 'called: clashes': -0.1, 'called before: is': 1.6, 'called before: is the': 2.4, 'called before: is a': 2.0,
  'called before: is kin': 2.0, 'called before: may be a': 1.0, 'called before: means': 0.0, 'called before: fits': 0.5, 'called before: vague': -0.0, 'called before: is not a': 0.1, 'called before: clashes': -1.4,
  'called after: is': 1.7, 'called after: is the': 2.0, 'called after: is a': 1.8, 'called after: is kin': 1.4, 'called after: may be a': 1.1, 'called after: means': 0.0, 'called after: fits': 1.1, 'called after: vague': -0.0,
  'called after: is not a': 0.1, 'called after: clashes': -2.1, 'called twice before: is': 0.0, 'called twice before: is the': -0.3, 'called twice after: is': -0.1, 'called twice after: is the': -0.4, 'to before: is': 2.0,
  'to before: is the': 2.0, 'to before: is a': 1.5, 'to before: is kin': 1.0, 'to before: may be a': 0.5, 'to before: means': 0.4, 'to before: fits': 0.0, 'to before: vague': -0.0, 'to before: is not a': 0.0,
  'to before: clashes': -0.9, 'to after: is': 1.1, 'to after: is the': 1.5, 'to after: is a': 1.0, 'to after: is kin': 0.5, 'to after: may be a': 0.5, 'to after: means': 0.6, 'to after: fits': -0.1, 'to after: vague': -0.0,
  'to after: is not a': 0.1, 'to after: clashes': -1.0}
