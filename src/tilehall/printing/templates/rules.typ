#import "common.typ": *
#show: sheet.with(columns: 2)

#place(top, float: true, scope: "parent", clearance: 2mm, banner[The rules])
#set text(10pt)
#set list(spacing: 0.85em)
#for (title, lines) in data.sections {
  block(sticky: true, above: 1.4em, text(12pt, weight: "bold", title))
  list(..lines)
}
