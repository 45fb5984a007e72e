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

const paint = (colour) => CHALKS[colour] ?? colour;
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

/** Specks of slate, which make the lines beneath look like chalk. Being apart, they are painted once. */
function grain() {
  let seed = 7;
  const random = (size) => (((seed = (seed * 16807) % 2147483647) / 2147483647) * size).toFixed(1);
  const speck = () => `M${random(37)} ${random(37)}l${random(1.2)} -${random(1.2)}`;
  const specks = (count, width, opacity) =>
    `<path d="${Array.from({ length: count }, speck).join("")}" stroke="${SLATE}"
      stroke-width="${width}" stroke-opacity="${opacity}"/>`;
  return `<svg class="grain" viewBox="0 0 248 248" aria-hidden="true"><pattern id="chalk-grain" width="37"
    height="37" patternUnits="userSpaceOnUse">${specks(240, 0.9, 0.13)}${specks(170, 0.45, 0.6)}</pattern>
    <rect width="248" height="248" fill="url(#chalk-grain)"/></svg>`;
}

// Faces, for a head of radius 30 around the origin

function faceMarkup(name, ink) {
  const stroke = (d) => line(d, ink, 3.2);
  const dot = (x, y = -4, size = 3) => shape(oval(x, y, size, size + 1), ink);
  const eyes = (look = 0) => dot(look - 11) + dot(look + 11);
  const cheeks = mirrored(shape(oval(20, 8, 4, 2.6), "red", "none"));
  const laugh = shape("M-11 11Q0 14 11 11Q9 23 0 23T-11 11", ink);
  const faces = {
    calm: [eyes(), cheeks, stroke("M-10 13Q0 23 10 13")],
    unsure: [eyes(-2), stroke("M-18-14h10M5-16q6-4 11 0M-7 18Q1 18 9 14")],
    worried: [eyes(-1), mirrored(stroke("M5-17Q10-13 17-13")), stroke("M-9 19Q0 11 9 19"), drop(37, -12)],
    scared: [
      mirrored(line(oval(11, -3, 6.5), ink, 2.2) + dot(11, -3, 1) + stroke("M5-19Q11-15 17-15")),
      stroke("M-12 18l5-4 5 4 4-4 5 4 5-4"), drop(39, -12), drop(-39, -4),
    ],
    hit: [dot(-11), stroke("M17-8L6-3 17-1"), cheeks, laugh],
    miss: [mirrored(stroke("M18-10L6-4 18 1")), stroke(oval(0, 16, 5, 6))],
    won: [mirrored(stroke("M5-2Q11-13 17-2")), cheeks, laugh],
    lost: [mirrored(stroke("M5-7H19") + dot(12, -3, 2)), stroke("M-9 18Q0 12 9 18")],
  };
  return faces[name].join("");
}

function restingFace(status, danger, livesLeft) {
  if (status === "won" || status === "lost") return status;
  if (danger === 0 || status === "skipped") return "calm";
  if (livesLeft === 1 || danger > 0.8) return "scared";
  return danger < 0.45 ? "unsure" : "worried";
}

// The gallows: each miss adds a part of the figure, who runs off whole on a win.

const wood = (d, width = 7) => line(d, "wood", width);
const stick = (d) => line(d, "white", 5);

const SCAFFOLD = [
  wood("M8 221Q50 218 96 221"),
  wood("M42 219Q39 120 42 14"),
  wood("M41 188L18 218", 5) + wood("M42 188L66 218", 5),
  wood("M28 20Q90 17 152 20"),
  wood("M42 62Q62 42 84 21", 5),
  line("M132 13q3 6 0 13M138 13q3 6 0 13", "yellow", 3) + line("M135 24V50", "yellow", 4),
];
const FIGURE_PARTS = 6;
const STEPS = SCAFFOLD.length + FIGURE_PARTS;

/** As in text/board.py, the scaffold takes part only when there are more lives than limbs. */
function stepsDrawn(misses, lives) {
  const inPlay = Math.max(lives, FIGURE_PARTS);
  return STEPS - inPlay + Math.floor((misses * inPlay) / lives);
}

function gallows() {
  const step = (...strokes) => group("step", ...strokes);
  const head = at(0, -25, `<g transform="scale(.82)">`, group("head",
    shape("M-3-30C38-32 41 29 1 30S-42-27 3-30", SLATE, "white", 5.5),
    line("M-12-29l-6-9M-20-24l-9-6M13-28l6-9", "orange", 4), group("face")), "</g>");
  const arm = group("arm", stick("M0 0Q16 9 31 28"), shape(oval(33, 31, 3.5), "white"));
  const leg = group("leg", stick("M0 0Q12 18 21 42"), line("M21 45l11-3", "red", 8));
  const pair = (y, limb) => [`<g transform="scale(-1 1)">${limb}</g>`, limb].map((one) => step(at(0, y, one)));
  const figure = [step(head), step(stick("M0 1Q2 28 0 54")), ...pair(12, arm), ...pair(54, leg)];
  const runner = group("runner",
    group("stride", stick("M-8 46L-22 66-42 58"), line("M-44 57l-4 10", "red", 8)),
    group("stride back", stick("M-8 46L16 56 13 82"), line("M13 85l11-1", "red", 8)),
    stick("M3 0Q-1 24-8 46M1 12L-21 14-31 30M1 12L21 22 36 6"),
    `<g transform="translate(4) rotate(10)">${head}</g>`);
  const crow = group("crow",
    line("M-3 0v-4m7 4v-4", "orange", 2),
    shape("M-20-15L-8-12Q-2-13 0-17A7 7 0 0 1 13-13Q13-3 0-3Q-13-3-20-15", "violet"),
    shape("M14-17l9 3-9 3Z", "orange"), shape(oval(8, -15, 1.7), SLATE, "none"));
  return [
    group("faint",
      line("M4 228Q70 225 130 228T236 227M116 226l-3-7m6 7l2-9M226 226l-2-8m5 8l4-6", "green", 2.6),
      line("M196 48q-9-9 2-13q3-12 15-6q12-4 12 7q10 9-2 12Z", "white", 2)),
    group("plan", `<path d="M8 220H96M42 220V20H135V50M42 62L84 21"/>`),
    group("frame", ...SCAFFOLD.map((strokes, n) => step(strokes, n === 4 ? at(76, 16, crow) : ""))),
    at(135, 100, group("swing", group("body", ...figure))),
    group("if-won",
      group("dust", line("M96 140h34M84 160h32M106 216q-8-9 3-11q5-9 13-1q11 1 5 12", "blue", 3),
        star(146, 92, "yellow"), star(234, 74, "red"), star(170, 58, "green")),
      `<svg width="244" height="240">${at(192, 130, runner)}</svg>`),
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

const THEMES = { gallows: { markup: gallows, ink: "white" }, snowman: { markup: snowman, ink: SLATE } };
const pictures = new WeakMap();

/**
 * Shows a round in `element`, and animates what changed since the last call. A `mood` is the
 * reaction to the guess just played. The picture is hidden from screen readers: label `element`.
 */
export function draw(element, { theme, lives, livesLeft, status, mood }) {
  // A round can be lost with lives to spare, by giving up. One that is "skipped" stays as it stood.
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
  if (theme === "snowman") svg.style.setProperty("--danger", status === "won" ? 0 : danger);
  showSteps(svg, stepsDrawn(misses, lives), continues);
  if (continues && status !== picture.status) svg.classList.add("ending");

  picture.restingFace = restingFace(status, danger, livesLeft);
  if (status !== "playing") rest(picture);
  else if (mood) react(picture, mood);
  else if (!svg.dataset.mood) rest(picture);
  Object.assign(picture, { misses, status });
}

function newPicture(element, theme, lives) {
  element.innerHTML = `<svg class="chalk chalk-${theme}" viewBox="-4 -8 248 248"
    aria-hidden="true">${THEMES[theme].markup()}</svg>${grain()}`;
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

function showFace({ svg, theme }, name) {
  if (svg.dataset.face === name) return;
  svg.dataset.face = name;
  for (const face of svg.querySelectorAll(".face")) face.innerHTML = faceMarkup(name, THEMES[theme].ink);
}
