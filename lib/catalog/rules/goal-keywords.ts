/**
 * What helps with what. A goal that holds one of `words` is served by the kinds and families in `helps`,
 * and by anything modest whose title holds one of `marks`.
 */
export const GOAL_KEYWORDS: { words: string; helps: string; marks?: string }[] = [
  {
    words: "trip, travel, traveling, travelling, vacation, holiday, visit, honeymoon, abroad, backpacking",
    helps: "travel gear, travel documents, rail pass",
    marks: "travel, phrasebook, phrase book, guidebook, lonely planet",
  },
  {
    words:
      "run, running, runner, marathon, 5k, 10k, ultra, ultramarathon, jog, jogging, parkrun, triathlon, ironman",
    helps: "running shoes, race entry, training accessory, protein powder, water bottle",
    marks: "running, runner, marathon, hydration, anti chafe, compression",
  },
  {
    words:
      "get fit, fitter, fitness, in shape, gym, exercise, work out, workout, lift, lifting, strength, stronger, muscle, lose weight, deadlift, squat, bench, powerlifting, pull up",
    helps:
      "dumbbells, weights, weight bench, training accessory, gym membership, yoga mat, protein powder, bathroom scale, running shoes",
    marks: "workout, lifting, weightlifting, gym, exercise",
  },
  {
    words: "yoga, pilates, stretch, flexibility, mobility",
    helps: "yoga mat, training accessory, gym membership",
    marks: "yoga, pilates",
  },
  {
    words: "cycle, cycling, bike, biking, bicycle, century ride, triathlon, ironman, gran fondo",
    helps: "helmet, bike accessory, bike computer, race entry",
    marks: "cycling, bike, bicycle",
  },
  {
    words: "swim, swimming, triathlon, ironman",
    helps: "swimwear, wetsuit",
    marks: "swim, swimming, goggle",
  },
  {
    words: "hike, hiking, trek, trail, camino, camping, backpacking, summit",
    helps:
      "hiking boots, tent, sleeping bag, sleeping pad, camp stove, headlamp, camping accessory, backpack, water bottle",
    marks: "hiking, trekking, trail, backpacking",
  },
  {
    words: "climb, climbing, boulder, bouldering",
    helps: "climbing equipment, gym membership",
    marks: "climbing, bouldering",
  },
  {
    words: "cook, cooking, meal prep, homemade, pack lunch, bring lunch",
    helps: "cookware, food container, kitchen scale",
    marks: "cookbook, recipe, cooking, meal prep",
  },
  {
    words: "bake, baking, sourdough, bread, pastry",
    helps: "baking tin, kitchen scale, dutch oven, utensil",
    marks: "baking, sourdough, bread, proofing, proving",
  },
  { words: "read, reading", helps: "books, e-reader" },
  { words: "write, writing, journal, journaling", helps: "notebook, pen", marks: "writing, scrivener" },
  {
    words:
      "exam, certification, certified, degree, study, studying, graduate, masters, thesis, dissertation, phd, semester, qualify, qualification, nursing school",
    helps: "study guide, textbook, calculator",
    marks: "exam, prep, certification, study, thesis, dissertation",
  },
  {
    words: "code, coding, program, programming, developer, software, data science, machine learning",
    helps: "",
    marks:
      "programming, coding, python, javascript, typescript, sql, algorithm, developer, machine learning, data science",
  },
  {
    words: "guitar, bass, ukulele, piano, violin, cello, drum, saxophone, instrument",
    helps: "instrument accessory",
  },
  {
    words: "draw, drawing, paint, painting, sketch, sketching, watercolor, watercolour, illustration, art",
    helps: "paints and paper, easel",
    marks: "drawing, sketching, painting",
  },
  { words: "knit, knitting, crochet", helps: "yarn", marks: "knitting, crochet" },
  { words: "sew, sewing, quilting", helps: "fabric, sewing machine", marks: "sewing, quilting" },
  {
    words: "garden, gardening, grow, allotment",
    helps: "garden supplies, plant",
    marks: "garden, gardening, seed",
  },
  {
    words: "photography, photographer, photo",
    helps: "tripod, camera film",
    marks: "photography, lightroom, sd card, memory card",
  },
  {
    words: "podcast, youtube, recording",
    helps: "microphone, audio interface, photo lighting",
    marks: "podcast",
  },
  { words: "sleep", helps: "pillow", marks: "sleep, blackout, white noise" },
  { words: "meditate, meditation, mindfulness", helps: "", marks: "meditation, mindfulness, headspace" },
  {
    words: "renovate, renovation, remodel, fix up, repaint, diy, woodworking",
    helps: "home repairs, hand tool, building materials",
    marks: "woodworking",
  },
  { words: "baby, nursery, newborn", helps: "baby supplies" },
  { words: "wedding", helps: "", marks: "wedding, bridal" },
  { words: "job, interview, career", helps: "course, study guide", marks: "interview, resume" },
];

/** Names that stand for one another in a goal and a title: a trip to Japan, a hotel in Kyoto. */
export const PLACES = `
  japan, japanese, tokyo, kyoto, osaka, jlpt, kanji, genki, jr; korea, korean, seoul; china, chinese, mandarin, beijing, shanghai, hsk
  spain, spanish, madrid, barcelona, seville, dele; mexico, mexican, spanish, cancun, oaxaca; peru, spanish, lima, cusco
  france, french, paris, lyon, delf; italy, italian, rome, florence, venice, milan, sicily; germany, german, berlin, munich
  portugal, portuguese, lisbon, porto; brazil, portuguese, rio; greece, greek, athens, santorini, crete
  netherlands, dutch, amsterdam; sweden, swedish, stockholm; norway, norwegian, oslo; iceland, icelandic, reykjavik
  ireland, irish, dublin; scotland, scottish, edinburgh; england, britain, london; turkey, turkish, istanbul
  thailand, thai, bangkok, phuket; vietnam, vietnamese, hanoi; india, hindi, delhi, mumbai; indonesia, bali
  egypt, arabic, cairo; morocco, arabic, marrakech; australia, sydney, melbourne; zealand, auckland, queenstown
  canada, toronto, vancouver, montreal; hawaii, honolulu, maui; poland, polish, warsaw, krakow`;
