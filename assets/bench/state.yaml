# The words of `nextleaf bench state`. {who} and {other} are people, {his} is "his" or "her" for {who},
# {thing} is what is held, counted or coloured, {value} is a place, a number or a colour, and {some} is
# a number of things, like "three coins".
first:
  women: [Ada, Clara, Grace, Hannah, Ines, Lucy, Maya, Nora, Priya, Ruth]
  men: [Amir, Ben, Carl, David, Felix, Hugo, Jonas, Omar, Peter, Tom]
  rooms: [kitchen, cellar, attic, library, garden, barn, workshop]
  held: [key, lantern, map, book, drum, basket]
  counted: [coin, apple, marble, shell]
  coloured: [boat, door, bicycle, kite]
  colours: [red, blue, green, yellow, white, black, purple]
  says:
    room is:
      - "{who} was in the {value}."
      - "{who} stood in the {value}."
      - "{who} was waiting in the {value}."
      - "In the {value}, {who} sat quietly."
    room becomes:
      - "{who} went to the {value}."
      - "{who} walked into the {value}."
      - "After a while, {who} hurried off to the {value}."
      - "{who} entered the {value}."
      - "{who} made {his} way to the {value}."
      - "{who} sighed and wandered over to the {value}."
    room copy:
      - "{who} went to join {other}."
      - "{who} joined {other}."
      - "{who} walked over to where {other} was."
    room swap:
      - "{who} and {other} swapped places."
      - "{who} changed places with {other}."
    count is:
      - "{who} had {some}."
      - "{who} owned {some}."
      - "{who} had exactly {some}."
    count becomes:
      - "Now {who} had {some}."
      - "{who} now had {some}."
      - "{who} was left with {some}."
    count gains:
      - "{who} found {more}."
      - "{who} was given {some}."
      - "{who} won {some}."
      - "{who} bought {more}."
    count loses:
      - "{who} lost {some}."
      - "{who} gave away {some}."
      - "{who} sold {some}."
    count gives:
      - "{who} gave {other} {some}."
      - "{who} handed {some} to {other}."
    count copy:
      - "Now {who} had as many {thing}s as {other}."
      - "{who} now had the same number of {thing}s as {other}."
    count swap:
      - "{who} and {other} swapped their {thing}s."
      - "{who} swapped all {his} {thing}s with {other}."
    colour is:
      - "{who}'s {thing} was {value}."
      - "{who} had a {value} {thing}."
      - "{who} was proud of {his} {value} {thing}."
    colour becomes:
      - "{who} painted {his} {thing} {value}."
      - "{who}'s {thing} was now {value}."
      - "{who}'s {thing} turned {value}."
    colour copy:
      - "{who} painted {his} {thing} the same colour as {other}'s {thing}."
      - "{who} painted {his} {thing} to match {other}'s."
    colour swap:
      - "{who}'s {thing} and {other}'s {thing} swapped colours."
    thing is:
      - "{who} had the {thing}."
      - "{who} was holding the {thing}."
      - "{who} was carrying the {thing}."
    thing lies:
      - "The {thing} lay in the {value}."
      - "The {thing} was in the {value}."
    thing takes:
      - "{who} picked up the {thing}."
      - "{who} took the {thing}."
      - "{who} bent down and picked the {thing} up."
    thing gives:
      - "{who} gave the {thing} to {other}."
      - "{who} handed {other} the {thing}."
      - "{who} passed the {thing} to {other}."
    thing leaves:
      - "{who} left the {thing} in the {value}."
      - "{who} put the {thing} down in the {value}."
    thing drops:
      - "{who} dropped the {thing}."
      - "{who} put down the {thing}."
      - "{who} set the {thing} down."
    thing swap:
      - "{who} and {other} swapped what they were carrying."
    # Filler that names a value which no longer holds.
    room was:
      - "{who} remembered being in the {value}."
      - "{who} wished to be in the {value} again."
      - "“I was in the {value} once,” said {who}."
      - "Earlier, {who} had been in the {value}."
      - "{who} dreamed of going to the {value}."
      - "{who} did not go to the {value}."
    count was:
      - "{who} remembered having {some}."
      - "{who} wished for {some}."
      - "“I have {some},” {who} lied."
      - "Once {who} had owned {some}."
    colour was:
      - "{who} remembered when {his} {thing} was {value}."
      - "{who} wished that {his} {thing} were {value}."
      - "“My {thing} is {value},” {who} joked."
      - "{who}'s {thing} used to be {value}."
    thing was:
      - "{who} remembered holding the {thing}."
      - "{who} wanted to take the {thing}."
      - "“Give me the {thing},” said {who}."
      - "{who} had carried the {thing} long before."
    nothing:
      - "The wind rattled the shutters."
      - "Somewhere a clock was ticking."
      - "{who} hummed a little tune."
      - "{who} yawned."
      - "Rain began to fall, and then it stopped."
      - "Nobody said anything for a while."
      - "{who} scratched {his} head and frowned."
