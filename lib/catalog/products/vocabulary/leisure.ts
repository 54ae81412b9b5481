import type { Family } from "../family";

export const LEISURE: Family[] = [
  {
    name: "fitness equipment",
    category: "fitness",
    words:
      "workout equipment, gym equipment, exercise equipment, fitness gear, workout gear, gym gear, home gym, fitness",
    brands: "bowflex, nordictrack, rogue fitness, proform",
    durable: {
      treadmill: "walking pad, peloton tread",
      "exercise bike":
        "peloton, spin bike, stationary bike, indoor cycling bike, bike trainer, smart trainer, peloton bike, recumbent bike, air bike",
      "rowing machine": "rower, concept2, rowerg",
      elliptical: "cross trainer, stair stepper",
      dumbbells: "",
      "weight bench": "power rack, squat rack, smith machine, workout bench",
      "yoga mat": "exercise mat, pilates mat",
      "massage gun": "theragun, hypervolt, massager",
      "bathroom scale": "smart scale, body scale",
      "punching bag": "heavy bag",
      "pilates reformer": "",
    },
    other: {
      weights:
        "kettlebell, barbell, weight plate, bumper plate, medicine ball, weighted vest, olympic bar, curl bar, trap bar",
      "training accessory":
        "resistance band, jump rope, foam roller, pull up bar, yoga block, ab roller, lifting belt, heart rate monitor, hydration vest, running belt, running vest, boxing glove",
      "gym membership": "gym pass, classpass, personal training, yoga class, pilates class, fitness class",
      "race entry": "race registration, marathon entry, marathon registration, race fee",
    },
  },
  {
    name: "cycling gear",
    category: "fitness",
    words: "cycling, bike part, bike gear, bike upgrade",
    brands: "shimano, sram, cannondale, rapha, wahoo, trek, specialized, bianchi, santa cruz, canyon",
    durable: {
      bike: "bicycle, ebike, e bike, brompton, fahrrad",
      scooter: "hoverboard, segway, onewheel",
      helmet: "",
      "bike computer": "cycling computer, garmin edge",
    },
    other: {
      "bike accessory":
        "bike light, bike lock, u lock, bike pump, bike rack, pannier, saddle, wheelset, derailleur, groupset, bike pedal, handlebar, bib shorts, power meter",
    },
    essential: {
      "bike repair":
        "inner tube, bike tube, bike tire, bike chain, chain lube, puncture kit, road tire, bicycle tire, bike tyre, presta, schrader, tubeless sealant, tire lever",
    },
  },
  {
    name: "outdoor gear",
    category: "fitness",
    words:
      "camping gear, camping kit, camping equipment, hiking gear, climbing gear, backpacking gear, outdoor equipment, camping",
    brands: "rei, coleman, big agnes, msr, black diamond, petzl, osprey, yeti",
    durable: {
      tent: "",
      "sleeping bag": "",
      "sleeping pad": "air mattress, sleeping mat",
      "camp stove": "camping stove, jetboil, backpacking stove",
      cooler: "cool box, yeti tundra",
      kayak: "canoe",
      paddleboard: "paddle board, surfboard",
      binoculars: "spotting scope, monocular",
      headlamp: "lantern",
    },
    other: {
      "camping accessory": "camping chair, camp chair, trekking pole, hiking pole, dry bag, tarp, compass",
      "climbing equipment":
        "carabiner, climbing rope, climbing harness, climbing shoe, chalk bag, crash pad, belay device, loose chalk, liquid chalk, hangboard, quickdraw",
      "fishing tackle":
        "fishing gear, fishing rod, fly rod, spinning reel, fishing reel, lure, fish finder, wader",
    },
  },
  {
    name: "sports gear",
    category: "fitness",
    brands: "wilson, babolat, burton, rossignol, decathlon",
    words: "sport equipment, sporting good, sport",
    durable: {
      racket: "racquet, pickleball paddle, padel racket",
      skis: "ski boot, snowboard",
      skateboard: "longboard, roller skate, inline skate, rollerblade, ice skate",
      wetsuit: "",
    },
    other: {
      "golf equipment":
        "golf gear, ~golf, golf club, golf driver, putter, iron set, golf ball, golf bag, fairway wood, taylormade, callaway, titleist, scotty cameron, rangefinder, ~driver, ~wedge, ping g430, launch monitor",
      ball: "~ball, ~basketball, ~football, soccer ball, tennis ball, volleyball, baseball bat, baseball glove, hockey stick, shin guard, goggle, swim cap, darts, frisbee, shuttlecock, recurve bow, compound bow, snorkel, table tennis, ping pong, dartboard, pool cue, cricket bat, lacrosse, mouthguard, basketball hoop, pickleball",
    },
  },
  {
    name: "books",
    category: "books",
    words: "reading material",
    brands: "penguin, oreilly, waterstone, barnes and noble",
    other: {
      book: "!paperback, !hardcover, !hardback, !kindle edition, !a novel, !a memoir, !audiobook, !cookbook, !phrasebook, !phrase book, !guidebook, !travel guide, !lonely planet, !for dummy, novel, ebook, memoir, biography, dictionary, handbook, anthology, trilogy, ~guide, buch, libro, livre, rick steve, fodor, ~box set, omnibus, atlas, crash course",
      comic: "manga, graphic novel, comic book",
      magazine: "newspaper",
    },
  },
  {
    name: "education",
    category: "education",
    words: "learning, study material",
    essential: {
      textbook: "!textbook",
      tuition: "exam fee, school fee, exam registration, exam voucher",
    },
    other: {
      course:
        "~class, ~lesson, private lesson, guitar lesson, piano lesson, driving lesson, swimming lesson, bootcamp, masterclass, ~workshop, tutoring, tutor, !udemy, !coursera, !skillshare, certification, seminar, conference ticket, duolingo, babbel, rosetta stone, pimsleur, italki",
      "study guide":
        "workbook, flashcard, flash card, exam prep, test prep, practice test, question bank, qbank, prep book, ~grammar",
    },
  },
  {
    name: "games",
    category: "entertainment",
    brands: "steam, steampowered, epic game, gog",
    other: {
      "video game":
        "videogame, pc game, ps5 game, xbox game, switch game, steam game, computer game, steam key, dlc, season pass, elden ring, zelda, mario kart, super mario, call of duty, baldur gate, cyberpunk 2077, final fantasy, grand theft auto, assassin creed, ea sport, minecraft, hollow knight, starfield, hogwart legacy, god of war, pokemon legend, animal crossing, resident evil, red dead, stardew valley, monster hunter, nba 2k, madden nfl, street fighter, helldiver, fortnite, diablo, the sim",
      "in-game purchase":
        "v buck, robux, battle pass, loot box, gacha, in app purchase, microtransaction, genesis crystal, riot point, fc point, gem pack, coin pack, valorant point, cod point, apex coin, minecoin, primogem, shark card, overwatch coin, pokecoin, skin bundle, weapon skin, ultimate team, in game currency",
      "board game":
        "!board game, card game, tabletop game, party game, catan, gloomhaven, wingspan, ticket to ride, chess set, dice, tarot, dungeons and dragon, playing card, monopoly, scrabble",
      puzzle: "jigsaw puzzle",
    },
  },
  {
    name: "entertainment",
    category: "entertainment",
    words: "going out, night out, event",
    brands: "ticketmaster, stubhub, eventbrite, seatgeek",
    other: {
      "event ticket":
        "ticket, concert, festival, festival pass, gig, theatre, cinema, ~admission, theme park, escape room, vip pass, general admission, floor seat, season ticket",
      "vinyl record": "~vinyl, ~lp, vinyl lp, ~record, ~album, ~cd",
      movie: "blu ray, dvd, steelbook",
    },
  },
  {
    name: "collectibles",
    category: "hobbies",
    words: "collectable, merch, memorabilia",
    other: {
      "LEGO set": "!lego",
      "trading cards":
        "booster box, booster pack, booster bundle, elite trainer box, ~etb, tcgplayer, graded card, psa 10, pokemon card, tcg, magic the gathering, mtg, yu gi oh, baseball card, sport card, hobby box",
      figure:
        "figurine, !funko, nendoroid, amiibo, labubu, blind box, statue, diecast, ~replica, katana, lightsaber, enamel pin, commemorative coin, pop mart, sonny angel",
      "model kit": "!warhammer, gunpla, gundam, ~miniature, model train, rc car, scale model",
    },
  },
  {
    name: "craft supplies",
    category: "hobbies",
    brands: "winsor and newton, prismacolor, faber castell, joann, hobby lobby, blick",
    words: "craft, crafting, art supply, art material, hobby supply",
    durable: {
      "sewing machine": "serger, overlocker, embroidery machine",
      "cutting machine": "cricut, laser engraver, laser cutter, heat press",
      "3D printer": "bambu lab, prusa, creality",
      "pottery wheel": "kiln",
      telescope: "microscope, metal detector",
      easel: "",
    },
    other: {
      yarn: "skein, knitting needle, crochet hook, crochet kit, knitting kit, ~worsted, superwash",
      fabric:
        "~fabric, fat quarter, quilting fabric, embroidery floss, embroidery kit, sewing thread, cross stitch, sewing pattern",
      "paints and paper":
        "acrylic paint, oil paint, watercolor, watercolour, gouache, paint set, paint brush, paintbrush, sketchbook, sketch pad, colored pencil, coloured pencil, art marker, copic, stretched canvas, oil pastel, alcohol marker, watercolor pad, watercolor paper, drawing pencil, calligraphy, paint by number, crayon, coloring book",
      "craft materials":
        "bead, pottery clay, stoneware clay, air dry clay, underglaze, pottery glaze, ~clay, epoxy resin, polymer clay, filament, glue gun, scrapbook, craft kit, diamond painting, macrame, cardstock, beer making kit, brewing kit, candle making, soap making, heat transfer vinyl",
    },
  },
  {
    name: "musical instruments",
    category: "hobbies",
    words: "instrument, music gear, music equipment, guitar gear, studio gear",
    brands:
      "fender, gibson, roland, korg, ibanez, epiphone, moog, akai, behringer, sweetwater, thomann, yamaha, gretsch, squier, prs, arturia, novation, guitar center",
    durable: {
      guitar:
        "stratocaster, telecaster, les paul, jazzmaster, electric bass, chitarra, gitarre, ~acoustic, dreadnought",
      piano:
        "keyboard piano, piano keyboard, midi keyboard, midi controller, 88 key, 61 key, 88 key keyboard, 61 key keyboard, clavinova, portable keyboard",
      synthesizer:
        "synth, drum machine, groovebox, sampler, teenage engineering, eurorack, minilogue, microfreak, elektron",
      "drum kit": "drum set, drum",
      ukulele: "banjo, mandolin",
      violin: "cello, viola",
      "wind instrument":
        "saxophone, trumpet, clarinet, flute, harmonica, trombone, oboe, accordion, recorder flute, kalimba, handpan",
      "guitar amp": "guitar amplifier, combo amp, ~amp",
      "DJ controller": "dj mixer",
    },
    accessories: {
      "effects pedal":
        "guitar pedal, ~pedal, overdrive, stompbox, pedalboard, reverb pedal, delay pedal, ~reverb, ~distortion, ~fuzz, looper, strymon, multi effect",
      "instrument accessory":
        "guitar string, violin string, ~string, guitar pick, capo, ~tuner, metronome, drumstick, sheet music, songbook, rosin",
    },
  },
  {
    name: "gambling",
    category: "gambling",
    words: "betting, gamble",
    other: {
      bet: "!wager, !parlay, !sportsbook, accumulator, sport bet, !draftking, !fanduel, !bet365, !betmgm, !betfair, !ladbroke, !william hill, !paddy power, !bovada, !unibet, !betway, !bwin, !prizepick",
      "casino play":
        "casino, poker, poker chips, casino chips, !pokerstar, !ggpoker, blackjack, roulette, slot machine, slot credit, free spin, bingo, tournament buy in",
      "lottery ticket":
        "lottery, lotto, powerball, mega million, euromillion, scratch card, scratchcard, scratch off, scratcher, raffle ticket",
    },
  },
];
