#import "common.typ": *
#show: sheet

#let part(title) = block(above: 8mm, below: 2mm, sticky: true, text(13pt, weight: "bold", title))

#banner[The night's report]
#for (_, (headings, ..rows), note) in data.lists {
  let places = range(headings.len())
  listing(
    places.map(at => if at == 1 { 1fr } else { auto }),
    headings,
    rows.map(row => places.map(at => if at == 1 { name(row.at(at)) } else { row.at(at) })),
    align: places.map(at => if at == 1 { left } else { right }),
  )
  text(9pt, faint, note)
}
#for (title, best) in data.highs {
  part(title)
  listing(
    (1fr, 1fr, 45mm),
    ("Player", "Against", "Score"),
    best.map(((player, merit, against)) => (name(player), name(against), strong(merit))),
    align: (left, left, right),
  )
}
#if data.games.len() > 0 {
  part[Results]
  listing(
    (1fr, auto, 1fr, auto),
    ("Player", "Score", "Opponent", "Score"),
    data.games.map(((player, score, opponent, against)) => (name(player), score, name(opponent), against)),
    align: (left, right, left, right),
  )
}
