#import "common.typ": *
#show: sheet

#let (headings, ..rows) = data.table
#banner("Table: " + data.title)
#text(faint, data.summary)
#listing(
  (auto, 1fr) + (auto,) * (headings.len() - 2),
  headings,
  rows.map(((rank, player, ..cells)) => (strong(rank), name(player), ..cells)),
  align: (right, left) + (right,) * (headings.len() - 2),
  size: 11pt,
)
#text(9pt, faint, data.note)

#let record((title, holders)) = block(breakable: false, {
  strong(text(13pt, title))
  v(2.5mm, weak: true)
  table(
    columns: (12mm, 1fr),
    align: (right + horizon, left),
    inset: (x: 2mm, y: 1.7mm),
    stroke: (_, y) => (top: if y == 0 { 1pt } else { hairline }),
    ..holders
      .map(((figure, player, how, night)) => (
        strong(figure),
        stack(spacing: 1.6mm, name(player), text(faint, name(how, size: 8pt) + text(8pt, " · " + night))),
      ))
      .flatten(),
  )
})

#pagebreak()
#banner("Records: " + data.title)
#grid(columns: (1fr, 1fr), column-gutter: 8mm, row-gutter: 7mm, ..data.records.map(record))
