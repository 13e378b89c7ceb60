# What goes round each question to a small judge, and the mark for each answer.
system: You are a careful reader.
ask: Answer Yes or No.
marks: {"Yes": 10, "No": 1}
