/** Short, easy to say across a table, and none of them a place. */
export const ROUND_WORDS: readonly string[] = `
  Acorn Almond Amber Apple Badge Banjo Basil Bean Bell Berry Blue Bolt Boot Bread
  Brick Broom Brush Button Cake Candle Carrot Chalk Cherry Clover Cocoa Comb Comet Copper
  Cork Crayon Crown Daisy Dice Drum Elbow Ember Fern Fig Flute Fork Fox Fudge
  Garlic Ginger Glove Grape Green Harp Hazel Honey Ink Ivy Jam Jelly Kettle Key
  Kite Kiwi Ladder Lamp Leaf Lemon Lily Lime Magnet Mango Maple Marble Melon Mint
  Mitten Moss Moth Muffin Needle Noodle Nutmeg Oak Olive Onion Otter Owl Paper Peach
  Pearl Pebble Pepper Piano Pillow Pine Pink Plum Poppy Quilt Radish Ribbon Rice Robin
  Rope Ruby Salt Scarf Shell Silver Snail Sock Spoon Sugar Tiger Toast Tulip Velvet
  Violet Waffle Walnut Wheel Willow Wool Yarn Zebra
`
  .trim()
  .split(/\s+/)

/** The words are not translated, so that all screens agree. This can be said in any language. */
export function numberOfWord(word: string): number {
  return ROUND_WORDS.indexOf(word) + 1
}
