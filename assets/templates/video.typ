// The words of one page of the video, on as many frames as they need. A point is a pixel.
// The frames are followed by as many masks, where each timed word is a patch whose colour is its number.
#let data = json("data.json")
#let (left, top, right, bottom) = data.margins.map(n => n * 1pt)
#let (width, height, size) = (data.width * 1pt, data.height * 1pt, data.size * 1pt)
#let (column, depth) = (width - left - right, height - top - bottom)
#let gap = (data.leading - 1) * 1em
#let (ink, grey, red) = (rgb("#1f1a16"), rgb("#6b6157"), rgb("#7a2e22"))
#let rule = line(length: 56pt, stroke: 1pt + grey)

#set page(width: width, height: height, margin: (left: left, top: top, right: right, bottom: bottom))
#set text(size: size, hyphenate: false, overhang: false)
#set par(leading: gap, spacing: gap)

#let set-out(masked) = {
  let inked(colour, ..style) = text.with(fill: if masked { rgb(0, 0, 0, 0) } else { colour }, ..style)
  let words(pieces) = for (words, role, patch) in pieces {
    if role == "name" {
      inked(red, size: 0.8em, weight: "bold", style: "normal")(words)
    } else if role == "aside" {
      inked(grey, style: "italic")(words)
    } else if patch == none {
      words
    } else {
      let fill = if masked { rgb(..patch) }
      highlight(fill: fill, top-edge: 0.7em + gap / 2, bottom-edge: -0.14em - gap / 2, extent: 0.1em, radius: 0.2em, words)
    }
  }
  // In a wide script the names have a column of their own.
  let names = data.paragraphs.map(it => it.pieces.first()).filter(piece => piece.at(1) == "name").dedup()
  let speech(pieces) = context {
    let widest = calc.max(0pt, ..names.map(name => measure(words((name,))).width))
    let hang = if column > 24 * size { calc.min(widest + 0.7 * size, column / 3) } else { size }
    let named = int(pieces.first().at(1) == "name")
    let name = words(pieces.slice(0, named))
    let room = calc.max(0.15 * size, hang - measure(name + box()).width)
    par(hanging-indent: hang, name + h(room) + words(pieces.slice(named)))
  }
  show: inked(ink)
  if data.heading != none {
    block(width: 100%, below: 1em, sticky: true, align(center, {
      inked(red, size: 1.15em)(data.heading)
      block(above: 0.6em, if masked { hide(rule) } else { rule })
    }))
  }
  for it in data.paragraphs {
    if it.apart or it.kind == "scene" { v(gap + 0.4em, weak: true) }
    if it.kind == "scene" {
      block(sticky: true, inked(grey, size: 0.85em, weight: "bold")(words(it.pieces)))
    } else if it.kind == "break" {
      align(center, par(words(it.pieces)))
    } else if it.kind == "credit" {
      align(center, text(lang: "en", dir: ltr, par(words(it.pieces))))
    } else if it.kind == "speech" {
      speech(it.pieces)
    } else if it.kind == "cue" {
      inked(grey, style: "italic")(speech(it.pieces))
    } else {
      par(words(it.pieces))
    }
  }
}

// The type gives a little to keep a page on one frame, where it then stands in the middle.
#let frames(masked) = context {
  let at(share) = text(size: share * size, set-out(masked))
  let share = (1, 0.92, 0.85).find(share => measure(at(share), width: column).height <= depth)
  if share == none {
    at(1)
  } else {
    let whole = data.heading != none or data.paragraphs.any(it => it.kind != "prose")
    let wide = if whole { column } else { calc.min(column, measure(at(share)).width + 1pt) }
    block(width: 100%, height: 100%, breakable: false, align(center + horizon, block(width: wide, align(start + std.top, at(share)))))
  }
}

#page(fill: rgb(data.paper), footer: align(center, text(size: 19pt, fill: grey, data.folio)), frames(false))
#if data.timed { page(fill: black, frames(true)) }
