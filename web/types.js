// The shapes that cross from Python. See _page/view/scene.py and _page/page.py.

/** @typedef {[number, number, number, number]} Box Left, top, width and height. */

/** @typedef {[Box, number, string]} NoticePlace With a font size, and the kind of place. */

/** @typedef {[string, number | null]} Place A pile, and a card in it from the bottom. */

/** @typedef {[string, Record<string, string>, ...any[]]} Tree Tag, attributes, children. */

/**
 * Sprite, x, y, face ("" when down), style, name, whether it lifts, and the strip that shows.
 * @typedef {[number, number, number, string, string, string, boolean, number]} Card
 */

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} kind
 * @property {boolean} is_column
 * @property {Box} box
 * @property {string} name
 * @property {[string, string, string]} slot Its sign, name and style.
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Frame
 * @property {[number, number]} card
 * @property {number} scale In per cent.
 * @property {Record<string, Box>} boxes
 * @property {string} look
 * @property {Record<string, string>} names For a screen reader, by the id of each part.
 * @property {Record<string, string | number>} mode As a record names it.
 * @property {string} language Its tag.
 * @property {string} title
 * @property {Record<string, string>} ranks The letters of the ace and the courts.
 */

/**
 * What has changed on the screen, then what is to happen once.
 * @typedef {object} Scene
 * @property {Pile[]} piles
 * @property {string[]} [pile_order] Every pile of this game.
 * @property {Frame} [frame]
 * @property {Place} [cursor]
 * @property {number} [layers] How many there are over the deal, for Back to take off.
 * @property {Tree[]} [hud]
 * @property {Tree[]} [controls]
 * @property {Tree[]} [notice]
 * @property {NoticePlace[]} [notice_places] The best first.
 * @property {Tree[]} [win]
 * @property {Tree[]} [aid]
 * @property {Tree[]} [dialog]
 * @property {Tree[]} [side]
 * @property {Tree[]} [numbers]
 * @property {Tree[]} [arrows]
 * @property {boolean} [deal]
 * @property {string[]} [in_turn] For moves that are one step, the pile that each goes to.
 * @property {boolean} [celebrate]
 * @property {string} [refused]
 * @property {boolean} [draggable] The press may become a drag.
 * @property {boolean} [awaits_release] The press is not played until it ends.
 * @property {boolean} [stray] The click is to do nothing.
 * @property {string} [sound]
 * @property {boolean} [focus]
 * @property {boolean} [used_key]
 * @property {string} [say]
 * @property {string} [copy]
 * @property {string} [share]
 * @property {{part: number, text: string, name?: string}} [download] The last part has the name.
 * @property {{piece: number | null}} [transfer] A file needs another step.
 * @property {boolean} [is_unfinished] The rest of it comes in answer to the event `painted`.
 * @property {object[]} reports
 * @property {object[]} requests
 * @property {number | null} tick_in
 */

/** @typedef {(event: {type: string} & Record<string, unknown>) => Scene | undefined} Send */

export {};
