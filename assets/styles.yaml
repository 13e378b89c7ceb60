# A book's styles. The words open every prompt, so they are few, and name a medium and never a living artist.
gouache:
  title: Gouache
  words: Children's picture-book illustration in soft gouache, with clear shapes and warm colours
watercolour:
  title: Watercolour and ink
  words: Picture-book illustration in loose watercolour washes and fine ink lines, on white paper
pencil:
  title: Coloured pencil
  words: Gentle coloured-pencil illustration, with visible hatching and muted colours on grainy paper
crayon:
  title: Wax crayon
  words: Naive wax-crayon drawing, with thick wobbly outlines and bright scribbled colour
collage:
  title: Cut paper
  words: Cut-paper collage illustration, with layers of painted paper, bold shapes and soft shadows
cartoon:
  title: Flat cartoon
  words: Flat cartoon illustration, with clean even outlines, rounded shapes and bright solid colours
linocut:
  title: Linocut
  words: Linocut print in three inks, with bold carved lines and strong contrast on cream paper
clay:
  title: Modelling clay
  words: Handmade modelling-clay miniature scene, with rounded figures and soft studio light
painted:
  title: Cinematic painting
  words: Atmospheric painted illustration with cinematic light
