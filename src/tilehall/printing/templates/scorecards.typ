#import "common.typ": *
#show: sheet

#banner[Scorecards]
#for (player, team, lines) in data.cards {
  block(breakable: lines.len() > 32, below: 9mm, {
    strong(name(player, size: 14pt)) + h(3mm) + text(faint, team)
    v(2mm, weak: true)
    listing(
      (14mm, 1fr, 12mm, 16mm, 30mm),
      data.headings,
      lines,
      align: (right, left, left, right, right),
      size: 9pt,
    )
  })
}
