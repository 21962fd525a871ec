#import "common.typ": *
#show: sheet

#for (title, (headings, ..rows), note) in data.lists {
  let wordy(at) = headings.at(at) in ("Name", "School")
  let places = range(headings.len())
  pagebreak(weak: true)
  banner(title)
  listing(
    places.map(at => if wordy(at) { 1fr } else { auto }),
    headings,
    rows.map(row => places.map(at => if wordy(at) { name(row.at(at)) } else { row.at(at) })),
    align: places.map(at => if wordy(at) { left } else { right }),
    size: if headings.len() > 7 { 9pt } else { 12pt },
  )
  text(9pt, faint, note)
}
