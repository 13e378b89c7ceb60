// A cover of any shape. It is also the first page of the PDF.
#let paper = rgb("#fffaf0")
#let gilt = rgb("#ecd29a")

// The largest size, up to `size`, at which the words fit and none is broken.
#let fitted(words, size, width, height, ..style) = context {
  let at(size, words) = text(size: size, hyphenate: false, ..style, words)
  let whole = words.matches(regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]+"))
  let widest = calc.max(1pt, ..whole.map(word => measure(at(size, word.text)).width))
  let share = calc.clamp(0.98 * width / widest, 0.3, 1)
  let tall(column, share) = measure(at(share * size, words), width: column).height
  while tall(width, share) > height { share *= 0.93 }
  // The narrowest column that takes no more lines, so that the lines are of a length.
  let column = width
  while 0.95 * column > calc.max(width / 2, share * widest) and tall(0.95 * column, share) <= tall(width, share) {
    column *= 0.95
  }
  block(width: column, at(share * size, words))
}

#let lettering(design, width, height, size) = {
  set align(center + horizon)
  set par(leading: 0.25em, justify: false, first-line-indent: 0pt)
  let gap = calc.min(0.05 * height, 0.45 * size)
  let ornament = stack(
    dir: ltr, spacing: 0.2 * size,
    line(length: size, stroke: 0.015 * size + gilt),
    rotate(45deg, square(size: 0.11 * size, fill: gilt)),
    line(length: size, stroke: 0.015 * size + gilt),
  )
  let parts = (
    fitted(design.title, size, width, (if design.episode == "" { 0.58 } else { 0.42 }) * height, fill: paper, weight: "bold"),
    if design.episode != "" { fitted(design.episode, 0.5 * size, width, 0.18 * height, fill: paper) },
    ornament,
    if design.byline != "" { fitted(design.byline, 0.42 * size, width, 0.17 * height, fill: gilt) },
  )
  if design.title != "" { stack(spacing: gap, ..parts.filter(part => part != none)) }
}

#let cover(design, width, height) = block(width: width, height: height, fill: rgb(design.colour), {
  let short = calc.min(width, height)
  let put(x, y, w, h, body) = place(top + left, dx: x, dy: y, block(width: w, height: h, align(center + horizon, body)))
  let letter(x, y, w, h, size) = put(x, y, w, h, lettering(design, 0.84 * w, 0.9 * h, size))
  let art = design.picture
  if art == none {
    for (inset, weight) in ((0.05, 0.005), (0.064, 0.0015)) {
      put(0pt, 0pt, width, height, rect(width: width - 2 * inset * short, height: height - 2 * inset * short, stroke: weight * short + gilt))
    }
    letter(0.06 * short, 0.06 * short, width - 0.12 * short, 0.94 * height - 0.12 * short, 0.125 * short)
  } else if design.own {
    put(0pt, 0pt, width, height, image(art.file, width: width, height: height, fit: "contain", alt: art.description))
  } else {
    // The picture goes wherever it can be larger: beside the lettering, or above it.
    let across = width * calc.clamp(height * art.shape / width, 0.42, 0.64)
    let down = height * calc.clamp(width / art.shape / height, 0.45, 0.7)
    let beside = width > 1.15 * height and calc.min(across, height * art.shape) > 0.85 * calc.min(width, down * art.shape)
    let (w, h) = if beside { (across, height) } else { (width, down) }
    // A little may be cropped to fill the space. A picture of quite another shape is shown whole, on a mount.
    let fills = calc.max(w / h / art.shape, art.shape * h / w) < 1.2
    let edge = if fills { 0pt } else { 0.06 * short }
    let (inner-w, inner-h) = if beside { (w - edge, h - 2 * edge) } else { (w - 2 * edge, h - edge) }
    put(edge, edge, inner-w, inner-h, image(art.file, width: inner-w, height: inner-h, fit: if fills { "cover" } else { "contain" }, alt: art.description))
    if beside { letter(w, 0pt, width - w, height, 0.11 * short) } else { letter(0pt, h, width, height - h, 0.105 * short) }
  }
})

#let data = json("data.json")
#let (width, height) = (data.design.width * 1pt, data.design.height * 1pt)
#page(width: width, height: height, margin: 0pt, cover(data.cover, width, height))
