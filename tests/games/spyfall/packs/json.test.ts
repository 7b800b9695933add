import { expect, test } from 'vitest'
import { check, refusal, type Sample } from './reading'

const CAFE = ['Café=Barista|Poet']
const ENTRY = '{"name": "Café", "roles": ["Barista", "Poet"]}'

test.each<Sample>([
  [
    'unknown keys',
    `{"author": 1, "locations": [{"name": "Café", "tags": ["a"], "roles": ["Barista", "Poet"]}]}`,
    CAFE,
  ],
  [
    'another app’s format and version',
    `{"format": "x", "version": 7, "locations": [${ENTRY}]}`,
    CAFE,
  ],
  [
    'keys in other cases',
    '{"Locations": [{"Location": "Café", "ROLES": ["Barista", "Poet"]}]}',
    CAFE,
  ],
  ['names alone', '["Café", "🌊 Pier", 1984]', ['Café', '[🌊]Pier', '1984']],
  ['roles in one string', '[{"title": "Café", "roles": "Barista, Poet"}]', CAFE],
  [
    'roles as objects',
    '[{"name": "Café", "roles": [{"name": "Barista"}, {"name": "Poet"}]}]',
    CAFE,
  ],
  ['a comma in a listed role', '[{"name": "Inn", "roles": ["Cook, head"]}]', ['Inn=Cook, head']],
  [
    'nulls and blanks',
    '[{"name": "Inn", "icon": null, "roles": [null, " "]}, {"name": "Pier", "roles": null}]',
    ['Inn', 'Pier'],
  ],
  ['locations by name', '{"locations": {"Café": ["Barista", "Poet"]}}', CAFE],
  [
    'numbered roles out of order',
    '{"customLocations": {"a": {"role10": "Poet", "name": "Café", "role2": "Barista"}}}',
    CAFE,
  ],
  ['comments and trailing commas', `// mine\n[ /* one */ ${ENTRY}, ]`, CAFE],
  ['comment marks in a string', '[{"name": "a // b,]"}]', ['a // b,]']],
  ['fields under __proto__', '[{"name": "Inn", "__proto__": {"roles": ["Cook"]}}]', ['Inn']],
  ['a key named __proto__', '{"locations": {"__proto__": ["Poet"]}}', ['__proto__=Poet']],
])('JSON with %s is read with no warning', check)

test.each<Sample>([
  ['only names for keys', '{"Café": ["Barista", "Poet"]}', CAFE, /each of its keys/],
  ['a repeated key', '{"locations": {"Inn": ["Cook"], "Inn": ["Maid"]}}', ['Inn=Maid'], /repeated/],
  ['roles under an unknown key', '[{"name": "Inn", "folk": ["Cook"]}]', ['Inn'], /“folk”/],
  [
    'a deeply nested icon',
    `[{"name": "Inn", "icon": ${'['.repeat(1000)}${']'.repeat(1000)}}]`,
    ['Inn'],
    /icon was left out/,
  ],
  ['an empty entry', `[{}, ${ENTRY}]`, CAFE, /Location 1: .*left out/],
  [
    'an all-spies entry',
    `{"custom_locations": {"a": {"name": "?", "prevName": "Maze", "allSpies": true}, "b": ${ENTRY}}}`,
    CAFE,
    /“Maze”.*left out/,
  ],
])('JSON with %s is read with a warning', check)

test.each([
  [
    'a later version, whatever else changed',
    '{"format": "parlour-pack", "version": "2", "places": 1}',
    /Update/,
  ],
  ['a missing comma', `[\n${ENTRY}\n${ENTRY}\n]`, /Line 3: This JSON/],
  ['a bare word', `/* a\nlist */ [\n${ENTRY},\nInn\n]`, /Line 4: This JSON/],
  ['an object on each line', `${ENTRY}\n\n{"name": "Inn"}`, /Line 3: This JSON/],
  ['curly quotes', '{“locations”: []}', /JSON.*straight quote/],
  ['an empty list', '[]', /no locations/],
  ['only built-in choices', '{"selected_locations": {"bank": true}}', /no locations/],
  ['other data', '{"name": "x", "size": 3}', /no locations/],
  ['a backup', '{"format": "parlour-backup", "version": 1}', /backup/],
  ['a location with no name', `[${ENTRY}, {"roles": ["Cook"]}]`, /Location 2: .*no name/],
  ['a role that is not text', '[{"name": "Inn", "roles": [true]}]', /Location 1: .*not text/],
  ['endless nesting', '['.repeat(200_000) + ']'.repeat(200_000), /JSON/],
])('JSON with %s is refused', (_, file, message) => {
  expect(refusal(file)).toMatch(message)
})
