#import "common.typ": *
#show: sheet.with(numbered: false, margin: 10mm)

#let card((at, (player, number, code))) = grid(
  columns: (1fr, 29mm),
  column-gutter: 4mm,
  align: horizon,
  stack(
    spacing: 3.2mm,
    text(faint, name(data.event + " · " + number, size: 9pt)),
    strong(name(player, size: 14pt)),
    text(8pt, faint)[Scan this, or go to #data.origin and type],
    text(15pt, weight: "bold", tracking: 1pt, code),
    text(8pt, faint)[Keep it to yourself: it signs your slips.],
  ),
  qr(at, 29mm),
)

#for cards in data.cards.enumerate().chunks(10) {
  pagebreak(weak: true)
  grid(
    columns: (1fr, 1fr),
    rows: (20%,) * 5,
    inset: (x: 5mm),
    align: horizon,
    stroke: (dash: "dashed", paint: faint, thickness: 0.5pt),
    ..cards.map(card),
  )
}
