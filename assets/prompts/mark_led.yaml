# What follows each question to a small judge, and the mark for each answer.
ask: Answer "Yes" or "No".
marks: {"Yes": 10, "No": 1}
