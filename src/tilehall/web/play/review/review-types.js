// What the server says of a game, as `analysis/review/report.py` writes it.

/** @typedef {{text: string, score: number, tiles: Record<string, string>}} Laid */
/** @typedef {Laid & {line: Laid[], leave: string, equity: number, win: number | null, spread: number | null, exact: boolean}} Choice */
/**
 * @typedef {object} Turn
 * @property {number} step
 * @property {number} side
 * @property {string} rack
 * @property {boolean} came_off
 * @property {Choice[]} best
 * @property {Choice | null} made
 * @property {Choice | null} missed_bingo
 * @property {"small" | "medium" | "large" | null} mistake
 * @property {string[]} false_words
 * @property {string | null} method
 * @property {string} verdict
 * @property {string[]} remarks
 */
/**
 * @typedef {object} Review
 * @property {string[]} players
 * @property {Turn[]} turns
 * @property {{step: number, win: number}[]} chances
 * @property {{step: number, sentence: string} | null} turning_point
 * @property {Record<string, string | number>[]} summary
 * @property {(number | null)[]} given_up
 * @property {string} list_note
 * @property {boolean} list_stands_in
 * @property {Turn | null} tried
 * @property {string | null} refused
 * @property {boolean} done
 */

export {};
