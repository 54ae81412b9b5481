import type { Family } from "../family";

export const HOME: Family[] = [
  {
    name: "kitchen gadgets",
    category: "home",
    words:
      "kitchen appliance, small appliance, kitchen gear, kitchen equipment, kitchen stuff, kitchen gizmo, countertop appliance, coffee gear, coffee equipment",
    brands: "ninja, cuisinart, breville, hamilton beach, cosori, tefal, smeg, chefman, zojirushi, kenwood",
    durable: {
      "coffee maker":
        "coffeemaker, espresso setup, coffee setup, coffee machine, espresso machine, espresso maker, cappuccino maker, cappuccino machine, nespresso machine, ~keurig, ~delonghi, barista express, barista pro, barista touch, bambino plus, moccamaster, french press, aeropress, moka pot, chemex, coffee brewer, cold brew maker, gaggia, kaffeemaschine, coffee system, espresso system, brewing system, pour over dripper",
      "coffee grinder": "burr grinder, espresso grinder, baratza",
      "milk frother": "frother",
      "air fryer": "airfryer, air fryer oven, air fryer toaster oven, deep fryer",
      blender: "vitamix, nutribullet, smoothie maker, blendtec, magic bullet",
      "stand mixer": "mixer, ~kitchenaid",
      "food processor": "food chopper, thermomix",
      "pressure cooker": "instant pot, multicooker, multi cooker",
      "slow cooker": "crock pot, crockpot",
      "rice cooker": "",
      toaster: "toaster oven",
      kettle: "",
      microwave: "microwave oven",
      juicer: "",
      "waffle maker": "waffle iron, sandwich maker, panini press",
      "bread maker": "bread machine, breadmaker",
      "ice cream maker": "creami, ice cream machine",
      "ice maker": "ice machine",
      "pasta maker": "pasta machine",
      "soda maker": "sodastream, sparkling water maker",
      "sous vide": "precision cooker, sous vide cooker",
      dehydrator: "",
      "vacuum sealer": "foodsaver, vacuum sealer machine",
      "pizza oven": "ooni, gozney",
    },
    other: {
      "kitchen device":
        "maker, cooker, poacher, slicer, spiralizer, chopper, steamer, warmer, popper, ~grinder, ~dispenser, fondue set, raclette",
    },
  },
  {
    name: "cookware",
    category: "home",
    words: "kitchenware, bakeware",
    brands: "le creuset, staub, all clad, oxo, pyrex, calphalon, hexclad, wusthof, zwilling",
    durable: {
      "frying pan": "skillet, fry pan, wok, griddle, ~pan",
      "dutch oven": "cocotte, casserole dish",
      "cookware set": "pot and pan, pan set",
      "kitchen knife": "chef knife, knife set, knife block, santoku, ~knife",
      "kitchen scale": "food scale, coffee scale",
    },
    other: {
      saucepan: "stockpot, stock pot, ~pot",
      "baking tin":
        "baking sheet, sheet pan, cake pan, loaf pan, muffin pan, baking dish, cookie sheet, cake tin, banneton, proofing basket",
      utensil:
        "spatula, whisk, tong, ladle, peeler, grater, can opener, colander, strainer, rolling pin, measuring cup, measuring spoon, garlic press, corkscrew, bottle opener, cutting board, chopping board, mixing bowl, pepper grinder, pepper mill, oven mitt, meat thermometer, mandoline, salad spinner, knife sharpener, corer, zester, scoop, masher, sieve, ice cube tray, apron, trivet, baking mat, dough scraper, bench scraper",
    },
  },
  {
    name: "tableware",
    category: "home",
    words: "drinkware, dish, crockery",
    other: {
      cutlery: "spoon, fork, flatware, silverware, teaspoon, chopstick, steak knife",
      dinnerware:
        "~plate, bowl, dinner plate, dinner set, platter, teapot, butter dish, serving dish, ramekin, serving tray, pitcher, jug",
      glassware:
        "wine glasses, wine glass, drinking glasses, whiskey glasses, whisky glasses, beer glasses, pint glasses, cocktail glasses, shot glasses, highball glasses, champagne flute, champagne glasses, decanter, carafe, cocktail shaker, ~glass",
      mug: "~cup, coffee cup, tea cup, espresso cup",
      "water bottle":
        "~bottle, rambler, tumbler, thermos, hydro flask, quencher, iceflow, owala, nalgene, travel mug, flask, shaker bottle",
      "food container":
        "food storage container, tupperware, lunch box, lunchbox, bento box, meal prep container, mason jar, storage container, glass container, canister",
    },
  },
  {
    name: "appliances",
    category: "home",
    words: "home appliance, white good",
    brands: "whirlpool, miele, frigidaire, maytag, levoit, honeywell, shark",
    durable: {
      "vacuum cleaner":
        "vacuum, roomba, roborock, hoover, ~dyson, stick vac, shop vac, carpet cleaner machine, steam mop, steam cleaner, ~bissell, staubsauger, wet dry vac, dustbuster, floor washer",
      refrigerator: "fridge, freezer, wine cooler",
      "washing machine": "~washer, front load washer, top load washer",
      "clothes dryer": "tumble dryer, ~dryer",
      dishwasher: "",
      oven: "cooktop, stove, gas range, electric range, range hood",
      "air purifier": "purifier, air cleaner, blueair, airmega",
      humidifier: "",
      dehumidifier: "",
      "air conditioner": "ac unit",
      fan: "~fan, tower fan, ceiling fan, desk fan, box fan, pedestal fan",
      heater: "radiator",
      "clothes iron": "steam iron, garment steamer, clothes steamer, ~iron",
    },
  },
  {
    name: "furniture",
    category: "home",
    words: "furnishing",
    brands: "ikea, west elm, wayfair, zinus, ashley, la z boy, cb2, castlery, burrow",
    durable: {
      sofa: "couch, sectional, loveseat, futon, settee, sofa bed",
      armchair: "recliner, accent chair, lounge chair, rocking chair, bean bag",
      "office chair":
        "desk chair, gaming chair, ergonomic chair, task chair, aeron, herman miller, steelcase, secretlab",
      desk: "schreibtisch",
      "coffee table": "",
      "dining table": "kitchen table, dining set",
      "bed frame": "bed, headboard, bunk bed",
      mattress: "matratze",
      bookcase: "bookshelf, shelving unit",
      dresser: "chest of drawer, ~wardrobe, armoire, sideboard, credenza, buffet, vanity",
      "TV stand": "tv unit, media console, entertainment center, tv bench",
      "patio furniture": "patio set, outdoor furniture, patio umbrella, gazebo, hammock",
    },
    other: {
      chair: "stool, bench, ottoman, bar stool",
      "side table": "table, nightstand, end table, console table",
      "storage furniture":
        "cabinet, shelf, shoe rack, coat rack, wine rack, spice rack, ~rack, organizer, organiser, storage bin, storage box, basket, hamper",
    },
  },
  {
    name: "home decor",
    category: "home",
    brands: "homegoods",
    words: "decor, decoration, homeware, home good, knick knack, trinket",
    durable: {
      rug: "carpet, runner rug",
      mirror: "",
      clock: "alarm clock, wall clock, wake up light, sunrise alarm",
      lamp: "chandelier, pendant light, sconce, ceiling light, light fixture, book light, light bar, night light, reading light, monitor light, lampshade",
    },
    other: {
      candle: "diffuser, incense, wax melt, diptyque",
      "wall art":
        "poster, wall hanging, art print, canvas print, tapestry, picture frame, photo frame, neon sign, wallpaper, ~artwork",
      ornament:
        "vase, wreath, garland, sculpture, christmas tree, string light, fairy light, coaster, artificial plant",
      cushion: "throw pillow, throw blanket, pillow cover, cushion cover",
      curtain: "drape, blinds, curtain rod, doormat",
    },
  },
  {
    name: "bedding",
    category: "home",
    words: "linen",
    other: {
      sheets:
        "~sheet, sheet set, bed sheet, fitted sheet, pillowcase, pillow case, duvet cover, mattress protector, mattress topper, mattress pad, topper",
      duvet: "comforter, quilt, blanket, ~throw",
      pillow: "",
      towel: "bath mat, washcloth, shower curtain",
    },
  },
  {
    name: "tools",
    category: "home",
    words: "power tool, diy, hardware, workshop gear",
    brands:
      "dewalt, makita, milwaukee, ryobi, festool, craftsman, black and decker, bosch, ridgid, harbor freight, screwfix, knipex, wera",
    durable: {
      drill: "drill driver, impact driver, impact wrench, hammer drill",
      saw: "jigsaw, chainsaw, bandsaw",
      sander: "angle grinder, planer, wood router, rotary tool, dremel, oscillating tool, lathe",
      "nail gun": "nailer, air compressor",
      "pressure washer": "power washer, karcher",
      ladder: "",
      "tool set": "tool kit, toolkit, socket set, tool box, toolbox, tool chest, combo kit",
      multitool:
        "multi tool, leatherman, benchmade, spyderco, kershaw, folding knife, pocket knife, swiss army knife",
      generator: "",
      welder: "soldering iron, soldering station",
    },
    other: {
      "hand tool":
        "screwdriver, hammer, wrench, plier, chisel, tape measure, clamp, stud finder, laser level, multimeter, utility knife, drill bit, saw blade, flashlight, torch, ~lumen, ratchet strap",
    },
  },
  {
    name: "home repairs",
    category: "home",
    words: "home improvement, renovation, home maintenance",
    durable: { faucet: "mixer tap, kitchen tap", "shower head": "showerhead", toilet: "bidet", sink: "" },
    essential: {
      "repair supplies":
        "screw, caulk, ice melt, rock salt, sealant, grout, spackle, sandpaper, wd 40, duct tape, ~glue, hinge, wall anchor, ~drain, valve, plunger, toilet seat, weather stripping, plumber, electrician, locksmith, hanging strip, thread tape, pipe, o ring, door handle, light switch, wall outlet, fuse, drain snake, zip tie, command strip, furnace repair, boiler repair",
      "smoke alarm": "smoke detector, carbon monoxide detector, carbon monoxide alarm, fire extinguisher",
    },
    other: {
      "building materials":
        "lumber, plywood, drywall, flooring, ~tile, wall paint, interior paint, ~paint, paint roller, wood stain",
    },
  },
  {
    name: "garden",
    category: "home",
    brands: "fiskars, gardena, miracle gro, husqvarna, stihl, greenworks",
    words: "gardening, yard, garden supply",
    durable: {
      "lawn mower": "mower, lawnmower",
      "leaf blower": "snow blower",
      "hedge trimmer": "string trimmer, strimmer",
      grill: "barbecue, smoker, traeger, blackstone, kamado, bbq, big green egg",
      "fire pit": "solo stove, patio heater",
      "hot tub": "sauna, cold plunge, ice bath, swimming pool",
      greenhouse: "garden shed",
    },
    other: {
      plant:
        "~plant, houseplant, house plant, live plant, indoor plant, succulent, monstera, pothos, philodendron, orchid, bonsai, fiddle leaf, snake plant, seedling, cactus, alocasia, calathea, hoya, anthurium, fern, zz plant, peace lily, ficus, nursery pot, ~variegata, bare root, rose bush, shrub, sapling, fruit tree, tuber, tulip bulb, daffodil bulb, flower bulb, ~perennial, hydrangea, dahlia",
      "garden supplies":
        "~seed, potting mix, potting soil, compost, mulch, fertilizer, fertiliser, plant food, planter, plant pot, flower pot, garden bed, raised bed, hose, sprinkler, watering can, secateur, pruner, pruning shear, shovel, rake, trowel, grow light, bird feeder, weed killer, grass seed, weeder, weed puller, wheelbarrow, lopper, spade, trellis, aerogarden, hydroponic, composter, gnome, solar light, bird bath",
    },
  },
  {
    name: "household supplies",
    category: "household",
    words: "household, cleaning supply, cleaning product, household essential",
    essential: {
      "toilet paper": "toilet roll, toilet tissue, bath tissue, loo roll, charmin, cottonelle, andrex",
      "paper towels": "kitchen roll, napkin, tissue, kleenex, paper plate, ~bounty",
      detergent:
        "laundry pod, laundry pac, tide pod, ~tide, persil, fabric softener, dryer sheet, stain remover, washing powder, oxiclean, ~laundry, scent booster, downy, laundry liquid, laundry powder, laundry sheet",
      "dish soap":
        "dishwashing liquid, washing up liquid, dishwasher pod, dishwasher tablet, dishwasher tab, rinse aid, dish liquid, actionpac",
      cleaner:
        "bleach, disinfectant, disinfecting wipe, cleaning wipe, cleaning spray, lysol, clorox, windex, descaler, !cleaning tablet, !descaling, air freshener, febreze, disinfectant spray, drano, scrub daddy, lime remover, toilet cleaner, mold remover, all purpose spray, multi surface, surface spray",
      "cleaning tools":
        "sponge, scrubber, scouring pad, mop, broom, dustpan, duster, swiffer, microfiber cloth, cleaning cloth, rubber glove, magic eraser, lint roller, toilet brush",
      "trash bags": "garbage bag, ~hefty, forceflex, bin bag, bin liner, kitchen bag, vacuum bag",
      "food wrap":
        "aluminum foil, aluminium foil, cling film, plastic wrap, parchment paper, baking paper, ziploc, freezer bag, sandwich bag, storage bag",
      "light bulb": "lightbulb, bulb",
      filter:
        "~filter, water filter, air filter, furnace filter, replacement filter, coffee filter, hepa filter, brita, filtrete, merv",
      "pest control": "mouse trap, ant bait, ant killer, insect repellent, bug spray",
    },
    other: {
      "household goods":
        "hanger, trash can, ironing board, drying rack, laundry basket, umbrella, bucket, shredder, padlock, step stool, doorstop, clothespin, sewing kit, moving box",
    },
  },
  {
    name: "stationery",
    category: "household",
    words: "office supply",
    essential: {
      "printer paper":
        "copy paper, envelope, postage stamp, !forever stamp, book of stamp, first class stamp, bubble wrap, mailer, shipping box, shipping label, packing tape",
      "school supplies":
        "binder, folder, school backpack, school bag, index card, eraser, glue stick, composition book, pencil case, dry erase marker, loose leaf, filler paper",
    },
    other: {
      notebook: "journal, planner, diary, notepad, moleskine, leuchtturm1917, sticky note, calendar",
      pen: "pencil, highlighter, marker, sharpie, fountain pen, stapler, scissor, sticker, washi tape, brush pen",
    },
  },
];
