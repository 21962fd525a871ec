#import "common.typ": *
#show: sheet.with(columns: 2)

#let section(title, lists, widths, headings) = {
  pagebreak(weak: true)
  place(top, scope: "parent", float: true, clearance: 5mm, {
    banner(title)
    text(9pt, faint)[Rounds to come may change if a player joins or leaves.]
  })
  for (heading, rows) in lists {
    block(breakable: rows.len() > 24, below: 7mm, {
      block(sticky: true, below: 2mm, strong(name(heading, size: 13pt)))
      listing(widths, headings, rows.map(row => row.map(name)), size: 9.5pt)
    })
  }
}

#for (title, rounds, players) in data.divisions {
  let whose = if title != "" [: #title]
  section([Schedule, by round#whose], rounds, (13mm, 1fr, 1fr), ("Table", "Player", "Opponent"))
  section(
    [Schedule, by player#whose],
    players,
    (14mm, 13mm, 1fr, 19mm),
    ("Round", "Table", "Opponent", ""),
  )
}
