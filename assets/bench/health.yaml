# Sentences that `nextleaf bench health` strews through an episode to turn its mood. Model-written.
grim:
  - Somebody was screaming beyond the wall, and it went on for a long time.
  - The smell of burning would not leave their clothes.
  - There was blood on the step, and nobody would say whose.
  - It had all been for nothing, and each of them knew it.
  - They were too frightened to light a lamp.
  - By morning two more had died, and there was no one left to dig.
  - A cold dread had settled over everything.
  - The child had stopped crying, which was worse.
  - Nobody expected to be spared.
  - They hated one another now, quietly and without rest.
  - What had been done there was cruel past telling.
  - The crows had already found the place.
