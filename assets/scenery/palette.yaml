# The papers that every backdrop is cut from.
papers: {
  white: "#fffdf6", cream: "#f9efd7", sand: "#f0d7a1", straw: "#e0b761", gold: "#f6bd41", orange: "#ec8d42",
  red: "#d6563f", rose: "#f0a39a", plum: "#8c5a84", lilac: "#b8a9d4", navy: "#36486f", blue: "#548dc0",
  water: "#6dbdd0", ice: "#d0e7ee", teal: "#31928e", mint: "#b9ddc3", lime: "#bdd06a", grass: "#a5c66e",
  leaf: "#62a35c", pine: "#32735a", earth: "#d9a46e", clay: "#c7714a", wood: "#bb8250", bark: "#79533d",
  stone: "#b1aaab", slate: "#6a748b", ink: "#38323f", shade: "#33284f"
  }

# Colours that the hour gives: the sky high and low, the haze of distance, clouds, and a window seen from outside.
skies:
  day: {sky: "#9fd3e2", low: "#f3f5dc", air: "#d3eae6", cloud: "#fffdf6", pane: "#cfe9f0"}
  dawn: {sky: "#b4bfe0", low: "#ffe2a6", air: "#f1d3c4", cloud: "#ffe6dc", pane: "#fbe3bd"}
  dusk: {sky: "#96709f", low: "#ffb65e", air: "#d9918a", cloud: "#f7ad9a", pane: "#ffd873"}
  night: {sky: "#26346a", low: "#566aa8", air: "#475b9b", cloud: "#5a69a3", pane: "#ffd873"}

# What the papers are multiplied by: in the open, in a room, and deep under water or ground.
# The glow is added, so that shadows are coloured and not muddy.
lights:
  day: {open: "#ffffff", room: "#ffffff", deep: "#ffffff", glow: "#000000"}
  dawn: {open: "#fdeae0", room: "#fff1e4", deep: "#fff6ee", glow: "#140810"}
  dusk: {open: "#f4d2c0", room: "#fbdfc8", deep: "#ecd8d8", glow: "#18061c"}
  night: {open: "#8c9bcb", room: "#d6c4cc", deep: "#a9b0d4", glow: "#081232"}

weathers:
  cloudy: {light: "#f0f1f6", sky: {sky: "#aebfce", low: "#e6eae4", air: "#ccd6d8", cloud: "#eef0f0"}}
  rain: {light: "#d9e2ee", sky: {sky: "#8a9fb6", low: "#ccd8dc", air: "#afc1ca", cloud: "#6f819e"}}
  storm: {light: "#bcc3dd", sky: {sky: "#585f84", low: "#a4abb8", air: "#838da6", cloud: "#43486a"}}
  fog: {light: "#f1f3f6", haze: 2.2, sky: {sky: "#ccd5da", low: "#eef0ea", air: "#e3e8e6", cloud: "#e8ecec"}}
  snow:
    sky: {sky: "#a3b9d3", low: "#dfe6ee", air: "#cddbe8", cloud: "#eef2f7"}
    papers: {grass: "#f4f7fb", lime: "#dfe9f4", earth: "#e4e6ee", leaf: "#b3cdcc", water: "#b4d9e8"}

# The paper for each colour that the words may give a building or a room.
nearest: {
  red: red+, orange: orange+, yellow: gold, green: leaf+, blue: blue+, purple: lilac, pink: rose, brown: wood+,
  black: slate, white: white, grey: stone+, golden: gold, silver: stone+
  }
