// The chalk drawing of a round. This file says what is drawn; drawing.css says how it moves.
// All markup here is constant: no text from a player or the server ever reaches it.

const CHALKS = {
  white: "#f6f4ea", wood: "#e9b982", yellow: "#ffe07a", orange: "#ff9d47",
  red: "#ff8585", blue: "#8fd6f7", green: "#a4e29a", violet: "#bfaaf5",
};
const SLATE = "#1f3d37";
const REACTION_MS = 1100;
const STEP_SECONDS = 0.3;

// Chalk

const paint = (colour) => (colour in CHALKS ? `url(#chalk-${colour})` : colour);
const group = (name, ...parts) => `<g class="${name}">${parts.join("")}</g>`;
const at = (x, y, ...parts) => `<g transform="translate(${x} ${y})">${parts.join("")}</g>`;
const mirrored = (part) => `${part}<g transform="scale(-1 1)">${part}</g>`;
const shape = (d, fill, colour = fill, width = 2) =>
  `<path d="${d}" pathLength="1" fill="${paint(fill)}" stroke="${paint(colour)}"
    stroke-width="${width}"/>`;
const line = (d, colour = "white", width = 3.5) => shape(d, "none", colour, width);
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0`;
const drop = (x, y) => at(x, y, shape("M0-7Q7 3 0 4Q-7 3 0-7", "blue", SLATE, 0.8));
const star = (x, y, colour) =>
  at(x, y, shape("M0-8L2-2 8-2 3 2 5 8 0 4-5 8-3 2-8-2-2-2Z", colour, colour, 1.5));

/** A speckled tile for each colour. It looks like a noise filter and costs far less to paint. */
function chalkPatterns() {
  let seed = 7;
  const random = (size) => (((seed = (seed * 16807) % 2147483647) / 2147483647) * size).toFixed(1);
  const speck = () => `M${random(37)} ${random(37)}l${random(1.2)} -${random(1.2)}`;
  const specks = (count, width, opacity) =>
    `<path d="${Array.from({ length: count }, speck).join("")}" stroke="${SLATE}"
      stroke-width="${width}" stroke-opacity="${opacity}"/>`;
  const tiles = Object.entries(CHALKS).map(
    ([name, colour]) => `<pattern id="chalk-${name}" width="37" height="37"
      patternUnits="userSpaceOnUse"><rect width="37" height="37" fill="${colour}"/>
      <use href="#chalk-grain"/></pattern>`,
  );
  return `<defs><g id="chalk-grain">${specks(240, 0.9, 0.13)}${specks(170, 0.45, 0.6)}</g>
    ${tiles.join("")}</defs>`;
}

// Faces, for a head of radius 30 around the origin

function faceMarkup(name) {
  const stroke = (d) => line(d, SLATE, 2.8);
  const eye = (x, size, pupil, look) =>
    shape(oval(x, -4, size, size + 1.5), "#fff", SLATE, 1.4) +
    shape(oval(x + look, -4 + look / 2, pupil), SLATE, "none") +
    shape(oval(x + look + pupil / 3, -5.2 + look / 2, pupil / 3), "#fff", "none");
  const eyes = (...how) => eye(-11, ...how) + eye(11, ...how);
  const cheeks = mirrored(shape(oval(20, 8, 4, 2.6), "red", "none"));
  const laugh =
    shape("M-13 10Q0 13 13 10Q11 25 0 25T-13 10", SLATE, SLATE, 2.4) +
    shape("M-6 22Q0 15 6 22Q0 25-6 22", "red");
  const faces = {
    calm: [eyes(6, 3.6, 0), cheeks, stroke("M-10 13Q0 23 10 13")],
    unsure: [eyes(6, 3.2, -2), stroke("M-17-14l11 0M6-16q6-4 11 0"), stroke("M-7 18Q1 18 9 14")],
    worried: [
      eyes(6.5, 2.8, -2), mirrored(stroke("M5-18Q10-14 18-14")),
      stroke("M-9 19Q0 11 9 19"), drop(27, -6),
    ],
    scared: [
      eyes(8, 2.2, 0), mirrored(stroke("M5-20Q11-16 19-16")),
      shape("M-12 13Q0 10 12 13Q15 23 9 22H-9Q-15 23-12 13", "#fff", SLATE, 1.8),
      line("M-6 12v10M0 12v10M6 12v10M-12 17h24", SLATE, 1.1), drop(37, -8), drop(-37, -2),
    ],
    hit: [eye(-11, 6.5, 4, 0), stroke("M17-8L6-3 17-1"), cheeks, laugh],
    miss: [mirrored(stroke("M18-10L6-4 18 1")), shape(oval(0, 17, 6, 7), SLATE, SLATE, 2.6)],
    won: [mirrored(stroke("M5-2Q11-13 17-2")), cheeks, laugh],
    lost: [
      mirrored(line("M11-4q3 0 2 3t-6-1 4-7 8 5-7 9", SLATE, 2)),
      stroke("M-12 17q3-5 6 0t6 0 6 0 6 0"),
    ],
  };
  return faces[name].join("");
}

function restingFace(status, danger, livesLeft) {
  if (status !== "playing") return status;
  if (danger === 0) return "calm";
  if (livesLeft === 1 || danger > 0.8) return "scared";
  return danger < 0.45 ? "unsure" : "worried";
}

// The gallows: it is built beside a tied-up figure, who ends up dangling by the ankles or free.

const plank = (d, grain) => shape(d, SLATE, "wood", 3.2) + line(grain, "wood", 1.2);
const rope = (d) => line(d, "yellow", 3);

/** With the lift after them, these make one step for each of the most lives a round can have. */
const GALLOWS_STEPS = [
  plank("M14 220L15 208Q60 206 106 208L107 220Z", "M24 214h24m14 1h32"),
  plank("M54 207Q52 110 55 20L67 19Q68 120 67 207Z", "M60 196v-30m1-42V92m-1-14V58"),
  line("M53 176Q41 190 29 206", "wood", 6) + line("M68 176Q82 191 93 206", "wood", 6),
  line("M8 205L40 68", "white", 2.6) + line("M24 205L53 74", "white", 2.6) +
    line("M13 186h15M18 166h14M22 146h15M27 126h14M32 106h14M36 86h14", "white", 2.4),
  plank("M42 23Q115 20 188 23L187 35Q115 33 42 35Z", "M76 29h34m16-1h40"),
  line("M68 74Q88 55 107 36", "wood", 7),
  shape(oval(76, 142, 13), SLATE, "blue", 3.2) + line("M67 142h18m-9-9v18", "blue", 2) +
    line("M76 142l17 13h9", "red", 4),
  line("M160 35v10", "blue") + shape(oval(160, 47, 9), SLATE, "blue", 3.2) +
    shape(oval(160, 47, 2), "blue"),
  rope("M70 130Q112 88 154 40"),
  group("slack", rope("M169 46C176 70 228 76 224 150S206 212 174 207")),
  at(120, 21, group("crow",
    line("M-3 0v-4m7 4v-4", "orange", 2),
    shape("M-20-15L-8-12Q-2-13 0-17A7 7 0 0 1 13-13Q13-3 0-3Q-13-3-20-15", "violet"),
    shape("M14-17l9 3-9 3Z", "orange"), shape(oval(8, -15, 1.7), SLATE, "none"),
    line("M-7-9q6 5 11 0", SLATE, 1.3))),
];

function gallows() {
  const leg = line("M7 44L8 69", "white", 4) + shape("M5 74V68Q20 65 21 74Z", "red");
  const cap =
    shape("M-26-20Q-23-42 0-42T26-20Q0-30-26-20", "red") + line("M22-22Q34-27 42-21", "red", 5);
  const coil = (d) => line(d, SLATE, 7) + line(d, "yellow", 4.2);
  const figure = group("body",
    mirrored(leg),
    group("if-won", mirrored(group("arm", line("M13 17Q40 16 49-5", "white", 4),
      shape(oval(51, -9, 4.5), "white")))),
    shape("M-11 8Q-19 24-16 46Q0 50 16 46Q19 24 11 8Z", "blue"),
    group("if-won", star(0, 29, "white")),
    group("ties",
      mirrored(line("M14 14Q23 26 23 44", "white", 4) + shape(oval(24, 47, 3.5), "white")),
      coil("M-21 20Q0 27 21 19"), coil("M-23 28Q0 35 23 27"), coil("M-24 36Q0 43 24 35"),
      coil("M-11 61Q0 65 11 61")),
    at(0, -21, group("head",
      mirrored(shape(oval(31, 2, 4, 5), "white", "white", 2.6)),
      shape("M-3-30C38-32 41 29 1 30S-42-27 3-30", "white", "white", 3),
      group("if-lost", line("M-14-27l-5-12m12 9l-2-14m10 14l1-15m7 16l4-13m3 16l7-10", "orange")),
      group("face"), group("cap", cap))),
  );
  return [
    group("faint",
      line("M4 222Q70 219 130 222T236 221", "green", 3),
      line("M116 220l-3-7m6 7l2-9M226 220l-2-8m5 8l4-6M30 230h22m70 1h14m50-1h26", "green", 2),
      line("M200 58q-9-9 2-13q3-12 15-6q12-4 12 7q10 9-2 12Z", "white", 2)),
    group("plan", `<path d="M18 214H104M60 214V29H160V50M68 74L107 36"/>`),
    group("frame", ...GALLOWS_STEPS.map((strokes) => group("step", strokes))),
    at(169, 46, group("if-lost", group("taut", rope("M0 0V34")))),
    at(166, 145, group("swing", group("lift", figure))),
    group("if-lost", at(206, 234, `<g transform="scale(.75) rotate(-6)">${cap}</g>`)),
    group("if-won", rope("M112 217q8-9 14-2t12 0"), rope("M198 217q9-12 14-4t14-2"),
      group("stars", star(104, 86, "yellow"), star(224, 80, "red"), star(132, 56, "blue"),
        star(104, 166, "green"), star(222, 170, "yellow"))),
  ].join("");
}

// The snowman: every part is placed by --danger, so any number of lives melts it evenly.

function snowman() {
  const ball = (rx, ry) =>
    shape(oval(0, 0, rx, ry), "white", SLATE, 1.5) +
    line(`M${rx * 0.84} ${ry * 0.1}Q${rx * 0.75} ${ry * 0.7} ${rx * 0.2} ${ry * 0.84}`, "blue", 3);
  const coal = (y) => shape(oval(0, y, 3), SLATE);
  const twig = group("twig", line("M0 0L24-9 42-22M24-9l17 2M31-14l1-13", "wood", 3.6));
  const flake = (x, y) => at(x, y, line("M0-6V6M-5-3L5 3M-5 3L5-3", "white", 1.6));
  const rays = Array.from({ length: 12 }, (_, ray) =>
    `<g transform="rotate(${ray * 30})">${line(`M0-25v-${ray % 2 ? 6 : 10}`, "yellow", 3)}</g>`);
  const sun = group("sun",
    group("rays", ...rays), shape(oval(0, 0, 19), "yellow"), line("M-8 7Q1 15 9 5", SLATE, 2),
    mirrored(shape(oval(7, -3, 1.6), SLATE, SLATE, 1)),
    group("shades", mirrored(shape("M0-6H16Q15 3 8 2T2-5", SLATE))));
  const hat = group("hat",
    shape("M-16 0L-19-27Q0-32 19-27L16 0Z", "violet", SLATE, 1.2),
    line("M-14-7Q0-5 14-7", "red", 5.5), line("M-27 0Q0 4 27 0", "violet", 6));
  const nose = group("nose", shape("M-1-4Q12-3 27 2Q12 6-1 4Q-4 0-1-4", "orange", SLATE, 0.8));
  const scarf = group("scarf",
    shape("M9 3L13 29 25 26 20 0Z", "red", SLATE, 1), line("M-22-2Q0 10 22-2", "red", 9),
    line("M13 17l9-2m-8 8l9-2", "white", 1.8));
  return [
    `<clipPath id="chalk-sky"><path d="M0-8H244V178Q200 166 150 180H0Z"/></clipPath>`,
    `<g clip-path="url(#chalk-sky)">${at(202, 168, sun)}</g>`,
    group("faint", line("M4 184Q40 172 84 181T150 180Q200 166 236 177", "white", 2.2),
      line("M22 178v-9H9l10-14h-6l9-17 9 17h-6l10 14H22", "green", 2.2)),
    group("flakes", flake(22, 34), flake(50, 70), flake(16, 100), flake(170, 26), flake(214, 52),
      flake(176, 80), flake(58, 18), flake(222, 110)),
    at(108, 216,
      group("puddle", shape("M-92 0Q-98-13-58-14Q-20-22 30-16Q84-18 90-5Q112 6 70 11Q40 21-8 15" +
        "Q-78 20-92 0", "blue"), line("M-76 3q10 5 24 4M48 7q14 0 24-5", "white", 2)),
      group("body",
        group("base", at(0, -33, ball(46, 37), coal(2), coal(17))),
        group("chest", mirrored(at(28, -4, twig)), ball(34, 29), coal(2), coal(15)),
        group("top", group("head", ball(31, 30), at(0, 27, scarf), group("face"))),
        nose, hat,
        group("drips", drop(-46, -72), drop(50, -56), drop(-60, -34), drop(66, -26)))),
    group("if-lost", at(216, 226, line("M0 0q-3-12 0-22M-1-7q8-1 10-8", "green", 2.5),
      line(oval(0, -27, 5), "red", 5), shape(oval(0, -27, 2), "yellow"))),
    group("if-won", group("stars", star(34, 52, "yellow"), star(192, 48, "red"),
      star(212, 84, "green"), star(44, 196, "violet"), star(184, 200, "yellow"))),
  ].join("");
}

// Drawing a round

const THEMES = { gallows, snowman };
const pictures = new WeakMap();

/**
 * Shows a round in `element`, and animates what changed since the last call. A `mood` is the
 * reaction to the guess just played. The picture is hidden from screen readers: label `element`.
 */
export function draw(element, { theme, lives, livesLeft, status, mood }) {
  // A round can be lost with lives to spare, by giving up.
  const misses = status === "lost" ? lives : lives - livesLeft;
  const last = pictures.get(element);
  const continues =
    last?.svg.parentNode === element && last.theme === theme && last.lives === lives &&
    (last.status === "playing" ? last.misses <= misses : last.status === status);
  const picture = continues ? last : newPicture(element, theme, lives);
  const { svg } = picture;
  const danger = misses / lives;

  svg.classList.toggle("moving", continues);
  svg.dataset.status = status;
  svg.style.setProperty("--danger", status === "won" ? 0 : danger);
  showSteps(svg, Math.floor((misses * (GALLOWS_STEPS.length + 1)) / lives), continues);
  if (continues && status !== picture.status) svg.classList.add("ending");

  picture.restingFace = restingFace(status, danger, livesLeft);
  if (status !== "playing") rest(picture);
  else if (mood) react(picture, mood);
  else if (!svg.dataset.mood) rest(picture);
  Object.assign(picture, { misses, status });
}

function newPicture(element, theme, lives) {
  element.innerHTML = `<svg class="chalk chalk-${theme}" viewBox="-4 -8 248 248"
    aria-hidden="true">${chalkPatterns()}${THEMES[theme]()}</svg>`;
  const picture = { svg: element.firstElementChild, theme, lives };
  pictures.set(element, picture);
  return picture;
}

function showSteps(svg, count, isAnimated) {
  const steps = [...svg.querySelectorAll(".step")].slice(0, count);
  const added = steps.filter((step) => !step.classList.contains("drawn"));
  for (const step of added) step.classList.add("drawn");
  if (!isAnimated) return;
  // Many steps at once are drawn faster, so the picture never lags far behind the game.
  const strokes = added.flatMap((step) => [...step.querySelectorAll("path")]);
  const seconds = (Math.min(added.length, 3) * STEP_SECONDS) / strokes.length;
  strokes.forEach((stroke, index) => {
    stroke.classList.add("fresh");
    stroke.style.setProperty("--seconds", `${seconds}s`);
    stroke.style.setProperty("--delay", `${index * seconds}s`);
  });
}

function react(picture, mood) {
  const { svg } = picture;
  // The same mood twice keeps its CSS animation, so that has to be rewound.
  if (svg.dataset.mood === mood) {
    for (const animation of svg.querySelector(".head").getAnimations()) animation.currentTime = 0;
  }
  svg.dataset.mood = mood;
  showFace(picture, mood);
  clearTimeout(picture.timer);
  picture.timer = setTimeout(rest, REACTION_MS, picture);
}

function rest(picture) {
  clearTimeout(picture.timer);
  delete picture.svg.dataset.mood;
  showFace(picture, picture.restingFace);
}

function showFace({ svg }, name) {
  if (svg.dataset.face === name) return;
  svg.dataset.face = name;
  svg.querySelector(".face").innerHTML = faceMarkup(name);
}
