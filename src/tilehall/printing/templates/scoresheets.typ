#import "common.typ": *
#show: sheet.with(numbered: false, margin: 13mm)

#let small(words) = text(8pt, faint, words)

// The same on every sheet with as many players, so that it is laid out once.
#let turns(sides) = table(
  columns: (7mm,) + (if sides > 2 { (1fr, 10mm, 10mm) } else { (1fr, 12mm, 14mm) }) * sides,
  rows: (auto,) + (1fr,) * 24,
  align: horizon,
  stroke: (x, _) => if calc.rem(x, 3) == 1 { (left: 1pt, rest: hairline) } else { hairline },
  ..(("",) + ("Word", "Score", "Total") * sides).map(small),
  ..range(1, 23).map(turn => (small(str(turn)),) + ([],) * 3 * sides).flatten(),
  ..("Tiles left", "Final score").map(label => ([],) + (small(label), [], []) * sides).flatten(),
)
// A frame shows that several letters are one tile.
#let face(letters) = if letters.clusters().len() == 1 { letters } else {
  box(stroke: hairline, radius: 1pt, inset: (x: 1.5pt), outset: (y: 2.5pt), text(tracking: 0pt, letters)) + h(1.5pt)
}
#let checklists = data.tile_sets.map(tiles => {
  small[Cross off each tile as it is played]
  v(2mm, weak: true)
  par(leading: 0.75em, text(11pt, tracking: 1.5pt, tiles.map(((tile, copies)) => box(face(tile) * copies)).join(h(3mm, weak: true))))
})

#for (round, number, (player, ..opponents), tile-set) in data.sheets {
  pagebreak(weak: true)
  grid(
    columns: 1fr,
    rows: (10mm, 12mm, 1fr, auto),
    row-gutter: 2mm,
    grid(
      columns: (1fr, 24mm, 24mm),
      column-gutter: 4mm,
      align: horizon,
      strong(name(data.event, size: 13pt)),
      blank(data.turn, filled: round),
      blank("Table", filled: number),
    ),
    grid(
      columns: (3mm, 1fr) + (1fr,) * opponents.len(),
      column-gutter: 4mm,
      align: bottom,
      [],
      blank("You", filled: name(player, size: 12pt)),
      ..opponents.map(each => blank(if opponents.len() > 1 { "" } else { "Opponent" }, filled: name(each, size: 12pt))),
    ),
    block(height: 100%, turns(opponents.len() + 1)),
    checklists.at(tile-set),
  )
}
