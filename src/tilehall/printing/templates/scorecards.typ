#import "common.typ": *
#show: sheet

#let widths = (14mm, 1fr, 12mm, 16mm, 30mm)
#let sides = (right, left, left, right, right)
#let pitch = 16pt

// A table is laid out cell by cell, which takes many seconds for a thousand cards. Where no line
// needs to wrap, each column is therefore set as one text, over ruled lines.
#let ruled(count) = curve(
  stroke: hairline,
  ..range(1, count + 1)
    .map(row => (curve.move((0pt, row * pitch)), curve.line((100%, row * pitch))))
    .flatten(),
)
#let headings = listing(widths, data.headings, (), align: sides, size: 9pt)
#let in_columns(count, columns) = {
  set text(9pt, kerning: false, ligatures: false, top-edge: 11pt, bottom-edge: 11pt - pitch)
  set par(leading: 0pt, linebreaks: "simple")
  block(below: 0pt, headings)
  block(above: 0pt, width: 100%, height: count * pitch, {
    place(ruled(count))
    grid(columns: widths, align: sides, inset: (x: 2mm), ..columns)
  })
}

#banner[Scorecards]
#for (at, card) in data.cards.enumerate() {
  // Runs of pages are laid out side by side, on as many cores as there are.
  if at > 0 and calc.rem(at, 120) == 0 { pagebreak(weak: true) }
  block(breakable: card.length > 32, below: 9mm, {
    strong(name(card.player, size: 14pt)) + h(3mm) + text(faint, card.about)
    v(2mm, weak: true)
    if "columns" in card {
      in_columns(card.length, card.columns)
    } else {
      listing(widths, data.headings, card.lines, align: sides, size: 9pt)
    }
  })
}
