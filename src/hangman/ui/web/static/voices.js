// Which of this device's voices speaks a language. One that the browser calls remote is not used,
// since it would be sent the text. The poor voices' names are those that readium/speech documents.

import { kept } from "./dom.js";

/** Apple's sound effects. Chrome knows them only by name, and the system translates some names. */
const NOVELTIES = [
  ...["Albert", "Bahh", "Boing", "Deranged", "Hysterical", "Wobble", "Zarvox"],
  ...["Bad News", "Brutte notizie", "Malas noticias", "Mauvaises nouvelles"],
  ...["Good News", "Bonnes nouvelles", "Buenas noticias", "Buone notizie"],
  ...["Bells", "Campanas", "Campane", "Cloches", "Bubbles", "Bollicine", "Bulles", "Burbujas"],
  ...["Cellos", "Violoncelles", "Violoncelli", "Violonchelos", "Jester", "Bouffon", "Bufón", "Giullare"],
  ...["Organ", "Organo", "Orgue", "Órgano", "Superstar", "Superestrella", "Trinoids", "Trinoïdes"],
  ...["Whisper", "Murmure", "Sussurro", "Susurro"],
];
const ROBOTS = ["Eddy", "Flo", "Fred", "Grandma", "Grandpa", "Jacques", "Junior", "Kathy", "Ralph", "Reed", "Rocko", "Sandy", "Shelley"];
/** Safari and Firefox give the engine's name, in any language. Alex is Apple's one good old voice. */
const POOR_ENGINE = /eloquence|espeak|speech\.synthesis\.voice\.(?!Alex)[A-Z]/;
const QUALITIES = [/premium|natural/i, /enhanced/i, /^(?!.*super-compact)/];
const USUAL_REGIONS = { en: "en-gb", pt: "pt-br" };

/** The labels of those that have failed on this page. Android lists voices that are not installed. */
const failed = new Set();

/** Best first. A voice that is installed in two qualities comes once. */
export function voicesFor(lang) {
  const installed = window.speechSynthesis?.getVoices() ?? [];
  const accents = [...navigator.languages, USUAL_REGIONS[lang] ?? `${lang}-${lang}`].map(tidy);
  const demerits = (voice) => [
    Number(failed.has(labelOf(voice))),
    poorness(voice),
    Number(!voice.default), // Safari calls every voice the default, so this must not come first.
    placeIn(accents, (accent) => accent.includes("-") && tidy(voice.lang).startsWith(accent)),
    placeIn(QUALITIES, (quality) => quality.test(`${voice.name} ${voice.voiceURI}`)),
  ];
  const ranked = installed
    .filter((voice) => voice.localService && tidy(voice.lang).split("-")[0] === tidy(lang))
    .map((voice) => [voice, demerits(voice)])
    .sort(([, one], [, other]) => one.map((n, place) => n - other[place]).find(Boolean) ?? 0)
    .map(([voice]) => voice);
  return ranked.filter((voice) => voice === ranked.find((other) => labelOf(other) === labelOf(voice)));
}

/** The one that the player picked, while it is installed and works, and otherwise the best. */
export function voiceFor(lang) {
  const voices = voicesFor(lang);
  const picked = kept.get(`hangman-voice-${lang}`);
  return voices.find((voice) => labelOf(voice) === picked && !failed.has(picked)) ?? voices[0];
}

export function noteFailure(voice) {
  failed.add(labelOf(voice));
}

export function pickVoice(lang, label) {
  failed.delete(label);
  kept.set(`hangman-voice-${lang}`, label);
}

export function labelOf(voice) {
  return `${voice.name} · ${voice.lang}`;
}

function poorness({ name, voiceURI }) {
  const ownName = name.split(" (")[0];
  if (NOVELTIES.includes(ownName)) return 2;
  return Number(ROBOTS.includes(ownName) || /espeak/i.test(name) || POOR_ENGINE.test(voiceURI));
}

function placeIn(list, isWanted) {
  const place = list.findIndex(isWanted);
  return place < 0 ? list.length : place;
}

/** Chrome on Android writes es_ES, and Firefox there writes spa-ES-f000. Both start es-es. */
function tidy(tag) {
  const [code, ...rest] = tag.toLowerCase().split(/[-_]/);
  const language = /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code;
  return [language === "no" ? "nb" : language, ...rest].join("-");
}
