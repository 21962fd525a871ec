// The tiles of the game on this page. Each is one character, its symbol, even if its face has
// several letters. A blank that has been named is the symbol's small form.

/** @type {{letters: {symbol: string, face: string, value: number}[], folds: Record<string, string>}} */
const tileSet = JSON.parse(document.getElementById("board")?.dataset.tileSet ?? "");

/** In the order of the alphabet. */
export const { letters } = tileSet;

const bySymbol = new Map(letters.map((each) => [each.symbol, each]));
const blanks = new Map(letters.map((each) => [each.symbol.toLowerCase(), each]));
const longFaces = letters.filter(({ face }) => face.length > 1).sort((a, b) => b.face.length - a.face.length);

/** @param {string} symbol */
export const isBlank = (symbol) => blanks.has(symbol);

/** Return a tile's points, or nothing for a blank. @param {string} symbol */
export const valueOf = (symbol) => bySymbol.get(symbol)?.value;

/** Return a tile's face in capitals. @param {string} symbol */
export const spell = (symbol) => (bySymbol.get(symbol) ?? blanks.get(symbol))?.face ?? symbol;

/** Write a tile as the referee reads it, such as A, [CH] or [ch]. @param {string} symbol */
export function bracket(symbol) {
  const face = isBlank(symbol) ? spell(symbol).toLowerCase() : spell(symbol);
  return face.length > 1 ? `[${face}]` : symbol;
}

/** Turn typed letters into symbols, keeping their case. @param {string} typed */
export function split(typed) {
  let text = [...typed.normalize("NFC")].map((letter) => tileSet.folds[letter] ?? letter).join("");
  for (const { face, symbol } of longFaces) {
    text = text.replaceAll(face, symbol).replaceAll(face.toLowerCase(), symbol.toLowerCase());
  }
  return [...text.replace(/[[\]]/g, "")];
}

/** Whether more keys could make these capitals one tile. @param {string} keys */
export const startsLongFace = (keys) => longFaces.some(({ face }) => face !== keys && face.startsWith(keys));

/** Return the symbol of the tile that these capitals spell, if it has several. @param {string} keys */
export const longTile = (keys) => longFaces.find(({ face }) => face === keys)?.symbol;
