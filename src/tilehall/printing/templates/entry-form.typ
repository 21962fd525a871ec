#import "common.typ": *
#show: sheet

#banner[Sign up to play]
#data.about
#v(3mm)
#block(height: 1fr, table(
  columns: (10mm, ..data.columns.map(each => if each == "Rating" { 22mm } else { 1fr }), 16mm),
  rows: (auto,) + (1fr,) * 22,
  align: horizon,
  stroke: hairline,
  ..("", ..data.columns, "Here").map(heading => text(9pt, faint, heading)),
  ..range(1, 23).map(number => (text(faint, str(number)),) + ([],) * (data.columns.len() + 1)).flatten(),
))
