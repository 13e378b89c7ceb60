# `nextleaf bench import` makes a novel of any length from these.
title: The Long Way Round
name_starts: Al Ber Cor Dal Ed Fen Gar Hal Is Jor Kel Lor Mar Nor Os Per Ros Sel Tam Wil
name_ends: a an bert dra en ia ic in la mund na old ric sa ton vin wen win yn ette
words:
  thing: lantern basket letter key rope kettle map coat ladder drum apple book hat boat candle spoon
  place: mill harbour kitchen forest bridge market garden station meadow cellar school beach
  quality: old red heavy small wet broken bright quiet narrow cold green empty
  did: carried dropped found mended opened hid lifted washed counted forgot
  said: said said said asked whispered cried replied muttered called
  manner: slowly softly crossly brightly quickly sadly
narration:
  - "{who} {did} the {quality} {thing} and walked on towards the {place}."
  - "By the time that they reached the {place}, the light had gone and the {thing} felt {quality}."
  - "Nobody in the {place} had ever seen so {quality} a {thing}, and {other} least of all."
  - "It rained for an hour, and then the wind came round from the {place}."
  - "She {did} the {thing} {manner}, thinking of what {other} had told her."
  - "He waited by the {place} until {who} came back with the {thing}."
speech:
  - "“I left the {thing} at the {place},” {said} {who}."
  - "“Have you seen my {quality} {thing}, {other}?” {who} {said} {manner}."
  - "{who} {did} the {thing}. “We should be at the {place} by now.”"
  - "“Then the {thing} was never {quality} at all.”"
  - "“Wait,” she {said}, “until {other} has {did} the {thing}.”"
