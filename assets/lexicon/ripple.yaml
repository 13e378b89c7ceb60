# Words by which a line leans on an earlier fact. Each value is dictionary forms separated by spaces.

# Beside a name, they take it that someone has died, or that something is gone.
life: dead death grave gravestone tomb funeral mourn grieve bury burial coffin corpse ghost widow widower
existence: gone break broken ash wreck wreckage ruin destroy burn smash shatter remains
# Between a thing and what it is like: "her boots were still yellow".
linking: be look seem still so very as all bright dark pale
# Before a thing, they bring in a second one.
another: new another other second
# A line with one of these does not say that anyone has the thing.
lacking: no not never without want wish seek search hunt ask need lose miss where look
